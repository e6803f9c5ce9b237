#pragma once

class QToolBar;

namespace chiaro {

class Document;
class SceneCanvas;
class WindowShell;

/// Appends editors for the ambient model of each picture that the canvas shows, and for the ambient floor.
void addAmbientControls(QToolBar& bar, const WindowShell& shell, Document& document, const SceneCanvas& canvas);

} // namespace chiaro
