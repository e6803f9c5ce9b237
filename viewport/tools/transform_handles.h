#pragma once

#include "viewport/tools/handle.h"
#include "viewport/tools/subject.h"
#include "viewport/tools/tool_mode.h"

namespace chiaro {

/// Adds the arrows and planes, rings or scale stalks of the selection. They keep their size on screen.
void addTransformHandles(Handles& handles, ToolMode mode, Document& document, const Subject& subject,
                         const Projector& view);

} // namespace chiaro
