#pragma once

#include <QString>

namespace chiaro {

class Workspace;

/// Asks for a size and a file, then renders the current view into it. Throws Error or Cancelled.
void exportImage(Workspace& workspace, const QString& suggestedName);

} // namespace chiaro
