#pragma once

#include "viewport/render/geometry/scene_geometry.h"
#include "viewport/render/geometry/shading.h"
#include "viewport/render/geometry/view.h"

#include <functional>

namespace chiaro::render {

enum class MeshSet {
    Solid,      ///< Opaque surfaces, including the wholly opaque areas of see-through materials.
    SeeThrough, ///< The remaining areas of see-through materials.
    Casters,
};

/// How one sample of the picture is rasterised. All passes over that sample must agree on it.
struct SampleOptions {
    /// Whether surfaces in one plane are put in their exact order, which takes a depth pre-pass. Otherwise a depth bias
    /// guesses the order from their sizes.
    bool ordersExactly = false;
    float dither = 0; ///< From 0 to 1. It shifts the pattern in which distant cut-outs are dithered.
    int mipBias = 0;
};

/// Draws the shadow casters that touch `frustum` into the bound framebuffer's depth.
void drawCasters(gl::Programs& programs, const SceneGeometry& geometry, const glm::dmat4& worldToClip,
                 const Frustum& frustum);

/// Draws the solid surfaces into the bound framebuffer's depth.
void drawSolidDepth(gl::Programs& programs, const SceneGeometry& geometry, const View& view,
                    const SampleOptions& sample);

struct SurfacePass {
    const char* fragmentShader; ///< Its file name. It must include mesh_surface.glsl.
    const Shading& shading;
    MeshSet meshes = MeshSet::Solid;
    GLenum depthTest = GL_LESS;
    SampleOptions sample{};
    gl::Defines defines{}; ///< The fragment shader's own.
    /// Sets the pass's own uniforms, once for each variant of the program. Materials use the texture units from 8 up.
    std::function<void(gl::Program&)> prepare = [](gl::Program&) {};
};

/// Draws the meshes that `view` sees within `rect`. Where two have the same depth, the topmost is drawn first.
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
