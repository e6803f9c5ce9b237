#pragma once

#include "viewport/render/frame/light_images.h"
#include "viewport/render/shadows/shadow_atlas.h"

namespace chiaro::render {

/// A light packed for the GPU. shaders/shared_layout.glsl gives the layout.
using LightRecord = std::array<glm::vec4, glsl::fullRecordSize>;

/// What decides which variant of a shader draws a light.
struct LightKind {
    int form = glsl::formPoint;
    int patterns = 0; ///< Some of the shaders' pattern* bits.
    bool hasLattice = false;

    LightKind() = default;
    explicit LightKind(const FrameLight& light);

    bool isPlain() const { return form == glsl::formPoint && patterns == 0; }
    /// How many vec4s of a record the shader reads.
    int recordSize() const { return isPlain() ? glsl::plainRecordSize : glsl::fullRecordSize; }
    gl::Defines defines() const { return {{"FORM", form}, {"PATTERNS", patterns}, {"LATTICE", hasLattice}}; }

    auto operator<=>(const LightKind&) const = default; // NOLINT(modernize-use-nullptr): a false alarm
};

/// `maps` has a bit for each of the light's shadow maps that is in use, and `shadow` says where the atlas holds them.
LightRecord packLight(const FrameLight& light, unsigned maps, const ShadowTiles& shadow, const glm::vec3& eye);
/// Completes the record of a light that has an emitter. `images` must hold the emitter's.
void packEmitter(LightRecord& record, const Emitter& emitter, const LightImageTexture& images);

} // namespace chiaro::render
