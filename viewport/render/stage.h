#pragma once

#include "viewport/render/geometry.h"
#include "viewport/render/light_record.h"
#include "viewport/render/square_painter.h"

namespace chiaro {

/// What all pictures of a scene share within one OpenGL context.
struct Stage {
    gl::Programs programs;
    Geometry geometry;
    ShadowAtlas shadows{programs, geometry};
    SquarePainter squares;

    void setObjects(const std::vector<Object>& objects) { shadows.invalidate(geometry.update(objects)); }

    /// Draws `a` and `b` onto the sides of `target`, pixel for pixel.
    void copy(const gl::Texture& a, const gl::Texture& b, const gl::Target& target, const Shading& shading,
              const PixelRect& rect)
    {
        gl::Program& program = programs.use({"square.vert", "copy.frag", {{"PAIRED", shading.isPaired()}}});
        program.set("sourceA", 1, a);
        program.set("sourceB", 2, b);
        squares.fill(target, program, rect);
    }
};

/// Everything that linear light depends on. Exposure, tone mapping and the background come after.
struct Shot {
    View view;
    int geometryRevision = -1;
    Shading shading;
    std::vector<Emitter> emitters;

    bool operator==(const Shot&) const = default;
};

/// Adds to what is in the framebuffer for a scope.
class Adding : gl::Enabled {
public:
    Adding() : Enabled(GL_BLEND) { glBlendFunc(GL_ONE, GL_ONE); }
};

/// A target format for each side. Halves would lose faint lights, and could not take a light away again.
inline std::vector<GLenum> sideFormats(const Shading& shading)
{
    return std::vector<GLenum>(shading.sides.size(), GL_RGBA32F);
}

} // namespace chiaro
