#pragma once

#include "viewport/render/geometry/mesh_pass.h"

namespace chiaro::render {

/// How one pass draws one instance's material: what shaders/material.glsl must know when it is compiled.
struct MaterialVariant {
    int maps = 0;
    bool vertexColors = false;
    int opacity = 0;

    gl::Defines defines(const Shading& shading, int mipBias) const;
    auto operator<=>(const MaterialVariant&) const = default; // NOLINT(modernize-use-nullptr): a false alarm
};

/// Nothing if the instance has no part in `meshes`. Leaves out the maps that `shading` would not show.
std::optional<MaterialVariant> variantOf(const Instance& instance, MeshSet meshes, const Shading& shading);

/// Those of shaders/mesh.vert and mesh_surface.glsl.
void setMaterialUniforms(gl::Program& program, const Instance& instance, const MaterialVariant& variant, MeshSet meshes,
                         bool emits);

} // namespace chiaro::render
