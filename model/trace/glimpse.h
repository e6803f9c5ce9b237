#pragma once

#include "model/scene/look.h"
#include "model/trace/lamp.h"

/// The real-time picture's equations, worked out on the CPU with rays for shadows.
namespace chiaro {

/// A surface that shows in part of a pixel.
struct Glimpse {
    Hit hit;
    glsl::SurfacePoint point;
    float weight;
};

struct Sight {
    std::vector<Glimpse> glimpses;
    glm::vec3 emission{0};
    glm::vec3 background{0};
};

/// Follows a ray through whatever lets it pass, and adds what it meets to `sight`.
void lookAlong(Ray ray, float weight, const Look& look, const RayScene& rays, Sight& sight);

struct LightParts {
    glm::vec3 ambient{0};
    glm::vec3 diffuse{0};
    glm::vec3 specular{0};
};

LightParts lightOn(const std::vector<Glimpse>& glimpses, const Lamp& lamp, const Look& look, const RayScene& rays);

} // namespace chiaro
