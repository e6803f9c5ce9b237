#pragma once

#include "app/ui/shell/window_shell.h"

namespace chiaro {

class Document;
class Viewport;

struct AmbientFit;
struct Verdict;

/// The commands that fit the ambient light to the path-traced reference, or the lights to colours that the user wants.
class FitController : public QObject {
    Q_OBJECT
public:
    FitController(WindowShell& shell, Document& document, Viewport& viewport);

    QAction* showVerdict;
    QAction* fitAmbient;
    QAction* solveLights;

private:
    /// Path traces the current view and ranks the ambient models against it. Throws Error or Cancelled.
    Verdict judgeView() const;
    void apply(const AmbientFit& fit);

    WindowShell& m_shell;
    Document& m_document;
    Viewport& m_viewport;
};

} // namespace chiaro
