#include "viewport/canvas/scene_canvas.h"

#include "model/base/error.h"
#include "model/scene/valid_camera.h"

#include <QOpenGLContext>

namespace chiaro {
namespace {

// This is longer than the gap between two mouse moves, so that refining does not slow down a drag.
constexpr int pauseBeforeRefiningMs = 120;
constexpr int tracerPollMs = 40;
// Starting a renderer compiles shaders, so a drag must not do it at every step.
constexpr int pauseAfterFailureMs = 500;

} // namespace

SceneCanvas::SceneCanvas(const Scene& scene, QWidget* parent) : QOpenGLWidget(parent), m_scene(scene)
{
    setFormat(requiredFormat());
    // Every paint fills the framebuffer, so Qt need not clear it first.
    setUpdateBehavior(PartialUpdate);
    m_refineTimer.setSingleShot(true);
    connect(&m_refineTimer, &QTimer::timeout, this, &SceneCanvas::refine);
    m_retryPause.setSingleShot(true);
    connect(&m_retryPause, &QTimer::timeout, this, [this] { update(); });
}

SceneCanvas::~SceneCanvas()
{
    releaseRenderer();
}

QSurfaceFormat SceneCanvas::requiredFormat()
{
    QSurfaceFormat format;
    format.setOptions(QSurfaceFormat::defaultFormat().options());
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

void SceneCanvas::setCamera(const Camera& camera)
{
    const Camera valid = nearestValid(camera);
    if (std::exchange(m_camera, valid) == valid)
        return;
    update();
    emit viewChanged();
}

void SceneCanvas::setPresentation(const Presentation& presentation)
{
    if (std::exchange(m_presentation, presentation) == presentation)
        return;
    update();
    emit viewChanged();
}

RenderStatistics SceneCanvas::statistics() const
{
    return m_renderer ? m_renderer->statistics() : RenderStatistics();
}

std::vector<glm::vec3> SceneCanvas::meteredColors()
{
    std::vector<glm::vec3> colors;
    withRenderer([&](Renderer& renderer) { colors = renderer.meteredColors(); });
    return colors;
}

const std::vector<QImage>& SceneCanvas::sideImages()
{
    if (m_sideImages.empty()) {
        withRenderer([this](Renderer& renderer) { m_sideImages = renderer.sideImages(); });
    }
    return m_sideImages;
}

void SceneCanvas::retry()
{
    m_failedInputs.reset();
    m_retryPause.stop();
    update();
}

// Qt calls this again, with a new context, when the widget moves to another window and after a reset.
void SceneCanvas::initializeGL()
{
    m_contextWatch = connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &SceneCanvas::releaseRenderer);
    startRenderer();
}

void SceneCanvas::startRenderer()
{
    reportFailuresOf([this] {
        const auto version = context()->format().version();
        if (version < requiredFormat().version())
            throw Error(tr("Chiaro needs OpenGL 3.3, and the graphics driver offers only %1.%2.")
                            .arg(version.first)
                            .arg(version.second));
        if (m_resetHandler.keepsHappening())
            throw Error(
                tr("The graphics driver keeps resetting, so drawing has stopped. Save, and start Chiaro again."));
        m_renderer = std::make_unique<Renderer>();
        m_failedInputs.reset();
    });
}

void SceneCanvas::paintGL()
{
    if (!m_renderer && !m_retryPause.isActive() && !m_resetHandler.isLost() && m_failedInputs != inputs())
        startRenderer();
    withRenderer([this](Renderer& renderer) {
        const bool hasShaded = renderer.draw(m_scene, m_camera, m_presentation, size() * devicePixelRatio(),
                                             defaultFramebufferObject(), DrawMode::Interactive);
        m_settled = renderer.isSettled();
        if (hasShaded)
            m_refineTimer.start(renderer.isIncomplete() ? 0 : pauseBeforeRefiningMs);
        if (std::exchange(m_revision, renderer.revision()) != renderer.revision()) {
            m_sideImages.clear();
            QMetaObject::invokeMethod(this, &SceneCanvas::sidesChanged, Qt::QueuedConnection);
        }
        if (const auto samples = renderer.tracedSamples(); std::exchange(m_tracedSamples, samples) != samples)
            QMetaObject::invokeMethod(this, &SceneCanvas::tracedSamplesChanged, Qt::QueuedConnection);
        emit progressChanged(renderer.progress());
        emit painted();
        if (std::exchange(m_hasFailed, false))
            emit recovered();
    });
}

void SceneCanvas::refine()
{
    withRenderer([this](Renderer& renderer) {
        if (renderer.refine() || renderer.isSettled())
            update();
        if (!renderer.isSettled()) {
            // The delay is not 0, so that waiting input is handled before the next slice of work.
            m_refineTimer.start(renderer.isWaiting() ? tracerPollMs : 1);
            emit progressChanged(renderer.progress());
        }
    });
}

void SceneCanvas::withRenderer(const std::function<void(Renderer&)>& work)
{
    reportFailuresOf([&] {
        if (!m_resetHandler.isLost() && m_renderer)
            work(*m_renderer);
        m_resetHandler.isLost(); // The work itself may have caused a reset.
    });
}

void SceneCanvas::reportFailuresOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        fail(error.message());
    } catch (const std::bad_alloc&) {
        fail(tr("There is not enough memory to draw the scene."));
    }
}

void SceneCanvas::fail(const QString& message)
{
    m_renderer.reset();
    m_refineTimer.stop();
    m_settled = false;
    m_revision = 0;
    if (m_resetHandler.isLost())
        return; // A new context follows, with a new renderer.
    m_hasFailed = true;
    m_retryPause.start(pauseAfterFailureMs);
    m_failedInputs = inputs();
    emit failed(message);
}

void SceneCanvas::releaseRenderer()
{
    disconnect(m_contextWatch);
    m_refineTimer.stop();
    m_settled = false;
    m_revision = 0;
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

} // namespace chiaro
