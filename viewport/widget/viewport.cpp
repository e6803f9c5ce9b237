#include "viewport/widget/viewport.h"

#include "model/document/selection.h"
#include "model/placement/placement.h"
#include "model/placement/three_point_rig.h"
#include "viewport/tools/input/indoors.h"
#include "viewport/tools/input/interaction.h"
#include "viewport/tools/input/navigation.h"
#include "viewport/tools/input/pilot.h"
#include "viewport/tools/selected_items.h"
#include "viewport/widget/overlay.h"

#include <QGuiApplication>
#include <QMouseEvent>

namespace chiaro {
namespace {

Qt::CursorShape cursorFor(const PointerTarget& target, bool places)
{
    if (places && target.kind == PointerTarget::Kind::Scene)
        return Qt::CrossCursor;
    if (target.kind == PointerTarget::Kind::Wipe)
        return Qt::SplitHCursor;
    return target.kind == PointerTarget::Kind::Scene ? Qt::ArrowCursor : Qt::PointingHandCursor;
}

} // namespace

Viewport::Viewport(Document& document, QWidget* parent)
    : SceneCanvas(document.scene(), parent), m_document(document),
      m_interaction(std::make_unique<Interaction>(document)),
      m_pilot(std::make_unique<Pilot>(document, *m_interaction)), m_overlay(new Overlay(this))
{
    setAccessibleName(tr("Viewport"));
    setStatusTip(tr("Drag to orbit, Shift+drag to pan, scroll to zoom. Hold the right button and use WASD to fly. J "
                    "steps inside."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    // The right button is used for flying.
    setContextMenuPolicy(Qt::PreventContextMenu);

    connect(this, &SceneCanvas::viewChanged, this, &Viewport::pushViewState);
    connect(this, &SceneCanvas::tracedSamplesChanged, this, &Viewport::updateOverlay);
    connect(m_interaction.get(), &Interaction::viewStateChanged, this, &Viewport::pullViewState);
    connect(m_interaction.get(), &Interaction::overlayChanged, this, &Viewport::updateOverlay);
    connect(m_interaction.get(), &Interaction::modeChanged, this, &Viewport::toolChanged);
    connect(m_pilot.get(), &Pilot::activeChanged, this, &Viewport::toolChanged);
    connect(&m_interaction->rays(), &SceneRays::waitingChanged, this, [](bool waiting) {
        if (waiting)
            QGuiApplication::setOverrideCursor(Qt::WaitCursor);
        else
            QGuiApplication::restoreOverrideCursor();
    });
    connect(&document, &Document::wasReset, this, [this] {
        takeOpeningCamera();
        update();
    });
    connect(&document, &Document::changed, this, [this](const SceneChange& change) {
        update();
        if (change.look)
            updateOverlay();
    });
    takeOpeningCamera();
}

Viewport::~Viewport()
{
    m_document.disconnect(this);
    m_interaction->disconnect(this);
}

void Viewport::frameSelection()
{
    m_pilot->end();
    const Scene& scene = m_document.scene();
    const SelectedItems subject(m_document);
    const Projector view = m_interaction->viewState().projector();
    const RayScene& rays = m_interaction->rays().current();
    setCamera(subject.object
                  ? framedOnObject(view, scene.objects[*subject.object], rays, m_document.selection().parts())
                  : framedOnLights(view, scene, subject.lights, rays));
}

void Viewport::frameAll()
{
    m_pilot->end();
    setCamera(framedOnScene(m_interaction->viewState().projector(), m_document.scene()));
}

bool Viewport::stepInside()
{
    m_pilot->end();
    const Projector view = m_interaction->viewState().projector();
    const RayScene& rays = m_interaction->rays().current();
    std::optional<Camera> inside = steppedInside(view, m_interaction->pointedPixel().value_or(view.center()), rays);
    if (!inside)
        inside = steppedInside(view, view.center(), rays);
    if (inside)
        setCamera(*inside);
    return inside.has_value();
}

Light Viewport::placedLight(LightType type) const
{
    return placeLight(type, m_document.scene(), m_interaction->rays().current(), m_interaction->viewState().projector(),
                      m_interaction->pointedPixel());
}

std::vector<Light> Viewport::placedRig() const
{
    const Selection& selection = m_document.selection();
    const std::optional<int> row = selection.object();
    return row ? threePointRig(m_document.scene(), *row, selection.parts(), m_interaction->rays().current(),
                               m_interaction->viewState().projector())
               : std::vector<Light>();
}

std::optional<Hit> Viewport::pointedSurface() const
{
    const std::optional<QPointF> pixel = m_interaction->pointedPixel();
    return pixel ? m_interaction->rays().current().firstSeen(m_interaction->viewState().projector().rayAt(*pixel))
                 : std::nullopt;
}

std::optional<Hit> Viewport::surfaceAt(QPointF position) const
{
    const ViewState& viewState = m_interaction->viewState();
    return m_interaction->rays().current().firstSeen(viewState.projector().rayAt(viewState.pixelAt(position)));
}

Object Viewport::placedObject(Shape shape) const
{
    return placeObject(shape, m_interaction->rays().current(), m_interaction->viewState().projector());
}

void Viewport::setOverlaysVisible(bool visible)
{
    m_interaction->setOverlaysVisible(visible);
}

SceneRays& Viewport::rays()
{
    return m_interaction->rays();
}

void Viewport::setCrossHairs(bool shown)
{
    m_crossHairs = shown;
    updateOverlay();
}

ToolMode Viewport::toolMode() const
{
    return m_interaction->mode();
}

void Viewport::setToolMode(ToolMode mode)
{
    m_pilot->end();
    m_interaction->setMode(mode);
    if (isPlacing(mode))
        setFocus(); // The viewport needs the focus to receive Escape.
}

void Viewport::setLookingThroughLight(bool looking)
{
    if (looking)
        m_pilot->begin();
    else
        m_pilot->end();
    // A switch that asked in vain must go back.
    if (looking != m_pilot->isActive())
        emit toolChanged();
    setFocus();
}

bool Viewport::isLookingThroughLight() const
{
    return m_pilot->isActive();
}

void Viewport::setSnapping(bool snapping)
{
    m_interaction->setSnapping(snapping);
}

void Viewport::flipSides()
{
    Presentation flipped = presentation();
    flipped.wipe = flipped.layout == ViewLayout::Wipe && flipped.wipe == 1 ? 0 : 1;
    flipped.layout = ViewLayout::Wipe;
    setPresentation(flipped);
}

bool Viewport::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (takeKey(event))
            return true;
        break;
    case QEvent::NativeGesture:
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture) {
            m_interaction->zoom(pinch->position(), 8 * float(pinch->value()));
            return true;
        }
        break;
    case QEvent::Leave:
        m_interaction->leave();
        break;
    case QEvent::FocusOut:
        // The release of the button, and of any keys, will go elsewhere.
        m_interaction->finish();
        break;
    default:
        break;
    }
    return SceneCanvas::event(event);
}

void Viewport::resizeEvent(QResizeEvent* event)
{
    SceneCanvas::resizeEvent(event);
    pushViewState();
}

void Viewport::showEvent(QShowEvent* event)
{
    SceneCanvas::showEvent(event);
    if (m_provisionalCamera == camera())
        takeOpeningCamera();
    m_provisionalCamera.reset();
}

void Viewport::mousePressEvent(QMouseEvent* event)
{
    m_interaction->press(event->position(), event->button(), event->modifiers());
}

void Viewport::mouseMoveEvent(QMouseEvent* event)
{
    m_interaction->move(event->position(), event->modifiers());
}

void Viewport::mouseReleaseEvent(QMouseEvent* event)
{
    m_interaction->release(event->button());
}

void Viewport::wheelEvent(QWheelEvent* event)
{
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (event->modifiers() & Qt::ShiftModifier && !m_interaction->isPressed())
        m_interaction->pan(event->position(), 40 * notches);
    else if (notches.y() != 0)
        m_interaction->zoom(event->position(), float(notches.y()));
}

/// During a gesture, keys go to it rather than to the window's shortcuts.
bool Viewport::takeKey(QEvent* event)
{
    const auto* key = static_cast<QKeyEvent*>(event);
    if (!m_interaction->isPressed())
        return event->type() == QEvent::KeyPress && key->key() == Qt::Key_Escape && !key->isAutoRepeat() && backOut();
    if (event->type() != QEvent::ShortcutOverride && !key->isAutoRepeat())
        m_interaction->setKeyDown(key->key(), event->type() == QEvent::KeyPress);
    event->accept();
    return true;
}

bool Viewport::backOut()
{
    if (!m_pilot->isActive())
        return m_interaction->backOut();
    m_pilot->end();
    return true;
}

void Viewport::takeOpeningCamera()
{
    const Scene& scene = m_document.scene();
    pushViewState();
    setCamera(scene.view ? *scene.view : defaultCamera(scene, m_interaction->viewState().projector().aspect()));
    m_provisionalCamera = isVisible() ? std::nullopt : std::optional(camera());
}

void Viewport::pushViewState()
{
    if (camera() != m_interaction->viewState().camera)
        m_pilot->abandon();
    m_interaction->setViewState({camera(), presentation(), size()});
}

void Viewport::pullViewState()
{
    const ViewState viewState = m_interaction->viewState();
    if (viewState.camera != camera())
        setCamera(viewState.camera);
    if (camera() != m_interaction->viewState().camera)
        pushViewState(); // The move has run into the limits.
    if (viewState.presentation != presentation())
        setPresentation(viewState.presentation);
}

void Viewport::updateOverlay()
{
    OverlayContent content = m_interaction->overlayContent();
    if (m_pilot->isActive()) {
        content.shapes = m_pilot->shapes();
        content.hint = m_pilot->hint();
    }
    if (const Qt::CursorShape shape = cursorFor(content.target, m_crossHairs || m_interaction->isReadyToPlace());
        shape != cursor().shape())
        setCursor(shape);
    m_overlay->present(m_interaction->viewState(),
                       paneTitles(m_document.scene(), presentation().layout, tracedSamples()), std::move(content));
}

} // namespace chiaro
