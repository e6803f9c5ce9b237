#pragma once

#include "model/base/color_measures.h"

#include <QColor>
#include <glm/vec3.hpp>

namespace chiaro {

/// The same hue at another strength. Black has no hue, and turns grey.
glm::vec3 withStrength(const glm::vec3& linear, float strength);

/// In sRGB. A colour stronger than 1 is scaled down, which keeps its hue.
QColor displayColor(const glm::vec3& linear);

glm::vec3 linearColor(const QColor& srgb);

} // namespace chiaro
