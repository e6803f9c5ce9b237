#include "viewport/render/relight/relight_pass.h"

#include "viewport/render/shadows/shadow_fit.h"

namespace chiaro::render {
namespace {

/// What relight.vert passes on. Some drivers give each of the seven members of its Frame a whole vec4.
constexpr int flatInputComponents = 4 * (glsl::recordSize + 7);

} // namespace

RelightPass::RelightPass(RenderResources& resources, const GBuffer& gBuffer, const Shading& shading,
                         const gl::RenderTarget& target)
    : m_resources(resources), m_gBuffer(gBuffer), m_shading(shading), m_target(target)
{
    // Every kind is compiled, even if it is unused, so that adding a light never has to wait for the compiler.
    for (const bool shadowed : {false, true})
        for (const bool directional : {false, true})
            m_draws[{directional, shadowed, false}];
    m_draws[{false, true, true}];
}

std::optional<ShadowTiles> RelightPass::acquireShadow(const FrameLight& light, unsigned maps)
{
    return (m_lease ? *m_lease : m_lease.emplace(m_resources.shadows.lease())).acquire(light, maps);
}

void RelightPass::add(const FrameLight& light, const Footprint& footprint)
{
    if (footprint.squares.empty())
        return;
    const View& view = m_gBuffer.grid().view();
    const unsigned maps = mapsInUse(light, footprint, view);
    std::optional<ShadowTiles> shadow = acquireShadow(light, maps);
    if (!shadow) {
        flush();
        shadow = acquireShadow(light, maps);
    }
    m_draws.at({light.shape.isSun(), maps != 0, maps != 0 && light.shadow.isCube})
        .push_back(
            {packLight(light, maps, shadow.value(), view.eye), int(m_squares.size()), int(footprint.squares.size())});
    m_squares.insert(m_squares.end(), footprint.squares.begin(), footprint.squares.end());
    for (const Square& square : footprint.squares)
        m_queuedPixels += std::int64_t(square.width) * square.width;
}

void RelightPass::flush(Onto onto)
{
    m_resources.shadows.flush();
    if (onto == Onto::ClearedTarget)
        m_target.clearColors();
    m_resources.squares.begin(m_target, m_squares);
    std::optional<AdditiveBlending> additive;
    if (onto == Onto::Target)
        additive.emplace();
    for (auto& [kind, draws] : m_draws) {
        gl::Program& program =
            m_resources.programs.use({"relight.vert",
                                      "relight.frag",
                                      {{"PAIRED", m_shading.isPaired()},
                                       {"SHADING", m_shading.model},
                                       {"ORTHOGRAPHIC", m_gBuffer.grid().view().isOrthographic},
                                       {"FLAT_INPUTS", m_resources.limits.varyingComponents >= flatInputComponents},
                                       {"DIRECTIONAL", kind.directional},
                                       {"SHADOWED", kind.shadowed},
                                       {"CUBE", kind.cube}}});
        if (draws.empty())
            continue;
        m_gBuffer.setUniforms(program);
        m_shading.setUniforms(program);
        m_resources.shadows.setUniforms(program);
        for (const Draw& draw : draws) {
            program.set("recordValues", draw.record);
            m_resources.squares.draw(program, draw.firstSquare, draw.squareCount);
        }
        draws.clear();
    }
    m_squares.clear();
    m_queuedPixels = 0;
    m_lease.reset();
}

} // namespace chiaro::render
