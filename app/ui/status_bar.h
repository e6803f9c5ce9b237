#pragma once

#include <QList>

class QAction;

namespace chiaro {

class Document;
class SceneCanvas;
class WindowShell;

/// Adds the refinement's progress, a chooser among `viewModes`, and the counts of lights and triangles.
void fillStatusBar(const WindowShell& shell, Document& document, const SceneCanvas& canvas,
                   const QList<QAction*>& viewModes);

} // namespace chiaro
