#include "viewport/render/stored_surfaces.h"

#include "viewport/render/mesh_pass.h"

namespace chiaro {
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
    if (!m_targets || sum().size() != view.size || sum().textureCount() != std::ssize(shading.sides))
        m_targets.emplace(view.size, shading);
    m_targets.value().all.clear();
    drawMeshes(stage, view, {{0, 0}, view.size});
    m_grid = TileGrid(view);
}

void StoredSurfaces::redraw(Stage& stage, const PixelRect& rect)
{
    m_targets.value().all.bind();
    drawMeshes(stage, m_grid.view(), rect);
}

void StoredSurfaces::drawMeshes(Stage& stage, const View& view, const PixelRect& rect) const
{
    drawSurfaces(stage.programs, stage.geometry, view, rect, {"mesh.vert", "store_surfaces.frag"}, [](gl::Program&) {});
}

void StoredSurfaces::setUniforms(gl::Program& program) const
{
    m_grid.view().setUniforms(program);
    program.set("storedGeometry", 1, m_targets.value().all.texture(0));
    program.set("storedColors", 2, m_targets.value().all.texture(1));
}

} // namespace chiaro
