#pragma once

#include "viewport/layout/view_state.h"
#include "viewport/tools/handle.h"
#include "viewport/tools/light_icons.h"
#include "viewport/tools/placer.h"
#include "viewport/tools/scene_rays.h"
#include "viewport/tools/tool_mode.h"

namespace chiaro {

class FlyDrag;

/// What lies under the pointer, or is being dragged.
struct PointerTarget {
    enum class Kind { Scene, Light, Handle, Wipe };

    Kind kind = Kind::Scene;
    int index = 0; ///< A light's row, or a HandleId.

    bool operator==(const PointerTarget&) const = default;
};

/// What the tools show over the picture. Icons and marks are in the picture's pixels, and show in every pane.
struct Sketch {
    std::vector<LightIcon> icons;
    Marks marks;
    PointerTarget target;
    QString caption; ///< Plain text to show by `captionAt`, a position on the viewState.
    QPointF captionAt;
    QString hint{}; ///< Plain text that says what to do next.
};

/// Turns pointer and key input into selection, edits and camera moves, and says what to draw for them. It knows no
/// widgets. Positions are those of the ViewState.
class Interaction : public QObject {
    Q_OBJECT

public:
    explicit Interaction(Document& document);
    ~Interaction() override;

    const ViewState& viewState() const { return m_viewState; }
    void setViewState(const ViewState& viewState);

    /// What is not shown cannot be picked either.
    void setOverlaysVisible(bool visible);

    /// Every press moves the camera, and nothing is drawn or picked.
    void setNavigatingOnly(bool only);

    ToolMode mode() const { return m_mode; }
    void setMode(ToolMode mode);
    /// Holding Ctrl during a drag does the opposite.
    void setSnapping(bool snapping) { m_snapping = snapping; }

    const Handles& handles() const { return m_handles; }
    SceneRays& rays() { return m_rays; }
    Sketch sketch() const;
    /// In the picture; none while the pointer is elsewhere.
    std::optional<QPointF> pointedPixel() const;
    /// Whether a press would place the selected light.
    bool isReadyToPlace() const { return !m_navigatingOnly && m_placer.isReady(); }

    void press(QPointF position, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void move(QPointF position, Qt::KeyboardModifiers modifiers);
    void release(Qt::MouseButton button);
    void leave();

    /// From a press to its release. The keyboard belongs to the gesture meanwhile.
    bool isPressed() const { return m_press.has_value(); }
    void setKeyDown(int key, bool down);
    /// Puts back whatever the drag under way has changed.
    void cancel();
    /// Ends the drag under way where it is.
    void finish();
    /// Takes one step back out of a placing tool, and says whether there was one to take.
    bool backOut();

    /// Towards what is at `position`, by notches of a wheel. During a drag, that gets the turn instead.
    void zoom(QPointF position, float notches);
    void pan(QPointF position, QPointF pixels);
    void moveCamera(const Camera& camera);

signals:
    /// A tool moved the camera or the wipe.
    void viewStateChanged();
    void sketchChanged();
    void modeChanged();
    void pressBegan();
    /// After all that the gesture did, or undid.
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
    Marks m_guides;
    Handles m_handles;

    std::optional<QPointF> m_pointer;
    PointerTarget m_target;
    QPointF m_targetFoundAt;
    std::optional<Press> m_press;
    std::unique_ptr<Drag> m_drag;
};

} // namespace chiaro
