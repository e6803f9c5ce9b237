#pragma once

namespace chiaro {

class Workspace;

/// Both judge the current view, with progress, and throw Error or Cancelled.
/// The first shows the ranking and offers to apply a fit; the second applies the best one at once.
void showVerdict(Workspace& workspace);
void fitAmbientToReference(Workspace& workspace);

} // namespace chiaro
