#include "model/placement/starter_rig.h"

#include "model/base/messages.h"
#include "model/lights/light_units.h"
#include "model/scene/property.h"

namespace chiaro {
namespace {

/// A light that stands off towards `side` and has the given strength at the middle of `bounds`.
Light starterLight(const Bounds& bounds, LightType type, const glm::vec3& side, float strength)
{
    const float distance = 3 * std::max(bounds.radius(), 1e-3f);
    Light light;
    light.type = type;
    light.direction = -glm::normalize(side);
    light.position = bounds.center() - distance * light.direction;
    // A model can be too large or too far out for a light to stand beside it. A sun needs no position.
    const float limit = findProperty<Light>(u"position")->limits.max;
    if (!glm::all(glm::lessThanEqual(glm::abs(light.position), glm::vec3(limit)))) {
        light.type = LightType::Directional;
        light.position = Light().position;
        light.intensity = strength;
        return light;
    }
    // The intensity is in candela, unless the model is so large that it would exceed its limit.
    light.constant = light.linear = 0;
    light.quadratic = std::min(1.0f, 1e8f / (distance * distance));
    light.intensity = strength / falloff(light, distance);
    return light;
}

} // namespace

std::vector<Light> starterRig(const Bounds& bounds)
{
    const Bounds lit = bounds.isEmpty() ? Bounds{glm::vec3(-1), glm::vec3(1)} : bounds;

    Light key = starterLight(lit, LightType::Spot, {-0.55f, 0.7f, 0.55f}, 0.5f);
    key.name = IoText::tr("Key");
    key.color = {1, 0.93f, 0.84f};
    key.ambient = glm::vec3(0.08f);

    Light fill = starterLight(lit, LightType::Directional, {0.8f, 0.25f, 0.45f}, 0.08f);
    fill.name = IoText::tr("Fill");
    fill.color = {0.8f, 0.88f, 1};
    fill.specular = glm::vec3(0);
    fill.shadows = false;

    // Its ambient falls on the sides that face the camera and away from the light, where the ambient models differ.
    Light back = starterLight(lit, LightType::Point, {0.1f, 0.5f, -0.85f}, 0.2f);
    back.name = IoText::tr("Back");
    back.color = {0.85f, 0.92f, 1};
    back.ambient = glm::vec3(1);

    return {key, fill, back};
}

} // namespace chiaro
