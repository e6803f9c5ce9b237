#include "viewport/render/frame/light_record.h"

#include "viewport/render/shadows/shadow_fit.h"

#include <algorithm>
#include <bit>

namespace chiaro::render {

LightKind::LightKind(const FrameLight& light) : form(light.shape.form()), hasLattice(light.shadow.isLattice)
{
    if (const Emitter* emitter = light.shape.emitter.get())
        patterns = (emitter->profile ? glsl::patternProfile : 0) | (emitter->gobo ? glsl::patternGobo : 0) |
                   (emitter->links ? glsl::patternLinks : 0);
}

void packEmitter(LightRecord& record, const Emitter& emitter, const LightImageTexture& images)
{
    record[glsl::recordEmitterAxis] = {emitter.widthAxis, emitter.outline};
    record[glsl::recordEmitterSize] = {emitter.halfSize, emitter.meanLuminance, images.rowOf(emitter.links)};
    record[glsl::recordEmitterImages] =
        emitter.environment
            ? glm::vec4(images.rowOf(emitter.radiance), images.rowOf(emitter.blurred), images.rowOf(emitter.beams), 0)
            : glm::vec4(images.rowOf(emitter.profile), images.rowOf(emitter.gobo), 0, 0);
}

LightRecord packLight(const FrameLight& light, unsigned maps, const ShadowTiles& shadow, const glm::vec3& eye)
{
    const LightShape& shape = light.shape;
    glsl::LightSource fromEye = shape;
    fromEye.position -= eye;
    std::array<float, std::size_t(4) * glsl::fullRecordSize> floats{};
    std::ranges::copy(glsl::floatsOf(fromEye), floats.begin());
    std::ranges::copy(std::bit_cast<std::array<float, 9>>(light.colors), floats.begin() + glsl::recordColors);
    floats[glsl::recordHasShadow] = maps != 0 ? 1 : 0;
    floats[glsl::recordIsCube] = light.shadow.isCube ? 1 : 0;
    auto record = std::bit_cast<LightRecord>(floats);

    if (maps == 0)
        return record;

    const glm::mat3 axes = shadowAxes(light.shadow.axis);
    record[glsl::recordShadowRight] = {axes[0], shadow.depth.start};
    record[glsl::recordShadowUp] = {axes[1], 1};
    const auto& tiles = shadow.tiles;
    if (shape.isSun()) {
        const glm::dvec3 eyeAlongLight = glm::dvec3(eye) * glm::dmat3(axes);
        record[glsl::recordShadowRight].w = float((eyeAlongLight.z - shadow.depth.start) * shadow.depth.scale);
        record[glsl::recordShadowUp].w = shadow.depth.scale;
        for (int slot = 0; slot < glsl::cascadeCount; ++slot) {
            const int cascade = std::min(slot, std::popcount(maps) - 1);
            const ShadowWindow& window = light.shadow.windows.at(cascade);
            record.at(glsl::recordShadowMaps + slot) = {glm::dvec2(window.center) - glm::dvec2(eyeAlongLight),
                                                        1 / window.halfWidth, tiles.at(cascade)};
        }
    } else {
        record[glsl::recordShadowUp].w = ShadowMap(light, 0).texelDensity();
        record[glsl::recordShadowMaps] = {tiles[0], tiles[1], tiles[2], 0};
        record[glsl::recordShadowMaps + 1] = {tiles[3], tiles[4], tiles[5], 0};
    }
    return record;
}

} // namespace chiaro::render
