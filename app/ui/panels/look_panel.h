#pragma once

class QWidget;

namespace chiaro {

class Document;

/// The form for the scene's look and the two sides of its comparison.
QWidget* makeLookPanel(Document& document);

} // namespace chiaro
