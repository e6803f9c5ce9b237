#pragma once

namespace chiaro {

class Workspace;

void showComparePanel(Workspace& workspace);

/// Goes to side by side, unless A and B are on show already.
void showBothSides(Workspace& workspace);

} // namespace chiaro
