#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace chiaro {

/// What the mouse does, and the keys that belong to no command, for the Keyboard Shortcuts dialog.
struct GestureList {
    Q_DECLARE_TR_FUNCTIONS(GestureList)

public:
    /// Each entry holds a name, the gesture and a description.
    static QList<QStringList> inPicture()
    {
        return {
            {tr("Orbit"), tr("Drag"), tr("Turn about the surface under the pointer. With Alt, it starts anywhere.")},
            {tr("Pan"), tr("Middle drag, Shift+drag"), tr("Slide the view. Shift+scroll does the same.")},
            {tr("Zoom"), tr("Scroll, pinch"), tr("Move towards the pointer.")},
            {tr("Look Around"), tr("Right drag"), tr("Turn the camera where it stands.")},
            {tr("Fly"), tr("Right button+WASD"), tr("Q goes down and E up. Shift is faster; scroll sets the speed.")},
            {tr("Select"), tr("Click"), tr("Select a light or an object. Shift adds or removes a light.")},
            {tr("Select in a Box"), tr("Ctrl+drag"), tr("Select the lights in a box. Shift adds them.")},
            {tr("Move Lights"), tr("Drag an icon"), tr("Move them across the picture, or aim a directional light.")},
            {tr("Switch Snapping"), tr("Ctrl while dragging"), tr("Do the opposite of the Snap setting.")},
            {tr("Change Distance"), tr("Scroll while placing"), tr("Bring the light nearer or take it further.")},
            {tr("Link a Whole Object"), tr("Shift+click while linking"), tr("A plain click links only the part.")},
            {tr("Cancel"), tr("Esc"), tr("Take back a drag under way, or leave the tool.")},
        };
    }

    static QList<QStringList> inFields()
    {
        return {
            {tr("Change by Eye"), tr("Drag sideways"), tr("Change a number. Shift is ten times finer.")},
            {tr("Nudge"), tr("Up, Down"), tr("Change the number in small steps.")},
            {tr("Change Each"), tr("Type *2, /2, +=1, -=1"), tr("Change each selected light from its own value.")},
            {tr("Cancel"), tr("Esc"), tr("Take back a drag or typing.")},
        };
    }
};

} // namespace chiaro
