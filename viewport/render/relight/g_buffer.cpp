#include "viewport/render/relight/g_buffer.h"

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
    m_grid = TileGrid(view, resources.geometry.seeThroughBounds());
    m_hasSeeThrough = false;
}

void GBuffer::redraw(RenderResources& resources, const PixelRect& rect, const Shading& shading)
{
    {
        const Scissor scissor(rect);
        m_targets.value().all.clear();
    }
    drawSurfaces(resources.programs, resources.geometry, m_grid.view(), rect, {"g_buffer.frag", shading});
}

void GBuffer::drawSeeThrough(RenderResources& resources, const PixelRect& rect, const Shading& shading,
                             std::span<const FrameLight> lights)
{
    if (rect.intersected(m_grid.seeThroughRect()).isEmpty())
        return;
    Targets& targets = m_targets.value();
    SeeThroughLayers& layers =
        targets.seeThrough ? *targets.seeThrough : targets.seeThrough.emplace(targets.all.size(), shading);
    if (!std::exchange(m_hasSeeThrough, true))
        layers.clear();
    const ForwardInputs inputs{resources, m_grid, shading, lights};
    layers.draw(inputs, targets.all.depthTexture(), rect, SeeThroughLayers::maxInteractiveLayers).finish();
}

void GBuffer::setUniforms(gl::Program& program) const
{
    m_grid.view().setUniforms(program);
    program.set("gBufferGeometry", 1, m_targets.value().all.texture(0));
    program.set("gBufferColors", 2, m_targets.value().all.texture(1));
}

} // namespace chiaro::render
