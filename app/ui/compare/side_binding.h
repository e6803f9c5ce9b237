#pragma once

#include "app/ui/form/binding.h"

namespace chiaro {

/// Binds one property of side A or B. The variant is offered as a choice of those that the scene has.
Binding bindSide(ComparisonSide Comparison::*side, QStringView key);

} // namespace chiaro
