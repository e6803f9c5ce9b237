#pragma once

#include "model/base/unknown_keys.h"
#include "model/geometry/bounds.h"
#include "model/geometry/look_basis.h"

#include <QString>
#include <glm/mat3x3.hpp>

namespace chiaro {

enum class Projection { Perspective, Orthographic };

struct Camera {
    QString name;
    glm::vec3 position{0, 1.5f, 5};
    glm::vec3 target{0};
    float fov = 50; ///< Vertical, in degrees.
    float roll = 0; ///< In degrees about the line of sight. A positive angle tips the camera's top to its left.
    /// An orthographic camera shows as much as a perspective one would at the distance of the target. It sees nothing
    /// that is behind its position.
    Projection projection = Projection::Perspective;
    UnknownKeys unknownKeys{};

    bool operator==(const Camera&) const = default;
};

/// The camera's axes, as the columns right, up and back, with its roll.
glm::mat3 lookBasis(const Camera& camera);

inline float targetDistance(const Camera& camera)
{
    return glm::distance(camera.position, camera.target);
}

/// The roll that makes the top of a camera that looks along `forward` point as nearly as it can along `up`.
float rollOf(const glm::vec3& forward, const glm::vec3& up);

/// Half the picture's width and height on a plane 1 m in front of the camera. `aspect` is width over height.
glm::vec2 halfExtent(const Camera& camera, float aspect);

/// Returns `camera` moved, without turning, so that all of `bounds` is in the picture.
Camera framed(Camera camera, const Bounds& bounds, float aspect);

} // namespace chiaro
