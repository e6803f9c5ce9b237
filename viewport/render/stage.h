#pragma once

#include "viewport/render/geometry.h"
#include "viewport/render/light_record.h"
#include "viewport/render/shading.h"
#include "viewport/render/square_painter.h"

namespace chiaro::render {

/// What all pictures of a scene share within one OpenGL context.
struct Stage {
    gl::Programs programs;
    Geometry geometry;
    ShadowAtlas shadows{programs, geometry};
    SquarePainter squares;

    void setObjects(const std::vector<Object>& objects) { shadows.invalidate(geometry.update(objects)); }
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

inline std::vector<GLenum> withDepth(std::vector<GLenum> formats)
{
    formats.push_back(GL_DEPTH_COMPONENT32F);
    return formats;
}

} // namespace chiaro::render
