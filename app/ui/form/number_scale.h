#pragma once

#include "model/scene/property.h"

namespace chiaro {

/// Where `number` lies along the property's slider: 0 at its start, 1 at its end, and beyond for values beyond.
float sliderPosition(const PropertyInfo& property, float number);

/// `start` after a drag of `travel` slider lengths: rounded to a tidy number and kept within the limits.
/// A logarithmic slider never reaches zero, so dragging past its start gives the lower limit.
float scrubbed(const PropertyInfo& property, float start, float travel);

/// What a drag of `travel` adds to several numbers, or on a logarithmic slider multiplies them by. Tidy.
float relativeStep(const PropertyInfo& property, float travel);

/// What an optional number starts from.
float usualNumber(const PropertyInfo& property);

/// Rounded to what a narrow field can show.
QString shortNumberText(float number);

/// shortNumberText() and the property's unit.
QString textWithUnit(const PropertyInfo& property, float number);

} // namespace chiaro
