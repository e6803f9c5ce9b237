#include "viewport/render/relight_pass.h"

#include "viewport/render/shadow_fit.h"

namespace chiaro::render {

RelightPass::RelightPass(Stage& stage, const StoredSurfaces& surfaces, const Shading& shading, const gl::Target& target)
    : m_stage(stage), m_surfaces(surfaces), m_shading(shading), m_target(target)
{
    // All kinds are compiled, used or not, so that adding a light never has to.
    for (const bool shadowed : {false, true})
        for (const bool directional : {false, true})
            m_draws[{directional, shadowed, false}];
    m_draws[{false, true, true}];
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
    m_draws.at({emitter.shape.isDirectional(), maps != 0, maps != 0 && emitter.shadow.isCube})
        .push_back(
            {packLight(emitter, maps, shadow.value(), view.eye), int(m_squares.size()), int(footprint.squares.size())});
    m_squares.insert(m_squares.end(), footprint.squares.begin(), footprint.squares.end());
    for (const Square& square : footprint.squares)
        m_queuedPixels += std::int64_t(square.width) * square.width;
}

void RelightPass::flush(Onto onto)
{
    m_stage.shadows.flush();
    if (onto == Onto::Nothing)
        m_target.clearColors();
    m_stage.squares.begin(m_target, m_squares);
    std::optional<Adding> adding;
    if (onto == Onto::Target)
        adding.emplace();
    for (auto& [kind, draws] : m_draws) {
        gl::Program& program = m_stage.programs.use({"relight.vert",
                                                     "relight.frag",
                                                     {{"PAIRED", m_shading.isPaired()},
                                                      {"SHADING", m_shading.model},
                                                      {"DIRECTIONAL", kind.directional},
                                                      {"SHADOWED", kind.shadowed},
                                                      {"CUBE", kind.cube}}});
        if (draws.empty())
            continue;
        m_surfaces.setUniforms(program);
        m_shading.setUniforms(program);
        m_stage.shadows.setUniforms(program);
        for (const Draw& draw : draws) {
            program.set("recordValues", draw.record);
            m_stage.squares.draw(program, draw.firstSquare, draw.squareCount);
        }
        draws.clear();
    }
    m_squares.clear();
    m_queuedPixels = 0;
    m_stage.shadows.beginBatch();
}

} // namespace chiaro::render
