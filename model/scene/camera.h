#pragma once

#include "model/base/unknown_keys.h"
#include "model/geometry/bounds.h"
#include "model/geometry/look_basis.h"

#include <QString>
#include <glm/mat3x3.hpp>

namespace chiaro {

struct Camera {
    QString name;
    glm::vec3 position{0, 1.5f, 5};
    glm::vec3 target{0};
    float fov = 50; ///< Vertical, in degrees.
    UnknownKeys unknownKeys{};

    bool operator==(const Camera&) const = default;
};

inline glm::mat3 lookBasis(const Camera& camera)
{
    return lookBasis(camera.target - camera.position);
}

/// Half the picture's width and height on a plane 1 m in front of the camera. `aspect` is width over height.
glm::vec2 halfExtent(const Camera& camera, float aspect);

/// Returns `camera` moved, without turning, so that all of `bounds` is in the picture.
Camera framed(Camera camera, const Bounds& bounds, float aspect);

} // namespace chiaro
