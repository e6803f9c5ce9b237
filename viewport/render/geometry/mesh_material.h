#pragma once

#include "viewport/render/geometry/mesh_pass.h"

namespace chiaro::render {

/// The compile-time options of shaders/material.glsl for one material in one pass.
struct MaterialVariant {
    int maps = 0;
    bool vertexColors = false;
    AlphaMode alphaMode = AlphaMode::Opaque;
    bool transmits = false;
    bool isUnlit = false;
    int keep = 0; ///< One of the shaders' keep* constants.
    bool isTranslucent = false;

    /// The same, with only the maps that decide whether a surface is there.
    MaterialVariant forDepthOnly() const;
    gl::Defines defines(const Shading& shading, int mipBias, bool isOrthographic) const;
    auto operator<=>(const MaterialVariant&) const = default; // NOLINT(modernize-use-nullptr): a false alarm
};

/// Returns nothing if the instance is not drawn as part of `meshes`. Maps that `shading` would not show are left out.
std::optional<MaterialVariant> variantOf(const Instance& instance, MeshSet meshes, const Shading& shading);

/// Sets the material uniforms of shaders/mesh.vert and mesh_surface.glsl.
void setMaterialUniforms(gl::Program& program, const Instance& instance, const MaterialVariant& variant, MeshSet meshes,
                         bool emits, float dither);

} // namespace chiaro::render
