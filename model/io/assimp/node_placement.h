#pragma once

namespace chiaro {

struct SourceFile;

/// Fills in `nodes` and `offset`, and completes `meshOffsets`, so that the model lies near the origin.
void placeNodes(SourceFile& file);

} // namespace chiaro
