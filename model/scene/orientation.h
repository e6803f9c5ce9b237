#pragma once

#include "model/scene/object.h"

#include <glm/gtc/quaternion.hpp>

namespace chiaro {

/// In doubles, so that right angles leave walls exactly upright.
inline glm::dquat orientationOf(const Object& object)
{
    return {glm::radians(glm::dvec3(object.rotation))};
}

/// The plainest Object::rotation for it: a turn about one axis is about that axis alone.
glm::vec3 rotationAngles(const glm::dquat& orientation);

} // namespace chiaro
