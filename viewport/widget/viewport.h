#pragma once

#include "viewport/canvas/scene_canvas.h"
#include "viewport/tools/tool_mode.h"

namespace chiaro {

class Document;
class Interaction;
class Overlay;
class Pilot;
class SceneRays;
struct Hit;

/// The editor's view of a document: the canvas, with navigation, selection, handles and the overlays that show them.
class Viewport : public SceneCanvas {
    Q_OBJECT

public:
    /// `document` must outlive the viewport.
    explicit Viewport(Document& document, QWidget* parent = nullptr);
    ~Viewport() override;

    /// With nothing selected, frames everything.
    void frameSelection();
    void frameAll();
    /// Moves the camera into the room behind the pointer, or else behind the middle of the picture. Returns false if
    /// there is no such room.
    bool stepInside();

    /// A new, unnamed light just off the surface under the pointer or in view, aimed at it, at a useful brightness.
    Light placedLight(LightType type) const;
    /// Key, fill and rim lights for the selected object or parts. Throws Error.
    std::vector<Light> placedRig() const;
    /// These two return no value over the background. The first also returns none while the pointer is elsewhere.
    std::optional<Hit> pointedSurface() const;
    std::optional<Hit> surfaceAt(QPointF position) const;
    /// A new, unnamed object that stands on a surface in view, at a size that suits the view.
    Object placedObject(Shape shape) const;

    /// Shows or hides light icons, guides and handles. The labels of a comparison always show.
    void setOverlaysVisible(bool visible);

    SceneRays& rays();
    /// Shows a cross-hair cursor, for a tool that handles the pointer itself.
    void setCrossHairs(bool shown);

    ToolMode toolMode() const;
    void setToolMode(ToolMode mode);
    void setSnapping(bool snapping);

    /// Looks through the one selected light, which then moves with the camera. Calling setCamera() ends this.
    void setLookingThroughLight(bool looking);
    bool isLookingThroughLight() const;

    /// Switches between showing all of A and all of B, by moving the wipe from end to end.
    void flipSides();

signals:
    /// The tool mode or isLookingThroughLight() has changed.
    void toolChanged();

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    bool takeKey(QEvent* event);
    bool backOut();
    void takeOpeningCamera();
    void pushViewState();
    void pullViewState();
    void updateOverlay();

    Document& m_document;
    std::unique_ptr<Interaction> m_interaction;
    std::unique_ptr<Pilot> m_pilot;
    Overlay* m_overlay;
    bool m_crossHairs = false;
    /// This is set if the camera was framed before the window was laid out, so that it can be framed again when shown.
    std::optional<Camera> m_provisionalCamera;
};

} // namespace chiaro
