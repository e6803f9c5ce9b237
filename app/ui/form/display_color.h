#pragma once

#include <QColor>
#include <glm/vec3.hpp>

namespace chiaro {

/// A colour's largest component.
float strengthOf(const glm::vec3& linear);

/// The same hue at another strength. Black has no hue, and turns grey.
glm::vec3 withStrength(const glm::vec3& linear, float strength);

/// In sRGB. A colour stronger than 1 is scaled down, which keeps its hue.
QColor displayColor(const glm::vec3& linear);

glm::vec3 linearColor(const QColor& srgb);

} // namespace chiaro
