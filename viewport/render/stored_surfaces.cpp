#include "viewport/render/stored_surfaces.h"

#include "viewport/render/light_batch.h"

namespace chiaro::render {
namespace {

constexpr int storedTextures = 2;

std::vector<GLenum> surfaceAndSumFormats(const Shading& shading)
{
    std::vector<GLenum> formats = sideFormats(shading);
    formats.insert(formats.begin(), storedTextures, GL_RGBA32UI);
    return withDepth(formats);
}

} // namespace

StoredSurfaces::Targets::Targets(glm::ivec2 size, const Shading& shading)
    : all(size, surfaceAndSumFormats(shading)), sum(all, storedTextures, int(shading.sides.size()))
{
}

void StoredSurfaces::draw(Stage& stage, const View& view, const Shading& shading)
{
    if (!m_targets || sum().size() != view.size || sum().colorCount() != std::ssize(shading.sides))
        m_targets.emplace(view.size, shading);
    m_targets.value().all.clear();
    drawSurfaces(stage.programs, stage.geometry, view, view.rect(), {"store_surfaces.frag", shading});
    m_grid = TileGrid(view, stage.geometry.blendedBounds());
    m_hasBlended = false;
}

void StoredSurfaces::redraw(Stage& stage, const PixelRect& rect, const Shading& shading)
{
    {
        const Scissor scissor(rect);
        m_targets.value().all.clear();
    }
    drawSurfaces(stage.programs, stage.geometry, m_grid.view(), rect, {"store_surfaces.frag", shading});
}

void StoredSurfaces::drawBlended(Stage& stage, const PixelRect& rect, const Shading& shading,
                                 std::span<const Emitter> emitters)
{
    const PixelRect within = rect.intersected(m_grid.blendedRect());
    if (within.isEmpty())
        return;
    Targets& targets = m_targets.value();
    const gl::Target& target =
        targets.blended ? *targets.blended : targets.blended.emplace(sideFormats(shading), targets.all);
    if (!std::exchange(m_hasBlended, true))
        target.clearColors();
    std::size_t next = 0;
    do {
        const bool isFirstBatch = next == 0;
        LightBatch batch(stage, m_grid, within);
        while (next < emitters.size() && batch.add(emitters[next]))
            ++next;
        batch.upload();
        batch.shade(target, within, shading, {isFirstBatch, false});
    } while (next < emitters.size());
}

void StoredSurfaces::setUniforms(gl::Program& program) const
{
    m_grid.view().setUniforms(program);
    program.set("storedGeometry", 1, m_targets.value().all.texture(0));
    program.set("storedColors", 2, m_targets.value().all.texture(1));
}

} // namespace chiaro::render
