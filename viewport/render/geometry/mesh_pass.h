#pragma once

#include "viewport/render/geometry/scene_geometry.h"
#include "viewport/render/geometry/shading.h"
#include "viewport/render/geometry/view.h"

#include <functional>

namespace chiaro::render {

enum class MeshSet {
    Solid,   ///< What hides all that is behind it, the wholly opaque areas of see-through materials included.
    Blended, ///< The rest of those materials.
    Casters,
};

/// Draws what touches `frustum` into the bound depth buffer.
void drawDepth(gl::Programs& programs, const SceneGeometry& geometry, MeshSet meshes, const glm::dmat4& worldToClip,
               const Frustum& frustum);

struct SurfacePass {
    const char* fragmentShader; ///< It includes mesh_surface.glsl.
    const Shading& shading;
    MeshSet meshes = MeshSet::Solid;
    GLenum depthTest = GL_LESS;
    int mipBias = 0;
    /// Called for each variant of the program that comes into use. Texture units from 6 up are taken.
    std::function<void(gl::Program&)> prepare = [](gl::Program&) {};
};

/// Draws what `view` sees within `rect`, nearest first.
void drawSurfaces(gl::Programs& programs, const SceneGeometry& geometry, const View& view, const PixelRect& rect,
                  const SurfacePass& pass);

/// Confines drawing to `rect` for a scope.
class Scissor : gl::Enabled {
public:
    explicit Scissor(const PixelRect& rect) : Enabled(GL_SCISSOR_TEST)
    {
        glScissor(rect.min.x, rect.min.y, rect.size().x, rect.size().y);
    }
};

} // namespace chiaro::render
