#pragma once

#include <QStringList>

namespace chiaro::cli {

/// Whether the arguments, without the program's name, are nothing or just a file to edit.
bool asksForEditor(const QStringList& arguments);

/// Carries out a command, with no display. Returns the exit code: 0, 1 after a failure, 2 after wrong usage.
int runCommandLine(int& argc, char** argv);

} // namespace chiaro::cli
