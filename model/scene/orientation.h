#pragma once

#include "model/scene/object.h"

#include <glm/gtc/quaternion.hpp>

namespace chiaro {

/// It is computed in doubles, so that right angles leave walls exactly upright.
inline glm::dquat orientationOf(const Object& object)
{
    return {glm::radians(glm::dvec3(object.rotation))};
}

/// The simplest Euler angles for Object::rotation. A turn about one axis gives an angle about only that axis.
glm::vec3 rotationAngles(const glm::dquat& orientation);

} // namespace chiaro
