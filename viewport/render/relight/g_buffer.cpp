#include "viewport/render/relight/g_buffer.h"

#include "viewport/render/forward/light_batch.h"

namespace chiaro::render {
namespace {

constexpr int gBufferTextures = 2;

std::vector<GLenum> surfaceAndSumFormats(const Shading& shading)
{
    std::vector<GLenum> formats = sideFormats(shading);
    formats.insert(formats.begin(), gBufferTextures, GL_RGBA32UI);
    return withDepth(formats);
}

} // namespace

GBuffer::Targets::Targets(glm::ivec2 size, const Shading& shading)
    : all(size, surfaceAndSumFormats(shading)), sum(all, gBufferTextures, int(shading.sides.size()))
{
}

void GBuffer::draw(RenderResources& resources, const View& view, const Shading& shading)
{
    if (!m_targets || sum().size() != view.size || sum().colorCount() != std::ssize(shading.sides))
        m_targets.emplace(view.size, shading);
    m_targets.value().all.clear();
    drawSurfaces(resources.programs, resources.geometry, view, view.rect(), {"g_buffer.frag", shading});
    m_grid = TileGrid(view, resources.geometry.blendedBounds());
    m_hasBlended = false;
}

void GBuffer::redraw(RenderResources& resources, const PixelRect& rect, const Shading& shading)
{
    {
        const Scissor scissor(rect);
        m_targets.value().all.clear();
    }
    drawSurfaces(resources.programs, resources.geometry, m_grid.view(), rect, {"g_buffer.frag", shading});
}

void GBuffer::drawBlended(RenderResources& resources, const PixelRect& rect, const Shading& shading,
                          std::span<const FrameLight> lights)
{
    const PixelRect within = rect.intersected(m_grid.blendedRect());
    if (within.isEmpty())
        return;
    Targets& targets = m_targets.value();
    const gl::RenderTarget& target =
        targets.blended ? *targets.blended : targets.blended.emplace(sideFormats(shading), targets.all);
    if (!std::exchange(m_hasBlended, true))
        target.clearColors();
    std::size_t next = 0;
    do {
        const bool isFirstBatch = next == 0;
        LightBatch batch(resources, m_grid, within);
        while (next < lights.size() && batch.add(lights[next]))
            ++next;
        batch.upload();
        batch.shade(target, within, shading, {isFirstBatch, false});
    } while (next < lights.size());
}

void GBuffer::setUniforms(gl::Program& program) const
{
    m_grid.view().setUniforms(program);
    program.set("gBufferGeometry", 1, m_targets.value().all.texture(0));
    program.set("gBufferColors", 2, m_targets.value().all.texture(1));
}

} // namespace chiaro::render
