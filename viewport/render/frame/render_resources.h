#pragma once

#include "viewport/gl/driver.h"
#include "viewport/render/frame/background_ray_scene.h"
#include "viewport/render/frame/light_images.h"
#include "viewport/render/frame/light_record.h"
#include "viewport/render/frame/square_painter.h"
#include "viewport/render/geometry/scene_geometry.h"
#include "viewport/render/geometry/shading.h"

#include <algorithm>

namespace chiaro::render {

/// The GPU objects that all pictures of a scene share within one OpenGL context.
struct RenderResources {
    gl::Limits limits = gl::driverLimits();
    gl::Programs programs;
    SceneGeometry geometry;
    ShadowAtlas shadows{programs, geometry};
    SquarePainter squares;
    LightImages lightImages;
    BackgroundRayScene rays;

    void setObjects(const std::vector<Object>& objects) { shadows.invalidate(geometry.update(objects)); }
};

/// Everything that a picture's linear light depends on, so equal inputs need no shading. Exposure, tone mapping and the
/// background are applied later, by the display pass.
struct FrameInputs {
    View view;
    int geometryRevision = -1;
    Shading shading;
    std::vector<FrameLight> lights;

    bool operator==(const FrameInputs&) const = default;
};

/// `geometry` must hold the scene's objects. The picture has one side for each of the `ambients`.
inline FrameInputs frameInputs(const Scene& scene, std::vector<AmbientModel> ambients, const View& view,
                               const SceneGeometry& geometry)
{
    FrameInputs inputs{view, geometry.revision(), Shading(scene.look, std::move(ambients)), frameLights(scene)};
    inputs.shading.hasTranslucency = geometry.hasTranslucency();
    inputs.shading.hasLinks = std::ranges::any_of(
        inputs.lights, [](const FrameLight& light) { return light.shape.emitter && light.shape.emitter->links; });
    return inputs;
}

/// Makes drawing add to the framebuffer, for one scope.
class AdditiveBlending : gl::Enabled {
public:
    AdditiveBlending() : Enabled(GL_BLEND) { glBlendFunc(GL_ONE, GL_ONE); }
};

/// One texture format for each side. The sums need 32-bit floats: with 16 bits, faint lights would vanish beside bright
/// ones, and subtracting a light would leave a visible remainder.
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
