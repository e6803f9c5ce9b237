#include "viewport/render/relight/relight_pass.h"

#include "viewport/render/frame/glow_pass.h"
#include "viewport/render/shadows/shadow_fit.h"

namespace chiaro::render {
namespace {

/// What relight.vert passes on. Some drivers give each of the seven members of its Frame a whole vec4.
int flatInputComponents(const LightKind& kind)
{
    return 4 * (kind.recordSize() + 7);
}

} // namespace

RelightPass::RelightPass(RenderResources& resources, const GBuffer& gBuffer, const Shading& shading,
                         const gl::RenderTarget& target)
    : m_resources(resources), m_gBuffer(gBuffer), m_shading(shading), m_target(target)
{
    // Every kind of plain light is compiled, even if it is unused, so that adding a light never has to wait for the
    // compiler.
    for (const bool shadowed : {false, true})
        for (const bool directional : {false, true})
            m_draws[{directional, shadowed, false}];
    m_draws[{false, true, true}];
}

std::optional<ShadowTiles> RelightPass::acquireShadow(const FrameLight& light, unsigned maps)
{
    return (m_lease ? *m_lease : m_lease.emplace(m_resources.shadows.lease())).acquire(light, maps);
}

void RelightPass::add(const FrameLight& light, const Footprint& footprint, const PixelRect& within)
{
    const View& view = m_gBuffer.grid().view();
    if (!glowRect(light.shape, view, m_shading).isEmpty())
        m_glows.emplace_back(light, within);
    if (footprint.squares.empty())
        return;
    const auto lattice = light.shadow.isLattice ? m_gBuffer.lattices().latticeOf(light.shape) : nullptr;
    if (lattice && !m_lattices.hasRoomFor(*lattice, m_resources.limits.textureSize))
        flush();
    const unsigned maps = mapsInUse(light, footprint, view);
    std::optional<ShadowTiles> shadow = acquireShadow(light, maps);
    if (!shadow) {
        flush();
        shadow = acquireShadow(light, maps);
    }
    std::vector<Draw>& draws =
        m_draws[{light.shape.isSun(), maps != 0, maps != 0 && light.shadow.isCube, LightKind(light)}];
    draws.push_back({packLight(light, maps, shadow.value(), view.eye), int(m_squares.size()),
                     int(footprint.squares.size()), light.shape.emitter});
    if (lattice)
        m_lattices.add(*lattice, draws.back().record);
    m_squares.insert(m_squares.end(), footprint.squares.begin(), footprint.squares.end());
    for (const Square& square : footprint.squares)
        m_queuedPixels += std::int64_t(square.width) * square.width;
}

std::shared_ptr<const LightImageTexture> RelightPass::packEmitters()
{
    std::vector<const Emitter*> emitters;
    for (const auto& [kind, draws] : m_draws)
        for (const Draw& draw : draws)
            if (draw.emitter)
                emitters.push_back(draw.emitter.get());
    if (emitters.empty())
        return nullptr;
    auto images = m_resources.lightImages.textureFor(emitters);
    for (auto& [kind, draws] : m_draws)
        for (Draw& draw : draws)
            if (draw.emitter)
                packEmitter(draw.record, *draw.emitter, *images);
    return images;
}

gl::Program& RelightPass::programFor(const Kind& kind) const
{
    gl::Defines defines = kind.light.defines();
    defines.insert(defines.end(),
                   {{"PAIRED", m_shading.isPaired()},
                    {"SHADING", m_shading.model},
                    {"TRANSLUCENT", m_shading.hasTranslucency},
                    {"ORTHOGRAPHIC", m_gBuffer.grid().view().isOrthographic},
                    {"FLAT_INPUTS", m_resources.limits.varyingComponents >= flatInputComponents(kind.light)},
                    {"DIRECTIONAL", kind.directional},
                    {"SHADOWED", kind.shadowed},
                    {"CUBE", kind.cube}});
    return m_resources.programs.use({"relight.vert", "relight.frag", std::move(defines)});
}

void RelightPass::flush(Onto onto)
{
    m_resources.shadows.flush();
    const std::shared_ptr<const LightImageTexture> images = packEmitters();
    m_lattices.upload();
    if (onto == Onto::ClearedTarget)
        m_target.clearColors();
    m_resources.squares.begin(m_target, m_squares);
    for (auto& [kind, draws] : m_draws) {
        gl::Program& program = programFor(kind);
        if (draws.empty())
            continue;
        std::optional<AdditiveBlending> additive;
        if (onto == Onto::Target)
            additive.emplace();
        m_gBuffer.setUniforms(program);
        m_shading.setUniforms(program);
        m_resources.shadows.setUniforms(program);
        m_lattices.setUniforms(program);
        if (images)
            images->setUniforms(program);
        for (const Draw& draw : draws) {
            program.set("recordValues", std::span(draw.record).first(kind.light.recordSize()));
            m_resources.squares.draw(program, draw.firstSquare, draw.squareCount);
        }
        draws.clear();
    }
    if (!m_glows.empty()) {
        const gl::RenderTarget target = m_gBuffer.withDepth(m_target);
        for (const auto& [light, within] : std::exchange(m_glows, {}))
            drawGlows(m_resources, {&light, 1}, m_gBuffer.grid().view(), m_shading, target, within, GlowBlending::Add);
    }
    m_squares.clear();
    m_queuedPixels = 0;
    m_lease.reset();
}

} // namespace chiaro::render
