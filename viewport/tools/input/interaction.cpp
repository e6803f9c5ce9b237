#include "viewport/tools/input/interaction.h"

#include "model/document/selection.h"
#include "viewport/tools/guides.h"
#include "viewport/tools/handles/light_handles.h"
#include "viewport/tools/handles/move_drags.h"
#include "viewport/tools/handles/transform_handles.h"
#include "viewport/tools/input/camera_drags.h"
#include "viewport/tools/input/indoors.h"
#include "viewport/tools/input/navigation.h"
#include "viewport/tools/selected_items.h"
#include "viewport/tools/selecting.h"

#include <algorithm>

namespace chiaro {
namespace {

/// A press that strays less than this many pixels is a click.
constexpr double minDrag = 4;
constexpr float zoomPerNotch = 1.18f;

} // namespace

Interaction::Interaction(Document& document) : m_document(document), m_rays(document), m_placer(document, m_rays)
{
    connect(&document, &Document::aboutToReset, this, &Interaction::endPress);
    connect(&document, &Document::wasReset, this, [this] {
        m_placer.forgetCaster();
        refresh();
    });
    connect(&document, &Document::changed, this, [this](const SceneChange& change) {
        // The row that was pressed may be another light by now.
        if (change.lights.changesLength() && !m_drag)
            m_press.reset();
        if (change.lights.any() || change.groups.any() || change.objects.any())
            refresh();
    });
    connect(&document.selection(), &Selection::changed, this, &Interaction::refresh);
    connect(&m_rays, &SceneRays::caughtUp, this, &Interaction::refresh);
    connect(&m_rays, &SceneRays::becameSlow, this, &Interaction::overlayChanged);
}

Interaction::~Interaction()
{
    // Ending a drag changes the document, which must not call back into this half-destroyed object.
    m_document.disconnect(this);
}

void Interaction::setViewState(const ViewState& viewState)
{
    if (std::exchange(m_viewState, viewState) != viewState)
        refresh();
}

void Interaction::setOverlaysVisible(bool visible)
{
    m_overlaysVisible = visible;
    refresh();
}

void Interaction::setNavigatingOnly(bool only)
{
    m_navigatingOnly = only;
    refresh();
}

void Interaction::setMode(ToolMode mode)
{
    finish();
    if (!isPlacing(mode))
        m_modeBeforePlacing = mode;
    m_mode = mode;
    m_placer.setMode(mode);
    refresh();
    emit modeChanged();
}

OverlayContent Interaction::overlayContent() const
{
    OverlayContent content{m_icons.icons(), m_guides, m_target, {}, m_targetFoundAt};
    if (m_target.kind == PointerTarget::Kind::Light) {
        const auto icon = std::ranges::find(content.icons, m_target.index, &LightIcon::row);
        if (icon != content.icons.end()) {
            icon->hot = true;
            content.caption = m_document.scene().lights[icon->row].name;
        }
    }
    // The first handle wins a tie, so it is drawn on top.
    for (std::size_t left = m_handles.size(); left > 0; --left) {
        const Handle& handle = m_handles[left - 1];
        const bool isHot = m_target == PointerTarget{PointerTarget::Kind::Handle, int(handle.id)};
        for (const OverlayShape& shape : handle.shapes)
            content.shapes.push_back({shape.points, shape.style, isHot ? ColorRole::Hot : shape.colorRole});
        if (isHot)
            content.caption = handle.caption;
    }
    if (m_drag) {
        std::ranges::move(m_drag->shapes(), std::back_inserter(content.shapes));
        content.caption = m_drag->readout();
        content.captionAt = m_pointer.value_or(QPointF());
    }
    if (!m_navigatingOnly) {
        std::ranges::move(m_placer.shapes(m_viewState.projector()), std::back_inserter(content.shapes));
        content.hint = m_rays.isSlow() ? tr("Preparing surfaces for picking…") : m_placer.hint();
    }
    return content;
}

std::optional<QPointF> Interaction::pointedPixel() const
{
    return m_pointer ? std::optional(m_viewState.pixelAt(*m_pointer)) : std::nullopt;
}

void Interaction::press(QPointF position, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    if (m_press || !(button & (Qt::LeftButton | Qt::MiddleButton | Qt::RightButton)))
        return;
    m_pointer = position;
    m_target = button == Qt::LeftButton && !(modifiers & Qt::AltModifier) ? targetAt(position) : PointerTarget();
    m_targetFoundAt = position;
    const Press press{position, button, modifiers, m_viewState};
    emit pressBegan();
    m_press = press;
    if (button != Qt::LeftButton) {
        m_drag = beginCameraDrag(press);
    } else if (isReadyToPlace() && m_target.kind == PointerTarget::Kind::Scene && !modifiers) {
        m_drag = m_placer.press(m_viewState.projector(), press.pixelOf(position));
        m_drag->moveTo({press.pixelOf(position)});
    }
    setKeyDown(Qt::Key_Shift, modifiers.testFlag(Qt::ShiftModifier));
    emit overlayChanged();
}

void Interaction::move(QPointF position, Qt::KeyboardModifiers modifiers)
{
    m_pointer = position;
    if (!m_press) {
        retarget();
        return;
    }
    const Press press = *m_press;
    if (!m_drag && (position - press.position).manhattanLength() >= minDrag)
        m_drag = beginDrag(press);
    if (m_drag) {
        m_drag->moveTo({press.pixelOf(position), m_snapping != modifiers.testFlag(Qt::ControlModifier)});
        emit overlayChanged();
    }
}

void Interaction::release(Qt::MouseButton button)
{
    if (!m_press || m_press->button != button)
        return;
    if (!m_drag && !m_navigatingOnly)
        click(Press(*m_press));
    finish();
}

void Interaction::leave()
{
    m_pointer.reset();
    retarget();
}

void Interaction::setKeyDown(int key, bool down)
{
    if (key == Qt::Key_Escape && down)
        cancel();
    else if (FlyDrag* fly = flight())
        fly->setKeyDown(key, down);
}

void Interaction::cancel()
{
    if (!m_press)
        return;
    ViewState before = m_viewState;
    before.camera = m_press->viewState.camera;
    before.presentation.wipe = m_press->viewState.presentation.wipe;
    endPress();
    changeViewState(before);
    emit pressEnded();
}

void Interaction::finish()
{
    if (m_drag)
        m_drag->finish();
    endPress();
    emit pressEnded();
}

bool Interaction::backOut()
{
    if (!isPlacing(m_mode))
        return false;
    setMode(m_placer.forgetCaster() ? m_mode : m_modeBeforePlacing);
    return true;
}

void Interaction::zoom(QPointF position, float notches)
{
    const float factor = std::pow(zoomPerNotch, notches);
    if (m_drag) {
        m_drag->wheel(factor);
        emit overlayChanged();
    }
    if (m_press)
        return;
    const Projector view = m_viewState.projector();
    const QPointF pixel = m_viewState.pixelAt(position);
    const RayScene& rays = m_rays.currentUnlessSlow();
    const std::optional<Camera> beyond = factor > 1 ? passedThroughWall(view, pixel, rays) : std::nullopt;
    moveCamera(beyond ? *beyond : zoomed(view, anchorAt(pixel, view, rays), 1 / factor));
}

void Interaction::pan(QPointF position, QPointF pixels)
{
    if (m_press)
        return;
    const Projector view = m_viewState.projector();
    moveCamera(panned(view, anchorAt(m_viewState.pixelAt(position), view, m_rays.currentUnlessSlow()), pixels));
}

void Interaction::refresh()
{
    m_guides.clear();
    m_handles.clear();
    const auto rays = m_rays.latest();
    if (m_overlaysVisible && !m_navigatingOnly && !m_viewState.size.isEmpty()) {
        const Scene& scene = m_document.scene();
        const SelectedItems subject(m_document);
        const Projector view = m_viewState.projector();
        m_icons.update(scene, subject.lights, view, rays);
        if (std::ssize(subject.lights) <= fewLights)
            for (const int row : subject.lights)
                addLightGuides(m_guides, scene.lights, row, view, rays.get());
        if (subject.object)
            addObjectGuides(m_guides, scene.objects[*subject.object], m_document.selection().parts(), view);
        if (subject.lights.size() == 1 && !isPlacing(m_mode))
            addLightHandles(m_handles, m_document, subject.lights.front(), view, m_rays);
        addTransformHandles(m_handles, m_mode, m_document, subject, view);
    } else {
        m_icons = {};
    }
    retarget();
    emit overlayChanged();
}

void Interaction::retarget()
{
    if (m_press)
        return;
    const PointerTarget target = m_pointer ? targetAt(*m_pointer) : PointerTarget();
    if (std::exchange(m_target, target) == target)
        return;
    m_targetFoundAt = m_pointer.value_or(QPointF());
    emit overlayChanged();
}

PointerTarget Interaction::targetAt(QPointF position) const
{
    if (m_viewState.isOnWipe(position) && m_viewState.wipeGrip().contains(position))
        return {PointerTarget::Kind::Wipe};
    const QPointF pixel = m_viewState.pixelAt(position);
    const auto row = m_icons.lightAt(pixel);
    // Handles take priority over icons, except over the icon of the light that they belong to.
    const auto handle = handleAt(m_handles, pixel);
    if (handle && (!row || m_document.selection().lights() != std::vector{*row}))
        return {PointerTarget::Kind::Handle, int(*handle)};
    if (row)
        return {PointerTarget::Kind::Light, *row};
    return {m_viewState.isOnWipe(position) ? PointerTarget::Kind::Wipe : PointerTarget::Kind::Scene};
}

void Interaction::click(const Press& press)
{
    Selection& selection = m_document.selection();
    const QPointF pixel = press.pixelOf(press.position);
    const bool extends = press.modifiers & (Qt::ShiftModifier | Qt::ControlModifier);
    const auto selectLight = [&](int row) {
        if (extends)
            toggleLight(m_document, row);
        else
            selection.selectLights({row});
    };
    // Handles respond only to drags, so a click on one goes to the icon under it.
    if (const auto row = m_icons.lightAt(pixel); row && m_target.kind != PointerTarget::Kind::Wipe) {
        selectLight(*row);
    } else if (m_target.kind == PointerTarget::Kind::Scene && !isPlacing(m_mode)) {
        const Ray sight = m_viewState.projector().rayAt(pixel);
        const auto hit = m_rays.current().firstSeen(sight);
        if (const auto glowing = glowingLightAt(m_document.scene(), sight, hit))
            selectLight(*glowing);
        else if (hit)
            selectSurface(m_document, *hit, extends);
        else if (!extends)
            selection.clear();
    }
}

std::unique_ptr<Drag> Interaction::beginDrag(const Press& press)
{
    const Projector view = m_viewState.projector();
    const QPointF pixel = press.pixelOf(press.position);
    const bool shift = press.modifiers & Qt::ShiftModifier;
    switch (m_target.kind) {
    case PointerTarget::Kind::Light:
        if (std::vector<int> rows = m_document.selection().lights();
            !std::ranges::binary_search(rows, m_target.index)) {
            rows.resize(shift ? rows.size() : 0);
            rows.push_back(m_target.index);
            m_document.selection().selectLights(std::move(rows));
        }
        if (shift && m_document.selection().lights().size() == 1 &&
            hasPosition(m_document.scene().lights[m_target.index]))
            return dragOverSurfaces(m_document, view, m_rays, m_target.index);
        return dragLightIcon(m_document, view, pixel, m_target.index);
    case PointerTarget::Kind::Handle: {
        const auto handle = std::ranges::find(m_handles, HandleId(m_target.index), &Handle::id);
        return handle != m_handles.end() ? DragFactory(handle->startDrag)(pixel) : nullptr;
    }
    case PointerTarget::Kind::Wipe:
        return std::make_unique<PlainDrag>([this, grabOffset = m_viewState.wipeX() - pixel.x()](QPointF to) {
            ViewState viewState = m_viewState;
            viewState.presentation.wipe = float(std::clamp((to.x() + grabOffset) / viewState.size.width(), 0.0, 1.0));
            changeViewState(viewState);
        });
    case PointerTarget::Kind::Scene:
        break;
    }
    const bool boxes = m_overlaysVisible && !m_navigatingOnly && !(press.modifiers & Qt::AltModifier) &&
                       (m_mode == ToolMode::Select || (press.modifiers & Qt::ControlModifier));
    return boxes ? dragSelectionBox(m_document, view, pixel, shift) : beginCameraDrag(press);
}

std::unique_ptr<Drag> Interaction::beginCameraDrag(const Press& press)
{
    const Projector view = m_viewState.projector();
    const QPointF pixel = press.pixelOf(press.position);
    const CameraSink sink = [this](const Camera& camera) { moveCamera(camera); };
    if (press.button == Qt::RightButton)
        return std::make_unique<FlyDrag>(view, m_rays.currentUnlessSlow(), pixel, sink);
    if (press.button == Qt::MiddleButton || (press.modifiers & Qt::ShiftModifier))
        return dragPan(view, m_rays.currentUnlessSlow(), pixel, sink);
    return dragOrbit(view, m_rays.currentUnlessSlow(), pixel, sink);
}

FlyDrag* Interaction::flight() const
{
    return dynamic_cast<FlyDrag*>(m_drag.get());
}

void Interaction::endPress()
{
    m_press.reset();
    m_drag.reset();
    retarget();
    emit overlayChanged();
}

void Interaction::moveCamera(const Camera& camera)
{
    changeViewState({camera, m_viewState.presentation, m_viewState.size});
}

void Interaction::changeViewState(const ViewState& viewState)
{
    if (m_viewState == viewState)
        return;
    setViewState(viewState);
    emit viewStateChanged();
}

} // namespace chiaro
