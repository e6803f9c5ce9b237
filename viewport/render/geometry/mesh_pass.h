#pragma once

#include "viewport/render/geometry/scene_geometry.h"
#include "viewport/render/geometry/shading.h"
#include "viewport/render/geometry/view.h"

#include <functional>

namespace chiaro::render {

enum class MeshSet {
    Solid,   ///< Opaque surfaces, including the wholly opaque areas of see-through materials.
    Blended, ///< The remaining areas of see-through materials.
    Casters,
};

/// Draws the depth of the meshes that touch `frustum` into the bound framebuffer.
void drawDepth(gl::Programs& programs, const SceneGeometry& geometry, MeshSet meshes, const glm::dmat4& worldToClip,
               const Frustum& frustum);

struct SurfacePass {
    const char* fragmentShader; ///< Its file name. It must include mesh_surface.glsl.
    const Shading& shading;
    MeshSet meshes = MeshSet::Solid;
    GLenum depthTest = GL_LESS;
    int mipBias = 0;
    /// Sets the pass's own uniforms, once for each variant of the program. Materials use the texture units from 6 up.
    std::function<void(gl::Program&)> prepare = [](gl::Program&) {};
};

/// Draws the meshes that `view` sees within `rect`, sorted front to back.
void drawSurfaces(gl::Programs& programs, const SceneGeometry& geometry, const View& view, const PixelRect& rect,
                  const SurfacePass& pass);

/// Confines drawing to `rect`, for one scope.
class Scissor : gl::Enabled {
public:
    explicit Scissor(const PixelRect& rect) : Enabled(GL_SCISSOR_TEST)
    {
        glScissor(rect.min.x, rect.min.y, rect.size().x, rect.size().y);
    }
};

} // namespace chiaro::render
