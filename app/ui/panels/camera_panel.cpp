#include "app/ui/panels/camera_panel.h"

#include "app/ui/form/number_field.h"
#include "app/ui/panels/item_list.h"
#include "app/ui/theme/icons.h"
#include "app/ui/theme/theme.h"
#include "app/ui/window/messages.h"
#include "app/ui/window/workspace.h"
#include "viewport/widget/viewport.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMainWindow>
#include <QMenu>
#include <QStatusBar>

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
}

} // namespace

CameraPanel::CameraPanel(Workspace& workspace)
    : m_workspace(workspace), m_document(workspace.document),
      m_model(workspace.document, &Scene::cameras, &SceneChange::cameras),
      m_list(new ItemList(tr("Cameras"), tr("No cameras yet.\nAdd one to keep this view."),
                          [](int row) { return ItemList::Decoration{row == 0 ? "star" : "camera"}; })),
      m_fieldOfView(new NumberField(fieldOfViewProperty()))
{
    m_list->setObjectName("cameraList");
    m_list->setModel(&m_model);
    m_list->installEventFilter(this);
    addCameraActions();
    m_list->addContextActions(workspace.actions({"camera.rename"}));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeFieldOfViewRow());
    layout->addWidget(m_list->withButtons(workspace.actions({"camera.add"}),
                                          workspace.actions({"camera.update", "camera.makeDefault", "camera.delete"})));

    for (const auto signal : {&QAbstractItemView::clicked, &QAbstractItemView::activated})
        connect(m_list, signal, this, [this](const QModelIndex& index) { goTo(index.row()); });
    const auto report = [this](const QString& reason) {
        m_workspace.window.statusBar()->showMessage(reason, statusMessageMilliseconds);
    };
    connect(&m_model, &SceneListModel::refused, this, report);
    connect(m_fieldOfView, &NumberField::refused, this, report);
    connect(&workspace.document, &Document::changed, this, [this](const SceneChange& change) {
        if (const auto row = change.cameras.edited.empty() ? std::nullopt : lookedThrough())
            m_workspace.viewport.setCamera(cameras()[*row]);
    });
}

CameraPanel::~CameraPanel()
{
    // A focused field reports as it dies, by when this object's members are gone.
    m_fieldOfView->disconnect(this);
    m_document.disconnect(this); // Not through the workspace, which dies before the window's widgets.
}

/// In this list, Delete and F2 mean the camera rather than the selected lights.
bool CameraPanel::eventFilter(QObject* /*list*/, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Delete && key != Qt::Key_F2)
        return false;
    if (event->type() == QEvent::KeyPress)
        m_workspace.action(key == Qt::Key_Delete ? "camera.delete" : "camera.rename")->trigger();
    event->accept();
    return true;
}

void CameraPanel::addCameraActions()
{
    auto* menu = m_workspace.viewMenu->findChild<QMenu*>("cameras");
    Document& document = m_workspace.document;
    m_workspace.add(
        menu, {"camera.add", tr("&Add Camera from View"), "camera", {Qt::Key_K}, tr("Keep this view under a name.")},
        [this] { addFromView(); });
    QList<QAction*> onSelected;
    const auto addOnSelected = [&](const ActionSpec& spec, const std::function<void(int)>& work) {
        onSelected << m_workspace.add(menu, spec, [this, work] {
            if (const auto row = selected())
                work(*row);
        });
    };
    addOnSelected({"camera.update",
                   tr("&Update from View"),
                   "update",
                   {tr("Shift+K")},
                   tr("Move the selected camera to this view.")},
                  [this, &document](int row) {
                      document.edit(tr("Update %1").arg(cameras()[row].name),
                                    [&](Scene& scene) { takeView(scene.cameras[row], m_workspace.viewport.camera()); });
                  });
    addOnSelected({"camera.makeDefault",
                   tr("Make De&fault"),
                   "star",
                   {tr("Ctrl+Shift+K")},
                   tr("Put the selected camera first, so that renders use it.")},
                  [this, &document](int row) {
                      document.edit(tr("Make %1 the default").arg(cameras()[row].name), [row](Scene& scene) {
                          std::rotate(scene.cameras.begin(), scene.cameras.begin() + row,
                                      scene.cameras.begin() + row + 1);
                      });
                      select(0);
                  });
    addOnSelected({"camera.rename",
                   tr("&Rename Camera"),
                   "rename",
                   {tr("Shift+F2")},
                   tr("Rename the selected camera. In its list, F2 does too.")},
                  [this](int row) { rename(row); });
    addOnSelected({"camera.delete",
                   tr("&Delete Camera"),
                   "delete",
                   {tr("Shift+Del")},
                   tr("Remove the selected camera. In its list, Delete does too.")},
                  [this, &document](int row) {
                      m_list->selectionModel()->clear();
                      document.edit(tr("Delete %1").arg(cameras()[row].name),
                                    [row](Scene& scene) { removeRows(scene.cameras, {row}); });
                  });
    menu->addSeparator();
    QAction* next =
        m_workspace.add(menu, {"camera.next", tr("&Next Camera"), {}, {Qt::Key_Period}, tr("Go to the next camera.")},
                        [this] { step(1); });
    QAction* previous = m_workspace.add(
        menu, {"camera.previous", tr("&Previous Camera"), {}, {Qt::Key_Comma}, tr("Go to the camera before.")},
        [this] { step(-1); });
    menu->addSeparator();

    connect(menu, &QMenu::aboutToShow, this, [this, menu, fixed = menu->actions().size()] {
        qDeleteAll(menu->actions().mid(fixed));
        for (int row = 0; row < std::ssize(cameras()); ++row)
            menu->addAction(row == 0 ? themedIcon("star") : QIcon(), menuText(cameras()[row].name), this,
                            [this, row] { goTo(row); });
    });
    const auto refresh = [this, onSelected, next, previous] {
        for (QAction* action : onSelected)
            action->setEnabled(m_list->selectionModel()->hasSelection());
        next->setEnabled(!cameras().empty());
        previous->setEnabled(!cameras().empty());
    };
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, refresh);
    connect(&document, &Document::wasReset, this, refresh);
    connect(&document, &Document::changed, this, [refresh](const SceneChange& change) {
        if (change.cameras.any())
            refresh();
    });
    refresh();
}

QLayout* CameraPanel::makeFieldOfViewRow()
{
    m_fieldOfView->setAccessibleName(fieldOfViewProperty().label);
    m_fieldOfView->setToolTip(tr("Of the view, and of the selected camera while you look through it."));
    connect(m_fieldOfView, &NumberField::previewed, this, &CameraPanel::previewFieldOfView);
    connect(m_fieldOfView, &NumberField::committed, this, [this] { endFieldOfView(true); });
    connect(m_fieldOfView, &NumberField::cancelled, this, [this] { endFieldOfView(false); });
    const auto show = [this] { m_fieldOfView->showReading({m_workspace.viewport.camera().fov}); };
    connect(&m_workspace.viewport, &Viewport::viewChanged, this, [this, show, shown = 0.0f]() mutable {
        if (std::exchange(shown, m_workspace.viewport.camera().fov) != m_workspace.viewport.camera().fov)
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

const std::vector<Camera>& CameraPanel::cameras() const
{
    return m_workspace.document.scene().cameras;
}

std::optional<int> CameraPanel::selected() const
{
    const QModelIndexList rows = m_list->selectionModel()->selectedIndexes();
    return rows.isEmpty() ? std::nullopt : std::optional(rows.first().row());
}

std::optional<int> CameraPanel::lookedThrough() const
{
    const Camera& view = m_workspace.viewport.camera();
    const std::optional<int> row = selected();
    return row && cameras()[*row].position == view.position && cameras()[*row].target == view.target ? row
                                                                                                     : std::nullopt;
}

void CameraPanel::select(int row)
{
    m_list->setCurrentIndex(m_model.index(row, 0));
}

void CameraPanel::goTo(int row)
{
    select(row);
    m_workspace.viewport.setCamera(cameras().at(row));
    m_workspace.window.statusBar()->showMessage(cameras()[row].name, statusMessageMilliseconds);
}

/// A view that has strayed from the selected camera returns to it first.
void CameraPanel::step(int by)
{
    const int count = int(cameras().size());
    if (!selected() && m_workspace.viewport.camera() == cameras().front())
        select(0);
    const std::optional<int> row = lookedThrough();
    goTo(row ? (*row + by + count) % count : selected().value_or(0));
}

void CameraPanel::addFromView()
{
    Camera camera;
    takeView(camera, m_workspace.viewport.camera());
    int row = 0;
    m_workspace.document.edit(tr("Add Camera"),
                              [&](Scene& scene) { row = appendNamed(scene.cameras, camera, tr("Camera")); });
    select(row);
    parentWidget()->raise();
}

void CameraPanel::rename(int row)
{
    parentWidget()->show();
    parentWidget()->raise();
    m_list->edit(m_model.index(row, 0));
}

void CameraPanel::previewFieldOfView(const ValueChange& change)
{
    const Property<Camera>& property = fieldOfViewProperty();
    Camera view = m_workspace.viewport.camera();
    if (!m_viewBefore)
        m_viewBefore = view;
    view.fov = std::clamp(std::get<float>(change(m_viewBefore->fov)), property.limits.min, property.limits.max);
    m_workspace.viewport.setCamera(view);
    if (const std::optional<int> row = lookedThrough()) {
        if (!m_session)
            m_session = std::make_unique<EditSession>(m_workspace.document, editText(property));
        m_session->update([&](Scene& scene) { scene.cameras[*row].fov = view.fov; });
    }
}

void CameraPanel::endFieldOfView(bool keep)
{
    if (keep && m_session)
        m_session->commit();
    m_session.reset();
    if (const auto before = std::exchange(m_viewBefore, std::nullopt); before && !keep)
        m_workspace.viewport.setCamera(*before);
}

} // namespace chiaro
