#pragma once

#include "model/scene/scene.h"
#include "viewport/canvas/context_reset_handler.h"
#include "viewport/render/renderer.h"

#include <QOpenGLWidget>
#include <QSurfaceFormat>
#include <QTimer>

#include <functional>
#include <memory>

namespace chiaro {

/// Shows a scene through a camera and refines the picture while nothing changes. It handles no input.
///
/// Call update() after the scene changes; the renderer works out what is stale.
class SceneCanvas : public QOpenGLWidget {
    Q_OBJECT

public:
    /// `scene` must outlive the canvas.
    explicit SceneCanvas(const Scene& scene, QWidget* parent = nullptr);
    ~SceneCanvas() override;

    /// The format that every context used by the renderer must have.
    static QSurfaceFormat requiredFormat();

    const Camera& camera() const { return m_camera; }
    void setCamera(const Camera& camera);

    const Presentation& presentation() const { return m_presentation; }
    void setPresentation(const Presentation& presentation);

    /// Whether the last paint showed the final, anti-aliased picture.
    bool isSettled() const { return m_settled; }
    RenderStatistics statistics() const;
    /// See Renderer::meteredColors().
    std::vector<glm::vec3> meteredColors();
    /// The sample counts of each pane, as last painted.
    const std::vector<TracedSamples>& tracedSamples() const { return m_tracedSamples; }
    /// See Renderer::sideImages(). It is empty before the first paint, and must not be called during a paint.
    const std::vector<QImage>& sideImages();

signals:
    /// The camera or the presentation has changed.
    void viewChanged();
    /// This is emitted during the paint, once the picture is in the framebuffer.
    void painted();
    /// These two are emitted after the paint. Dragging the wipe changes neither side's picture, so it emits neither.
    void sidesChanged();
    void tracedSamplesChanged();
    /// Reports the progress towards the final picture, from 0 to 1.
    void progressChanged(float fraction);
    /// The renderer cannot run, and the canvas stays blank.
    void failed(const QString& message);

protected:
    void initializeGL() override;
    void paintGL() override;

private:
    void refine();
    void releaseRenderer();
    void withRenderer(const std::function<void(Renderer&)>& work);

    const Scene& m_scene;
    Camera m_camera;
    Presentation m_presentation;
    ContextResetHandler m_resetHandler{*this};
    std::unique_ptr<Renderer> m_renderer;
    QMetaObject::Connection m_contextWatch;
    QTimer m_refineTimer;
    bool m_settled = false;
    std::int64_t m_revision = 0;
    std::vector<TracedSamples> m_tracedSamples;
    std::vector<QImage> m_sideImages; ///< These are read back on first use.
};

} // namespace chiaro
