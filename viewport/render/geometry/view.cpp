#include "viewport/render/geometry/view.h"

#include "viewport/gl/program.h"
#include "viewport/render/geometry/scene_geometry.h"

#include <glm/gtc/matrix_transform.hpp>

namespace chiaro::render {

View::View(const Camera& camera, glm::ivec2 pictureSize, const SceneGeometry& geometry)
    : isOrthographic(camera.projection == Projection::Orthographic), eye(camera.position), basis(lookBasis(camera)),
      corner(-halfExtent(camera, float(pictureSize.x) / float(pictureSize.y)) *
             (isOrthographic ? targetDistance(camera) : 1)),
      pixelSize(-2.0f * corner / glm::vec2(pictureSize)), size(pictureSize), farthest(geometry.farthestFrom(eye))
{
    if (isOrthographic) {
        farthest *= 1.01f; // It is the far plane, which must not cut anything off.
    } else {
        // The near plane is as far out as the nearest triangle allows, which gives the depth buffer the most precision.
        const float clear = 0.9f * geometry.nearestTo(eye, farthest) / glm::length(glm::vec3(corner, 1));
        nearPlane = std::max(clear, 1e-5f * farthest);
    }
    // A thumbnail gets shadow maps as fine as a normal picture's, since texels as large as its pixels would leak light.
    constexpr int usualHeight = 720;
    detailPerMetre = float(std::max(size.y, usualHeight)) / (-2 * corner.y);
}

View View::cropped(const PixelRect& rect) const
{
    View view = shifted(rect.min);
    view.size = rect.size();
    return view;
}

View View::shifted(glm::vec2 pixels) const
{
    View view = *this;
    view.corner += pixels * pixelSize;
    return view;
}

View View::reduced(int divisor) const
{
    View view = *this;
    view.size = (size + divisor - 1) / divisor;
    view.pixelSize *= glm::vec2(size) / glm::vec2(view.size);
    return view;
}

Bounds View::projected(const Bounds& box) const
{
    Bounds seen;
    for (int index = 0; index < 8; ++index) {
        const glm::vec3 point = (glm::mix(box.min, box.max, glm::bvec3(index & 1, index & 2, index & 4)) - eye) * basis;
        const glm::vec2 onPlane = glm::vec2(point) / scaleAt(std::max(-point.z, 1e-3f * nearPlane));
        seen.add(glm::vec3((onPlane - corner) / pixelSize, -point.z));
    }
    if (!isOrthographic && seen.min.z < nearPlane)
        seen.add(Bounds{{0, 0, seen.min.z}, {size, seen.max.z}});
    return seen;
}

glm::dmat4 View::worldToClip() const
{
    const glm::dvec2 half = 0.5 * glm::dvec2(pixelSize) * glm::dvec2(size);
    const glm::dvec2 middle = (glm::dvec2(corner) + half) / half;
    glm::dmat4 projection({1 / half.x, 0, 0, 0}, {0, 1 / half.y, 0, 0}, {middle.x, middle.y, -1, -1},
                          {0, 0, -2 * nearPlane, 0});
    if (isOrthographic) {
        projection[2] = {0, 0, -2.0 / farthest, 0};
        projection[3] = {-middle, -1, 1};
    }
    return glm::translate(projection * glm::dmat4(glm::transpose(basis)), -glm::dvec3(eye));
}

void View::setUniforms(gl::Program& program) const
{
    program.set("frameValues.rayAtOrigin", offsetAt({0, 0}, isOrthographic ? farthest : 1));
    program.set("frameValues.rayPerColumn", basis[0] * pixelSize.x);
    program.set("frameValues.rayPerRow", basis[1] * pixelSize.y);
    // The first term is float rounding, which grows with the scene. In the second, rasterisers snap vertices to 1/256
    // pixel.
    const float snapping = 0.02f * pixelSize.y;
    program.set("frameValues.positionError", isOrthographic ? glm::vec2(1e-6f * farthest + snapping, 0)
                                                            : glm::vec2(4e-7f * farthest, 4e-6f + snapping));
}

} // namespace chiaro::render
