#pragma once

#include "model/scene/parts.h"

namespace chiaro {

class Document;

/// Turns a switch off for `parts` of the object at `row` if it is on for any of them, and on otherwise. This makes one
/// undo step, whose name is returned.
QString toggleParts(Document& document, int row, const PartNames& parts, PartSwitch which);

void showAllParts(Document& document);

} // namespace chiaro
