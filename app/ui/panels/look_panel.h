#pragma once

class QWidget;

namespace chiaro {

class Document;

/// The form for the scene's look.
QWidget* makeLookPanel(Document& document);

} // namespace chiaro
