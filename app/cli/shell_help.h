#pragma once

#include "app/cli/command.h"

#include <vector>

/// What is installed beside the program. Both are made from the commands themselves, and so cannot go out of date.
namespace chiaro::cli {

/// In roff.
QString manPage(const std::vector<Command>& commands);

QString bashCompletion(const std::vector<Command>& commands);

} // namespace chiaro::cli
