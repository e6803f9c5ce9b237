#pragma once

#include "model/document/document.h"

namespace chiaro {

/// Why the picture is not what the user expects, and what would mend it: an edit, or else an action.
struct Advice {
    QString text{};   ///< Empty if all is well.
    QString remedy{}; ///< The button's text, and the undo step's.
    SceneEdit edit{};
    QString actionId{};
};

Advice adviceFor(const Scene& scene, bool comparing);

/// That some lights are solo, which is easy to forget and is saved with the document.
Advice soloAdvice(const Scene& scene);

} // namespace chiaro
