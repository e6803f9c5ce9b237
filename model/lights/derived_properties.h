#pragma once

#include "model/scene/property.h"

namespace chiaro {

/// A property that is not stored: it reads and writes a light's stored values in other units.
struct DerivedProperty : Property<Light> {
    QString noneText{}; ///< What to show where it reads as std::monostate, which it cannot be set to.
    /// Whether the number is only the nearest that the unit can say. Null if it is always exact.
    bool (*isApproximate)(const Light&) = nullptr;
};

/// kelvin; stops, candela, lumens and lux; azimuth and elevation; falloff (a preset) and halfDistance.
std::span<const DerivedProperty> derivedProperties();

/// Null if there is none.
const DerivedProperty* findDerivedProperty(QStringView key);

} // namespace chiaro
