#pragma once

#include "model/scene/property.h"

namespace chiaro {

/// Where `number` lies along the property's slider: 0 at its start, 1 at its end, and beyond for values beyond.
float sliderPosition(const PropertyInfo& property, float number);

/// Returns `start` after a drag of `travel` slider lengths, rounded to about three digits and kept within the limits.
/// A logarithmic slider never reaches zero, so dragging past its start gives the lower limit.
float scrubbed(const PropertyInfo& property, float start, float travel);

/// What a drag of `travel` adds to several numbers, or on a logarithmic slider multiplies them by.
float relativeStep(const PropertyInfo& property, float travel);

/// The value that an optional number takes when it is first switched on.
float defaultNumber(const PropertyInfo& property);

/// Formats a number with as few digits as a narrow field can show.
QString shortNumberText(float number);

/// Returns shortNumberText() followed by the property's unit.
QString textWithUnit(const PropertyInfo& property, float number);

} // namespace chiaro
