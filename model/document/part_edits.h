#pragma once

#include "model/scene/parts.h"

namespace chiaro {

class Document;

/// Switches `parts` of the object at `row` off if any is on, else on, as one undo step. Returns that step's name.
QString toggleParts(Document& document, int row, const PartNames& parts, PartSwitch which);

void showAllParts(Document& document);

} // namespace chiaro
