#pragma once

#include "model/scene/look.h"

#include <QRgb>

namespace chiaro {

inline glm::ivec3 levelsOf(QRgb color)
{
    return {qRed(color), qGreen(color), qBlue(color)};
}

/// What the screen shows of linear light, after the look's exposure and tone mapping.
QRgb displayedColor(const Look& look, const glm::vec3& linear);

/// The light that shows as `color`; for a channel at its top level, about the least that does.
glm::vec3 lightShownAs(const Look& look, QRgb color);

/// For each channel, how fast the displayed level rises with the light there. Errors that are weighted with it count
/// about as much as they show. It leaves clipping out.
glm::vec3 displaySlope(const Look& look, const glm::vec3& linear);

} // namespace chiaro
