#pragma once

#include "model/document/document.h"
#include "model/document/selection.h"
#include "viewport/canvas/scene_canvas.h"

#include <utility>

namespace chiaro {

// Like onLookChange(), each of these calls `refresh` at once and then after each change, as long as `context` lives.

inline void onSceneChange(const Document& document, const QObject* context, const std::function<void()>& refresh)
{
    QObject::connect(&document, &Document::changed, context, refresh);
    QObject::connect(&document, &Document::wasReset, context, refresh);
    refresh();
}

inline void onSelectionChange(const Document& document, const QObject* context, const std::function<void()>& refresh)
{
    QObject::connect(&document.selection(), &Selection::changed, context, refresh);
    refresh();
}

/// The layout is whether the canvas shows one picture, two side by side, a wipe, and so on.
inline void onLayoutChange(const SceneCanvas& canvas, const QObject* context, const std::function<void()>& refresh)
{
    QObject::connect(&canvas, &SceneCanvas::viewChanged, context,
                     [&canvas, refresh, last = canvas.presentation().layout]() mutable {
                         const ViewLayout layout = canvas.presentation().layout;
                         if (std::exchange(last, layout) != layout)
                             refresh();
                     });
    refresh();
}

} // namespace chiaro
