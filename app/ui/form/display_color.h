#pragma once

#include "model/base/color_measures.h"

#include <QColor>
#include <glm/vec3.hpp>

namespace chiaro {

/// Scales a colour so that its largest component is `strength`. Black has no hue, and turns grey.
glm::vec3 withStrength(const glm::vec3& linear, float strength);

/// Converts to sRGB. A colour with a component above 1 is scaled down, which keeps its hue.
QColor displayColor(const glm::vec3& linear);

glm::vec3 linearColor(const QColor& srgb);

} // namespace chiaro
