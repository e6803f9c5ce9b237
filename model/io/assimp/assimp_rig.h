#pragma once

#include "model/io/import/rig.h"

namespace chiaro {

struct SourceFile;

/// Adds the lights and cameras of a file in any format but glTF.
void addAssimpRig(const SourceFile& file, Rig& rig);

} // namespace chiaro
