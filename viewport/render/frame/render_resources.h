#pragma once

#include "viewport/render/frame/light_record.h"
#include "viewport/render/frame/square_painter.h"
#include "viewport/render/geometry/scene_geometry.h"
#include "viewport/render/geometry/shading.h"

namespace chiaro::render {

/// What all pictures of a scene summed within one OpenGL context.
struct RenderResources {
    gl::Programs programs;
    SceneGeometry geometry;
    ShadowAtlas shadows{programs, geometry};
    SquarePainter squares;

    void setObjects(const std::vector<Object>& objects) { shadows.invalidate(geometry.update(objects)); }
};

/// Everything that linear light depends on. Exposure, tone mapping and the background come after.
struct FrameInputs {
    View view;
    int geometryRevision = -1;
    Shading shading;
    std::vector<FrameLight> lights;

    bool operator==(const FrameInputs&) const = default;
};

/// Adds to what is in the framebuffer for a scope.
class AdditiveBlending : gl::Enabled {
public:
    AdditiveBlending() : Enabled(GL_BLEND) { glBlendFunc(GL_ONE, GL_ONE); }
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
