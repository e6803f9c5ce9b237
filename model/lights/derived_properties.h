#pragma once

#include "model/scene/property.h"

namespace chiaro {

/// A property that is not stored: it reads and writes a light's stored values in other units.
struct DerivedProperty : Property<Light> {
    QString noneText{}; ///< Shown for a light that has no such value, as green has no temperature.
    /// Tells whether the number only approximates the stored values. It is null if the number is always exact.
    bool (*isApproximate)(const Light&) = nullptr;
};

/// The colour temperature, the units of brightness, the direction as two angles, and two ways to set the falloff.
std::span<const DerivedProperty> derivedProperties();

/// Returns null if no derived property has that key.
const DerivedProperty* findDerivedProperty(QStringView key);

/// The stored and the derived properties together, as the inspector and the mixer list them.
const std::vector<const Property<Light>*>& lightPropertiesInPanelOrder();

} // namespace chiaro
