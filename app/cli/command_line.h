#pragma once

#include <QStringList>

namespace chiaro::cli {

/// Whether the arguments, without the program's name, are empty or name just one file to edit.
bool asksForEditor(const QStringList& arguments);

/// Runs a command without a display. Returns the exit code: 0 for success, 1 for a failure, 2 for wrong usage.
int runCommandLine(int& argc, char** argv);

} // namespace chiaro::cli
