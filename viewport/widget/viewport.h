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
    /// Into the room behind the pointer, else behind the middle of the picture. False if there is none.
    bool stepInside();

    /// A new, unnamed light just off the surface under the pointer or in view, aimed at it, at a useful brightness.
    Light placedLight(LightType type) const;
    /// Key, fill and rim lights for the selected object or parts. Throws Error.
    std::vector<Light> placedRig() const;
    /// None over the background, or while the pointer is elsewhere.
    std::optional<Hit> pointedSurface() const;
    std::optional<Hit> surfaceAt(QPointF position) const;
    /// A new, unnamed object that stands on a surface in view, at a size that suits the view.
    Object placedObject(Shape shape) const;

    /// Light icons, guides and handles. The labels of a comparison always show.
    void setOverlaysVisible(bool visible);

    SceneRays& rays();
    /// For a tool that takes the pointer itself.
    void setCrossHairs(bool shown);

    ToolMode toolMode() const;
    void setToolMode(ToolMode mode);
    void setSnapping(bool snapping);

    /// Through the one selected light, which then moves with the camera. Setting the camera ends it.
    void setLookingThroughLight(bool looking);
    bool isLookingThroughLight() const;

    /// Shows all of A, then all of B, in the same place.
    void flipSides();

signals:
    /// The viewport changed its own presentation: the wipe was dragged or the sides were flipped.
    void presentationChanged();
    /// The tool mode, or whether it looks through a light.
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
    void giveStage();
    void takeStage();
    void showSketch();

    Document& m_document;
    std::unique_ptr<Interaction> m_interaction;
    std::unique_ptr<Pilot> m_pilot;
    Overlay* m_overlay;
    bool m_crossHairs = false;
    /// Set while the camera was chosen for a size that the window has yet to lay out.
    std::optional<Camera> m_provisionalCamera;
};

} // namespace chiaro
