#include "app/ui/view/camera_controller.h"

#include "app/ui/form/number_field.h"
#include "app/ui/outliner/item_list.h"
#include "app/ui/outliner/list_panel.h"
#include "app/ui/shell/panel_dock.h"
#include "app/ui/theme/icons.h"
#include "app/ui/theme/theme.h"
#include "model/document/scene_edits.h"
#include "viewport/widget/viewport.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>

namespace chiaro {
namespace {

const Property<Camera>& fieldOfViewProperty()
{
    return *findProperty<Camera>(u"fov");
}

void takeView(Camera& camera, const Camera& view)
{
    camera.position = view.position;
    camera.target = view.target;
    camera.fov = view.fov;
    camera.roll = view.roll;
    camera.projection = view.projection;
}

} // namespace

CameraController::CameraController(WindowShell& shell, Document& document, Viewport& viewport)
    : m_shell(shell), m_document(document), m_viewport(viewport),
      m_model(document, &Scene::cameras, &SceneChange::cameras),
      m_list(new ItemList(tr("Cameras"), tr("No cameras yet.\nAdd one to keep this view."),
                          [](int row) { return ItemList::Decoration{row == 0 ? "star" : "camera"}; })),
      m_fieldOfView(new NumberField(fieldOfViewProperty()))
{
    makeActions();
    dock =
        shell.makeDock({"cameras", tr("Cameras"), tr("Shift+F7"), tr("Show or hide the named cameras.")}, makePanel());

    connect(&m_model, &SceneListModel::refused, &shell, &WindowShell::showStatus);
    connect(m_fieldOfView, &NumberField::refused, &shell, &WindowShell::showStatus);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &CameraController::enableActions);
    connect(&document, &Document::wasReset, this, &CameraController::enableActions);
    connect(&document, &Document::changed, this, [this](const SceneChange& change) {
        if (change.cameras.any())
            enableActions();
        if (const auto row = change.cameras.edited.empty() ? std::nullopt : lookedThrough())
            m_viewport.setCamera(cameras()[*row]);
    });
    enableActions();
}

CameraController::~CameraController()
{
    m_session.reset(); // Cancelling changes the document, which calls back here, so the members must still be whole.
}

void CameraController::listCamerasIn(QMenu& menu)
{
    qDeleteAll(std::exchange(m_menuItems, {}));
    for (int row = 0; row < std::ssize(cameras()); ++row)
        m_menuItems << menu.addAction(row == 0 ? themedIcon("star") : QIcon(), menuText(cameras()[row].name), this,
                                      [this, row] { goTo(row); });
}

void CameraController::makeActions()
{
    const auto onSelected = [this](const ActionSpec& spec, const std::function<void(int)>& work) {
        return m_shell.makeAction(spec, [this, work] {
            if (const auto row = selected())
                work(*row);
        });
    };
    add = m_shell.makeAction(
        {"camera.add", tr("&Add Camera from View"), Qt::Key_K, tr("Keep this view under a name."), "camera"},
        [this] { addFromView(); });
    update = onSelected({"camera.update", tr("&Update from View"), tr("Shift+K"),
                         tr("Move the selected camera to this view."), "update"},
                        [this](int row) {
                            m_document.edit(tr("Update %1").arg(cameras()[row].name),
                                            [&](Scene& scene) { takeView(scene.cameras[row], m_viewport.camera()); });
                        });
    makeDefault = onSelected(
        {"camera.makeDefault", tr("Make De&fault"), tr("Ctrl+Shift+K"),
         tr("Put the selected camera first, so that renders use it."), "star"},
        [this](int row) {
            m_document.edit(tr("Make %1 the default").arg(cameras()[row].name), [row](Scene& scene) {
                std::rotate(scene.cameras.begin(), scene.cameras.begin() + row, scene.cameras.begin() + row + 1);
            });
            select(0);
        });
    rename = onSelected({"camera.rename", tr("&Rename Camera"), tr("Shift+F2"),
                         tr("Rename the selected camera. In its list, F2 does too."), "rename"},
                        [this](int row) { startRenaming(row); });
    remove = onSelected({"camera.delete", tr("&Delete Camera"), tr("Shift+Del"),
                         tr("Remove the selected camera. In its list, Delete does too."), "delete"},
                        [this](int row) {
                            m_list->selectionModel()->clear();
                            m_document.edit(tr("Delete %1").arg(cameras()[row].name),
                                            [row](Scene& scene) { removeRows(scene.cameras, {row}); });
                        });
    next = m_shell.makeAction({"camera.next", tr("&Next Camera"), Qt::Key_Period, tr("Go to the next camera.")},
                              [this] { step(1); });
    previous =
        m_shell.makeAction({"camera.previous", tr("&Previous Camera"), Qt::Key_Comma, tr("Go to the camera before.")},
                           [this] { step(-1); });
}

void CameraController::enableActions()
{
    for (QAction* action : {update, makeDefault, rename, remove})
        action->setEnabled(m_list->selectionModel()->hasSelection());
    for (QAction* action : {next, previous})
        action->setEnabled(!cameras().empty());
}

QWidget* CameraController::makePanel()
{
    m_list->setObjectName("cameraList");
    m_list->setModel(&m_model);
    m_list->installEventFilter(this);
    for (const auto signal : {&QAbstractItemView::clicked, &QAbstractItemView::activated})
        connect(m_list, signal, this, [this](const QModelIndex& index) { goTo(index.row()); });
    auto* listPanel = new ListPanel(m_list);
    listPanel->setActions({rename}, {add}, {update, makeDefault, remove});

    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeFieldOfViewRow());
    layout->addWidget(listPanel);
    return panel;
}

/// In this list, Delete and F2 mean the camera rather than the selected lights.
bool CameraController::eventFilter(QObject* /*list*/, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Delete && key != Qt::Key_F2)
        return false;
    if (event->type() == QEvent::KeyPress)
        (key == Qt::Key_Delete ? remove : rename)->trigger();
    event->accept();
    return true;
}

QLayout* CameraController::makeFieldOfViewRow()
{
    m_fieldOfView->setAccessibleName(fieldOfViewProperty().label);
    m_fieldOfView->setToolTip(tr("Of the view, and of the selected camera while you look through it."));
    connect(m_fieldOfView, &NumberField::previewed, this, &CameraController::previewFieldOfView);
    connect(m_fieldOfView, &NumberField::committed, this, [this] { endFieldOfView(true); });
    connect(m_fieldOfView, &NumberField::cancelled, this, [this] { endFieldOfView(false); });
    const auto show = [this] { m_fieldOfView->showValue({m_viewport.camera().fov}); };
    connect(&m_viewport, &Viewport::viewChanged, this, [this, show, shown = 0.0f]() mutable {
        if (std::exchange(shown, m_viewport.camera().fov) != m_viewport.camera().fov)
            show();
    });
    show();
    auto* row = new QHBoxLayout;
    row->setContentsMargins(12, 5, 6, 0);
    row->setSpacing(8);
    row->addWidget(theme::label(fieldOfViewProperty().label, "caption"));
    row->addWidget(m_fieldOfView, 1);
    return row;
}

const std::vector<Camera>& CameraController::cameras() const
{
    return m_document.scene().cameras;
}

std::optional<int> CameraController::selected() const
{
    const QModelIndexList rows = m_list->selectionModel()->selectedIndexes();
    return rows.isEmpty() ? std::nullopt : std::optional(rows.first().row());
}

std::optional<int> CameraController::lookedThrough() const
{
    const Camera& view = m_viewport.camera();
    const std::optional<int> row = selected();
    return row && cameras()[*row].position == view.position && cameras()[*row].target == view.target ? row
                                                                                                     : std::nullopt;
}

void CameraController::select(int row)
{
    m_list->setCurrentIndex(m_model.index(row, 0));
}

void CameraController::goTo(int row)
{
    select(row);
    m_viewport.setCamera(cameras().at(row));
    m_shell.showStatus(cameras()[row].name);
}

/// If the view has moved away from the selected camera, the first step returns to that camera.
void CameraController::step(int by)
{
    const int count = int(cameras().size());
    if (!selected() && m_viewport.camera() == cameras().front())
        select(0);
    const std::optional<int> row = lookedThrough();
    goTo(row ? (*row + by + count) % count : selected().value_or(0));
}

void CameraController::addFromView()
{
    Camera camera;
    takeView(camera, m_viewport.camera());
    int row = 0;
    m_document.edit(tr("Add Camera"), [&](Scene& scene) { row = appendNamed(scene.cameras, camera, tr("Camera")); });
    select(row);
    dock->raise();
}

void CameraController::startRenaming(int row)
{
    dock->showInFront();
    m_list->edit(m_model.index(row, 0));
}

void CameraController::previewFieldOfView(const ValueChange& change)
{
    const Property<Camera>& property = fieldOfViewProperty();
    Camera view = m_viewport.camera();
    if (!m_viewBefore)
        m_viewBefore = view;
    view.fov = std::clamp(std::get<float>(change(m_viewBefore->fov)), property.limits.min, property.limits.max);
    m_viewport.setCamera(view);
    if (const std::optional<int> row = lookedThrough()) {
        if (!m_session)
            m_session = std::make_unique<EditSession>(m_document, editText(property));
        m_session->update([&](Scene& scene) { scene.cameras[*row].fov = view.fov; });
    }
}

void CameraController::endFieldOfView(bool keep)
{
    if (keep && m_session)
        m_session->commit();
    m_session.reset();
    if (const auto before = std::exchange(m_viewBefore, std::nullopt); before && !keep)
        m_viewport.setCamera(*before);
}

} // namespace chiaro
