#pragma once

#include "model/geometry/bounds.h"
#include "model/scene/camera.h"

#include <glm/glm.hpp>

#include <algorithm>

namespace chiaro::gl {
class Program;
}

namespace chiaro::render {

class SceneGeometry;

/// A rectangle of whole pixels, counted from the bottom left as in OpenGL. `max` is exclusive.
struct PixelRect {
    glm::ivec2 min{0};
    glm::ivec2 max{0};

    glm::ivec2 size() const { return max - min; }
    bool isEmpty() const { return max.x <= min.x || max.y <= min.y; }
    bool contains(glm::ivec2 pixel) const { return pixel == glm::clamp(pixel, min, max - 1) && !isEmpty(); }
    PixelRect intersected(const PixelRect& other) const { return {glm::max(min, other.min), glm::min(max, other.max)}; }
    void add(const PixelRect& other)
    {
        if (!other.isEmpty())
            *this = isEmpty() ? other : PixelRect{glm::min(min, other.min), glm::max(max, other.max)};
    }

    bool operator==(const PixelRect&) const = default;
};

/// A camera bound to a grid of pixels. A perspective view has no far plane.
struct View {
    bool isOrthographic = false;
    glm::vec3 eye{0};
    glm::mat3 basis{1};
    glm::vec2 corner{0};    ///< The picture's bottom left corner, on a plane 1 m ahead of the eye.
    glm::vec2 pixelSize{0}; ///< The size of a pixel on that plane.
    glm::ivec2 size{0};
    float nearPlane = 0;
    float farthest = 0;       ///< No geometry lies beyond this distance.
    float detailPerMetre = 0; ///< The pixel density, per metre on that plane, that shadow maps should match.

    View() = default;
    View(const Camera& camera, glm::ivec2 pictureSize, const SceneGeometry& geometry);

    PixelRect rect() const { return {{0, 0}, size}; }
    View cropped(const PixelRect& rect) const;
    View shifted(glm::vec2 pixels) const;
    /// The same field of view and shadow detail, with `divisor` times fewer pixels along each axis.
    View reduced(int divisor) const;

    /// How many times larger than pixelSize a pixel is, `depth` metres ahead of the eye.
    float scaleAt(float depth) const { return isOrthographic ? 1 : depth; }
    /// The point that shows at `pixel`, `depth` metres ahead. It is relative to the eye, in world axes.
    glm::vec3 offsetAt(glm::vec2 pixel, float depth) const
    {
        return basis * glm::vec3((corner + pixel * pixelSize) * scaleAt(depth), -depth);
    }
    /// These two convert between metres ahead of the eye and the depth buffer's values.
    float bufferValueAt(float depth) const
    {
        return isOrthographic ? depth / farthest : 1 - nearPlane / std::max(depth, nearPlane);
    }
    float depthAt(float bufferValue) const
    {
        return isOrthographic ? bufferValue * farthest : nearPlane / std::max(1 - bufferValue, 1e-12f);
    }
    /// Where a world-space box appears: x and y are in pixels, and z in metres ahead. A box that reaches around the eye
    /// covers the whole picture.
    Bounds projected(const Bounds& box) const;
    glm::dmat4 worldToClip() const;
    /// Sets the camera uniforms of shaders/frame.glsl.
    void setUniforms(gl::Program& program) const;

    bool operator==(const View&) const = default;
};

} // namespace chiaro::render
