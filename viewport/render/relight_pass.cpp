#include "viewport/render/relight_pass.h"

#include "viewport/render/mesh_pass.h"
#include "viewport/render/shadow_fit.h"

namespace chiaro {

void StoredSurfaces::draw(Stage& stage, const View& view)
{
    if (!m_target || m_target->size() != view.size)
        m_target.emplace(view.size, std::vector<GLenum>{GL_RGBA32UI, GL_RGBA32UI, GL_RGBA16F, GL_DEPTH_COMPONENT32F});
    m_target->clear();
    drawSurfaces(stage.programs, stage.geometry, view, {{0, 0}, view.size}, {"mesh.vert", "store_surfaces.frag"},
                 [](gl::Program&) {});
    m_grid = TileGrid(view);
}

void StoredSurfaces::setUniforms(gl::Program& program) const
{
    m_grid.view().setUniforms(program);
    program.set("storedGeometry", 1, m_target->texture(0));
    program.set("storedColors", 2, m_target->texture(1));
}

RelightPass::RelightPass(Stage& stage, const StoredSurfaces& surfaces, const Shading& shading, const gl::Target& sum)
    : m_stage(stage), m_surfaces(surfaces), m_shading(shading), m_sum(sum)
{
    m_stage.shadows.beginBatch();
}

void RelightPass::add(const Emitter& emitter, const Footprint& footprint)
{
    if (footprint.squares.empty())
        return;
    const View& view = m_surfaces.grid().view();
    const unsigned maps = mapsInUse(emitter, footprint, view);
    std::optional<ShadowTiles> shadow = m_stage.shadows.acquire(emitter, maps);
    if (!shadow) {
        flush();
        shadow = m_stage.shadows.acquire(emitter, maps);
    }
    m_draws.at(emitter.shape.isDirectional())
        .at(maps != 0)
        .push_back(
            {packLight(emitter, maps, shadow.value(), view.eye), int(m_squares.size()), int(footprint.squares.size())});
    m_squares.insert(m_squares.end(), footprint.squares.begin(), footprint.squares.end());
    for (const Square& square : footprint.squares)
        m_queuedPixels += std::int64_t(square.width) * square.width;
}

void RelightPass::flush()
{
    m_stage.shadows.flush();
    m_stage.squares.begin(m_sum, m_squares);
    const Adding adding;
    for (const bool directional : {false, true}) {
        for (const bool shadowed : {false, true}) {
            // Compiled even if unused, so that adding a light never has to.
            gl::Program& program = m_stage.programs.use(
                {"square.vert",
                 "relight.frag",
                 {{"PAIRED", m_shading.isPaired()}, {"DIRECTIONAL", directional}, {"SHADOWED", shadowed}}});
            std::vector<Draw>& draws = m_draws.at(directional).at(shadowed);
            if (draws.empty())
                continue;
            m_surfaces.setUniforms(program);
            m_shading.setUniforms(program);
            m_stage.shadows.setUniforms(program, glm::vec2(0));
            for (const Draw& draw : draws) {
                program.set("record", draw.record);
                m_stage.squares.draw(program, draw.firstSquare, draw.squareCount);
            }
            draws.clear();
        }
    }
    m_squares.clear();
    m_queuedPixels = 0;
    m_stage.shadows.beginBatch();
}

} // namespace chiaro
