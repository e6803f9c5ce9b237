#pragma once

#include "model/rays/ray_scene.h"
#include "model/scene/light.h"

/// Places a light by what it should do. These turn it towards the point, and move it if it has a position: to
/// `distance` from the point, or as far as it gets short of a wall. Each gives none if no light could do it.
namespace chiaro {

/// The light's present distance from `point`, unless its range would not carry that far.
float workingDistance(const Light& light, const glm::vec3& point);

/// It only turns.
std::optional<Light> aimedAt(Light light, const glm::vec3& point);

std::optional<Light> litHeadOn(const Light& light, const Hit& surface, float distance, const RayScene& rays);

/// The highlight, as seen from `eye`, peaks at `surface`.
std::optional<Light> withHighlightAt(const Light& light, const Hit& surface, const glm::vec3& eye, float distance,
                                     const RayScene& rays);

/// The shadow of `caster` falls on `receiver`. `distance` is from the caster. The light may have to pass through the
/// caster's body, but stays in the same space as `eye`.
std::optional<Light> castingShadow(const Light& light, const glm::vec3& caster, const Hit& receiver,
                                   const glm::vec3& eye, float distance, const RayScene& rays);

} // namespace chiaro
