#pragma once

#include "model/scene/scene.h"
#include "viewport/canvas/context_reset_handler.h"
#include "viewport/render/renderer.h"

#include <QOpenGLWidget>
#include <QSurfaceFormat>
#include <QTimer>

#include <functional>
#include <memory>
#include <optional>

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
    /// The camera is kept within the limits of a document, since it is saved as the view.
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

    /// Tries again to draw after failed(), without waiting for a change.
    void retry();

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
    /// Drawing has stopped. It is tried again when there is something else to draw.
    void failed(const QString& message);
    /// A picture has been drawn after failed().
    void recovered();

protected:
    void initializeGL() override;
    void paintGL() override;

private:
    struct Inputs {
        Scene scene;
        Camera camera;
        Presentation presentation;
        QSize size;

        bool operator==(const Inputs&) const = default;
    };

    Inputs inputs() const { return {m_scene, m_camera, m_presentation, size()}; }
    void startRenderer();
    void reportFailuresOf(const std::function<void()>& work);
    void fail(const QString& message);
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
    bool m_hasFailed = false;
    /// What could not be drawn. It is empty while the renderer runs, and once another try has been asked for.
    std::optional<Inputs> m_failedInputs;
    QTimer m_retryPause;
    bool m_settled = false;
    std::int64_t m_revision = 0;
    std::vector<TracedSamples> m_tracedSamples;
    std::vector<QImage> m_sideImages; ///< These are read back on first use.
};

} // namespace chiaro
