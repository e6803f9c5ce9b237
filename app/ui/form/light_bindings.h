#pragma once

#include "app/ui/form/binding.h"

#include <memory>

namespace chiaro {

struct DerivedProperty;

/// Rows of one of the scene's lists. Their owner may change them, so that a binding follows the selection.
using SharedRows = std::shared_ptr<const std::vector<int>>;

/// `key` is a light's property or one of derivedProperties(). The group is a choice among the scene's groups.
Binding bindLights(QStringView key, const SharedRows& rows);

/// `key` is a group's property, or "solo" for its lights' solo.
Binding bindGroup(QStringView key, int row);

/// With what the view has to say about its value for this light.
Reading annotated(Reading reading, const DerivedProperty& view, const Light& light);

} // namespace chiaro
