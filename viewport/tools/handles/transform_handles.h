#pragma once

#include "viewport/tools/handles/handle.h"
#include "viewport/tools/selected_items.h"
#include "viewport/tools/tool_mode.h"

namespace chiaro {

/// Adds the selection's move, rotate or scale gizmo. It keeps a constant size on screen.
void addTransformHandles(Handles& handles, ToolMode mode, Document& document, const SelectedItems& subject,
                         const Projector& view);

} // namespace chiaro
