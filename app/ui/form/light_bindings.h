#pragma once

#include "app/ui/form/binding.h"

#include <memory>

namespace chiaro {

struct DerivedProperty;

/// Indices into Scene::lights. Their owner may change them, so that a binding can follow the selection.
using SharedRows = std::shared_ptr<const std::vector<int>>;

/// Binds a stored or a derived property of those lights. Their group is offered as a choice among the scene's groups.
Binding bindLights(const Property<Light>& property, const SharedRows& rows);

/// Adds how `derived` wants its value for this light shown: the text for no value, and whether it is approximate.
DisplayValue annotated(DisplayValue shown, const DerivedProperty& derived, const Light& light);

} // namespace chiaro
