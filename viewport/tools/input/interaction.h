#pragma once

#include "viewport/layout/view_state.h"
#include "viewport/tools/handles/handle.h"
#include "viewport/tools/input/placer.h"
#include "viewport/tools/light_icons.h"
#include "viewport/tools/scene_rays.h"
#include "viewport/tools/tool_mode.h"

namespace chiaro {

class FlyDrag;

/// What lies under the pointer, or is being dragged.
struct PointerTarget {
    enum class Kind { Scene, Light, Handle, Wipe };

    Kind kind = Kind::Scene;
    int index = 0; ///< This is a light's row or a HandleId.

    bool operator==(const PointerTarget&) const = default;
};

/// Everything that the tools draw over the picture. Icons and shapes are in the picture's pixels, and show in every
/// pane.
struct OverlayContent {
    std::vector<LightIcon> icons;
    OverlayShapes shapes;
    PointerTarget target;
    /// Plain text to show beside `captionAt`, which is a position in the viewport.
    QString caption;
    QPointF captionAt;
    QString hint{}; ///< Plain text that says what to do next.
};

/// Turns pointer and key input into selection, edits and camera moves, and says what to draw for them. It does not
/// depend on widgets. A `position` is relative to the viewport, and a `pixel` to one pane's picture.
class Interaction : public QObject {
    Q_OBJECT

public:
    explicit Interaction(Document& document);
    ~Interaction() override;

    const ViewState& viewState() const { return m_viewState; }
    void setViewState(const ViewState& viewState);

    /// Hidden icons and handles cannot be picked either.
    void setOverlaysVisible(bool visible);

    /// While this is set, every press moves the camera, and nothing is drawn or picked.
    void setNavigatingOnly(bool only);

    ToolMode mode() const { return m_mode; }
    void setMode(ToolMode mode);
    /// Holding Ctrl during a drag inverts this setting.
    void setSnapping(bool snapping) { m_snapping = snapping; }

    const Handles& handles() const { return m_handles; }
    SceneRays& rays() { return m_rays; }
    OverlayContent overlayContent() const;
    /// The pixel under the pointer, or no value while the pointer is outside the viewport.
    std::optional<QPointF> pointedPixel() const;
    /// Whether a press would place the selected light.
    bool isReadyToPlace() const { return !m_navigatingOnly && m_placer.isReady(); }

    void press(QPointF position, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void move(QPointF position, Qt::KeyboardModifiers modifiers);
    void release(Qt::MouseButton button);
    void leave();

    /// This is true from a press until its release. Meanwhile, all keys go to the gesture.
    bool isPressed() const { return m_press.has_value(); }
    void setKeyDown(int key, bool down);
    /// Ends the current drag and reverts whatever it has changed.
    void cancel();
    /// Ends the current drag and keeps its changes.
    void finish();
    /// Goes back one step in a placing tool, or leaves the tool. Returns false if no placing tool is active.
    bool backOut();

    /// Zooms towards the surface at `position` by notches of a wheel. During a drag, the drag receives the wheel
    /// instead.
    void zoom(QPointF position, float notches);
    void pan(QPointF position, QPointF pixels);
    void moveCamera(const Camera& camera);

signals:
    /// A tool moved the camera or the wipe.
    void viewStateChanged();
    void overlayChanged();
    void modeChanged();
    void pressBegan();
    /// This is emitted after the gesture's changes have been committed or reverted.
    void pressEnded();

private:
    struct Press {
        QPointF position;
        Qt::MouseButton button;
        Qt::KeyboardModifiers modifiers;
        ViewState viewState;

        QPointF pixelOf(QPointF other) const { return other - viewState.pictureOrigin(position); }
    };

    void refresh();
    void retarget();
    PointerTarget targetAt(QPointF position) const;
    void click(const Press& press);
    std::unique_ptr<Drag> beginDrag(const Press& press);
    std::unique_ptr<Drag> beginCameraDrag(const Press& press);
    FlyDrag* flight() const;
    void endPress();
    void changeViewState(const ViewState& viewState);

    Document& m_document;
    SceneRays m_rays;
    Placer m_placer;
    ViewState m_viewState;
    bool m_overlaysVisible = true;
    bool m_navigatingOnly = false;
    ToolMode m_mode = initialToolMode;
    ToolMode m_modeBeforePlacing = initialToolMode;
    bool m_snapping = false;
    LightIcons m_icons;
    OverlayShapes m_guides;
    Handles m_handles;

    std::optional<QPointF> m_pointer;
    PointerTarget m_target;
    QPointF m_targetFoundAt;
    std::optional<Press> m_press;
    std::unique_ptr<Drag> m_drag;
};

} // namespace chiaro
