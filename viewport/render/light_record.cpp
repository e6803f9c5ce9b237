#include "viewport/render/light_record.h"

#include "viewport/render/shadow_fit.h"

#include <bit>

namespace chiaro::render {

LightRecord packLight(const Emitter& emitter, unsigned maps, const ShadowTiles& shadow, const glm::vec3& eye)
{
    const LightShape& shape = emitter.shape;
    LightRecord record{};
    record[glsl::recordPosition] = {shape.position - eye, 1 / shape.range};
    record[glsl::recordDirection] = {shape.direction, shape.cosOuter};
    record[glsl::recordAttenuation] = {shape.attenuation, shape.coneScale};
    record[glsl::recordAmbient] = {emitter.colors[0], shape.squaredEdge};
    record[glsl::recordDiffuse] = {emitter.colors[1], maps != 0};
    record[glsl::recordSpecular] = {emitter.colors[2], emitter.shadow.isCube};

    if (maps == 0)
        return record;

    const glm::mat3 axes = shadowAxes(emitter.shadow.axis);
    record[glsl::recordShadowRight] = {axes[0], shadow.depth.start};
    record[glsl::recordShadowUp] = {axes[1], 1};
    const auto& tiles = shadow.tiles;
    if (shape.isDirectional()) {
        const glm::dvec3 eyeAlongLight = glm::dvec3(eye) * glm::dmat3(axes);
        record[glsl::recordShadowRight].w = float((eyeAlongLight.z - shadow.depth.start) * shadow.depth.scale);
        record[glsl::recordShadowUp].w = shadow.depth.scale;
        for (int slot = 0; slot < glsl::cascadeCount; ++slot) {
            const int cascade = std::min(slot, std::popcount(maps) - 1);
            const ShadowWindow& window = emitter.shadow.windows.at(cascade);
            record.at(glsl::recordShadowMaps + slot) = {glm::dvec2(window.center) - glm::dvec2(eyeAlongLight),
                                                        1 / window.halfWidth, tiles.at(cascade)};
        }
    } else {
        record[glsl::recordShadowUp].w = ShadowMap(emitter, 0).texelDensity();
        record[glsl::recordShadowMaps] = {tiles[0], tiles[1], tiles[2], 0};
        record[glsl::recordShadowMaps + 1] = {tiles[3], tiles[4], tiles[5], 0};
    }
    return record;
}

} // namespace chiaro::render
