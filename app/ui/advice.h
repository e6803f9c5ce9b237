#pragma once

#include "model/document/document.h"

class QAction;

namespace chiaro {

/// Says why the picture is not what the user expects. Its remedy is an edit or an action.
struct Advice {
    QString text{};   ///< Empty if all is well.
    QString remedy{}; ///< The text of the button, and of the undo step.
    SceneEdit edit{};
    QAction* action = nullptr;
};

/// The commands that advice may offer as its remedy.
struct AdviceActions {
    QAction* importModel;
    QAction* addLight;
};

Advice adviceFor(const Scene& scene, bool comparing, const AdviceActions& actions);
/// Warns that some lights are solo, which is easy to forget and is saved with the document.
Advice soloAdvice(const Scene& scene);

} // namespace chiaro
