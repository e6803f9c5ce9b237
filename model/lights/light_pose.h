#pragma once

#include "model/geometry/bounds.h"
#include "model/scene/light.h"

#include <glm/gtc/quaternion.hpp>

/// How a light stands: the room that it takes, and turns that keep its roll in step with its direction.
namespace chiaro {

/// How far the glowing shape reaches along each of axesOf(). It is zero for a light with no size or no position.
glm::vec3 halfSizeOf(const Light& light);

/// A box round the glowing shape, in world space. It is empty for a light with no position.
Bounds shapeBounds(const Light& light);

/// Whether turning the light about its direction can change the picture.
bool rollMatters(const Light& light);

/// Rolls the light so that its height axis points as nearly as it can along `up`, if its roll matters.
void rollTowards(Light& light, const glm::vec3& up);

/// Turns the light rigidly about its own position.
void turnLight(Light& light, const glm::dquat& rotation);

/// Points the light along `direction`. It keeps its roll, so that a level shape stays level. Near the vertical, where
/// that would spin the shape, it tips over by the shortest way instead.
void aimLight(Light& light, const glm::vec3& direction);

} // namespace chiaro
