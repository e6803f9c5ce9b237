#pragma once

#include "model/base/progress.h"

namespace chiaro::cli {

/// Shows a percentage on standard error, if that is a terminal and the work lasts. It wipes it when destroyed.
Progress terminalProgress();

} // namespace chiaro::cli
