#pragma once

#include "model/base/progress.h"

namespace chiaro::cli {

/// Shows a percentage on standard error, if that is a terminal and the work takes over a second. The percentage is
/// erased when the last copy of the callback is destroyed.
Progress terminalProgress();

} // namespace chiaro::cli
