#pragma once

#include "viewport/gl/program.h"
#include "viewport/render/geometry.h"
#include "viewport/render/view.h"

#include <functional>

namespace chiaro {

/// Draws what touches `volume` into the bound depth buffer.
void drawDepth(gl::Programs& programs, const Geometry& geometry, const glm::dmat4& worldToClip, const Volume& volume);

/// Draws what `view` sees within `rect`, nearest first, with a fragment shader that includes mesh_surface.glsl.
/// `prepare` is called for each variant of the program that comes into use. Texture units 1 and 2 are taken.
void drawSurfaces(gl::Programs& programs, const Geometry& geometry, const View& view, const PixelRect& rect,
                  const gl::ProgramSource& source, const std::function<void(gl::Program&)>& prepare);

/// Confines drawing to `rect` for a scope.
class Scissor : gl::Enabled {
public:
    explicit Scissor(const PixelRect& rect) : Enabled(GL_SCISSOR_TEST)
    {
        glScissor(rect.min.x, rect.min.y, rect.size().x, rect.size().y);
    }
};

} // namespace chiaro
