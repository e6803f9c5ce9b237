#include "model/io/import/survey_offset.h"

#include "model/scene/object.h"

namespace chiaro {

Bounds boundsOfParts(const Model& model)
{
    Bounds bounds;
    for (const Part& part : model.parts)
        bounds.add(model.meshes[part.mesh].bounds.transformed(part.transform));
    return bounds;
}

bool mayNeedOffset(const glm::dvec3& point)
{
    return glm::length(point) > maxModelReach / 3;
}

glm::dvec3 surveyOffset(const glm::dvec3& min, const glm::dvec3& max)
{
    const double nearest = glm::length(glm::min(glm::max(glm::dvec3(0), min), max));
    const double farthest = glm::length(glm::max(-min, max));
    if (!(farthest > maxModelReach && farthest <= maxFileCoordinate && nearest > glm::distance(min, max) / 2))
        return glm::dvec3(0);
    constexpr double step = 100;
    return glm::vec3(step * glm::round((min + max) / (2 * step)) + 0.0); // Adding zero turns -0 into 0.
}

} // namespace chiaro
