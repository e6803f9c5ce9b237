#pragma once

#include "app/ui/form/binding.h"

#include <memory>

namespace chiaro {

/// Indices into Scene::lights. Their owner may change them, so that a binding can follow the selection.
using SharedRows = std::shared_ptr<const std::vector<int>>;

/// Binds a stored or a derived property of those lights. Their group, their sun and their files are offered as
/// choices, which depend on the scene.
Binding bindLights(const Property<Light>& property, const SharedRows& rows);

} // namespace chiaro
