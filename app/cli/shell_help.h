#pragma once

#include "app/cli/command.h"

#include <vector>

/// The man page and the completion script are generated from the commands, so they cannot go out of date.
namespace chiaro::cli {

/// Returns the page as roff source.
QString manPage(const std::vector<Command>& commands);

QString bashCompletion(const std::vector<Command>& commands);

} // namespace chiaro::cli
