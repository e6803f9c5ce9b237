#pragma once

#include "model/scene/look.h"

#include <QRgb>

namespace chiaro {

inline glm::ivec3 levelsOf(QRgb color)
{
    return {qRed(color), qGreen(color), qBlue(color)};
}

/// Converts linear light to the colour on screen, with the look's exposure and tone mapping.
QRgb displayedColor(const Look& look, const glm::vec3& linear);

/// The inverse of displayedColor(). For a clipped channel, it gives about the smallest value that clips.
glm::vec3 lightShownAs(const Look& look, QRgb color);

/// The derivative of the displayed value with respect to linear light, for each channel and ignoring clipping. An error
/// that is weighted by it counts about as much as it shows on screen.
glm::vec3 displaySlope(const Look& look, const glm::vec3& linear);

} // namespace chiaro
