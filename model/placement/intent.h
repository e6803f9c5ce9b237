#pragma once

#include "model/rays/ray_scene.h"
#include "model/scene/light.h"

/// These functions place a light by the effect that it should have. They turn it towards a point and, if it has a
/// position, move it to `distance` from the point, stopping short of any wall. They return no value if no light could
/// have that effect, or if the light is an environment.
namespace chiaro {

/// The share of its size, up to 1, at which a light's rim would stay clear of the surfaces beside it.
float roomForShape(const Light& light, const RayScene& rays);

/// The light's present distance from `point`, or half its range if it barely reaches that far.
float workingDistance(const Light& light, const glm::vec3& point);

/// Turns the light towards `point` without moving it.
std::optional<Light> aimedAt(Light light, const glm::vec3& point);

/// Stands a light that has a position just off the surface, facing away from it. A shape lies flat and square.
Light mountedOn(Light light, const Hit& surface);

/// Places the light on the surface's normal.
std::optional<Light> litHeadOn(const Light& light, const Hit& surface, float distance, const RayScene& rays);

/// Places the light so that its highlight, as seen from `eye`, peaks at `surface`.
std::optional<Light> withHighlightAt(const Light& light, const Hit& surface, const glm::vec3& eye, float distance,
                                     const RayScene& rays);

/// Places the light so that the shadow of `caster` falls on `receiver`. `distance` is measured from the caster. The
/// light may have to pass through the caster's body, but stays in the same room as `eye`.
std::optional<Light> castingShadow(const Light& light, const glm::vec3& caster, const Hit& receiver,
                                   const glm::vec3& eye, float distance, const RayScene& rays);

} // namespace chiaro
