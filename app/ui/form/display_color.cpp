#include "app/ui/form/display_color.h"

#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>

#include <algorithm>

namespace chiaro {

glm::vec3 withStrength(const glm::vec3& linear, float strength)
{
    const float before = maxComponent(linear);
    return before > 0 ? linear / before * strength : glm::vec3(strength);
}

QColor displayColor(const glm::vec3& linear)
{
    const glm::vec3 srgb = glm::convertLinearToSRGB(linear / std::max(maxComponent(linear), 1.0f), 2.4f);
    return QColor::fromRgbF(srgb.r, srgb.g, srgb.b);
}

glm::vec3 linearColor(const QColor& srgb)
{
    // This uses doubles, so that white comes out as exactly 1.
    return glm::convertSRGBToLinear(glm::dvec3(srgb.redF(), srgb.greenF(), srgb.blueF()));
}

} // namespace chiaro
