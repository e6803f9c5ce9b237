#pragma once

#include <QString>

namespace chiaro {

/// Makes the QApplication, opens `file` (the first sample if it is empty) and runs until the window closes.
/// Returns the exit status.
int runEditor(int& argc, char** argv, const QString& file);

} // namespace chiaro
