#pragma once

#include "model/document/selection.h"
#include "tests/tools/room.h"
#include "viewport/tools/input/interaction.h"

namespace chiaro::testing {

/// The tools at work on room(), with no window.
struct Rig {
    explicit Rig(float scale = 1, ViewLayout layout = ViewLayout::Single)
    {
        document.reset(room(scale));
        tools.rays().current();
        tools.setViewState({scene().cameras[0], {layout}, {layout == ViewLayout::SideBySide ? 1601 : 800, 600}});
    }

    const Scene& scene() const { return document.scene(); }
    const Camera& camera() const { return tools.viewState().camera; }
    Projector view() const { return tools.viewState().projector(); }
    QPointF iconOf(int row) const { return iconPixel(scene().lights[row], view()).value_or(QPointF()); }
    QPointF pixelOf(const glm::vec3& point) const { return view().pixelOf(point).value_or(QPointF()); }

    const Handle* handle(HandleId id) const
    {
        const auto found = std::ranges::find(tools.handles(), id, &Handle::id);
        return found != tools.handles().end() ? &*found : nullptr;
    }

    /// The middle of its last shape if that is a knob, or else of its first.
    QPointF gripOf(HandleId id) const
    {
        const Handle* found = handle(id);
        if (!found)
            return {};
        const bool endsInKnob = id > HandleId::Middle && found->shapes.back().isFilled();
        return (endsInKnob ? found->shapes.back() : found->shapes.front()).points.boundingRect().center();
    }

    void lookFrom(const glm::vec3& eye, const glm::vec3& target)
    {
        tools.setViewState({{"", eye, target}, {}, {800, 600}});
    }

    /// Adds the light and selects it, and leaves nothing to undo.
    const Light& adopt(const Light& light)
    {
        Scene grown = scene();
        grown.lights.push_back(light);
        grown.lights.back().name = QString("Light %1").arg(grown.lights.size());
        assignIds(grown);
        document.reset(grown);
        tools.rays().current();
        document.selection().selectLights({int(grown.lights.size()) - 1});
        return scene().lights.back();
    }

    void click(QPointF position, Qt::KeyboardModifiers modifiers = {}) { drag(position, position, modifiers); }

    void hold(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton)
    {
        tools.press(from, button, modifiers);
        tools.move((from + to) / 2, modifiers);
        tools.move(to, modifiers);
    }

    void drag(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton)
    {
        hold(from, to, modifiers, button);
        tools.release(button);
    }

    Document document;
    Interaction tools{document};
};

} // namespace chiaro::testing
