#include "app/ui/main_window.h"

#include "app/ui/ambient_controls.h"
#include "app/ui/banners.h"
#include "app/ui/controllers.h"
#include "app/ui/docks.h"
#include "app/ui/files/autosave.h"
#include "app/ui/lights/light_file_choices.h"
#include "app/ui/menus.h"
#include "app/ui/shell/panel_dock.h"
#include "app/ui/status_bar.h"
#include "model/files/samples.h"
#include "viewport/widget/viewport.h"

#include <QCloseEvent>
#include <QCoreApplication>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QTimer>
#include <QToolBar>

#include <algorithm>

namespace chiaro {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto layoutKey = "window/layout";

QStringList droppedScenePaths(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        const QString path = url.toLocalFile();
        if (isDocumentPath(path) || lightFileKindOf(path) ||
            modelSuffixes().contains(QFileInfo(path).suffix().toLower()))
            paths << path;
    }
    // Pictures that come along with a model are its textures.
    const auto isPicture = [](const QString& path) { return lightFileKindOf(path) == AssetKind::Gobo; };
    if (std::ranges::any_of(paths, [](const QString& path) { return !lightFileKindOf(path); }))
        paths.removeIf(isPicture);
    return paths;
}

/// Qt does not hide a panel that is behind a tab. It moves it out of the window, where Tab would still visit it.
bool isBehindATab(const QWidget* widget)
{
    while (widget && !qobject_cast<const QDockWidget*>(widget))
        widget = widget->parentWidget();
    return widget && !widget->isWindow() && widget->geometry().right() < 0;
}

} // namespace

MainWindow::MainWindow(Document& document)
    : m_document(document), m_viewport(new Viewport(document)), m_shell(*this), m_files(m_shell, document, *m_viewport),
      m_controllers(std::make_unique<Controllers>(*this, m_shell, document, *m_viewport, m_files))
{
    constexpr QSize roomy(1600, 940);
    resize(roomy.boundedTo(screen()->availableSize() * 0.9));
    setAcceptDrops(true);
    setDockOptions(AllowTabbedDocks | AllowNestedDocks); // Animating docks would draw the scene at each step.
    setCentralWidget(m_viewport);
    m_viewport->setMinimumSize(240, 180);

    Controllers& controllers = *m_controllers;
    fillMenuBar(*menuBar(), controllers);
    fillPanelMenus(controllers);

    // Tab visits widgets in the order in which they join the window.
    QToolBar* toolBar = addToolBar(tr("Toolbar"));
    toolBar->setObjectName("toolBar");
    toolBar->setMovable(false);
    toolBar->setIconSize({20, 20});
    toolBar->toggleViewAction()->setVisible(false);
    controllers.mixer.dock->setParent(this);
    fillToolBar(*toolBar, controllers);
    addAmbientControls(*toolBar, m_shell, document, *m_viewport);
    for (PanelDock* dock : allDocks(controllers))
        dock->setParent(this);
    fillStatusBar(m_shell, document, *m_viewport, controllers.inspect.viewModes);
    new Banners(m_shell, document, *m_viewport, m_files, controllers);

    arrangeDocks(*this, controllers);
    connect(&controllers.window, &WindowController::layoutResetRequested, this,
            [this] { arrangeDocks(*this, *m_controllers); });

    const QSettings settings;
    if (!restoreGeometry(settings.value(geometryKey).toByteArray()) && size() != roomy)
        setWindowState(Qt::WindowMaximized);
    restoreState(settings.value(layoutKey).toByteArray());
    m_viewport->setFocus();
}

MainWindow::~MainWindow() = default;

void MainWindow::open(const QString& path)
{
    m_shell.run(tr("Open"), [&] {
        if (path.isEmpty()) {
            m_controllers->compare.sideBySide->trigger();
            m_files.openSample(samples().front());
        } else {
            m_files.open(path);
        }
    });
}

void MainWindow::offerRecovery()
{
    m_shell.run(tr("Recover"), [this] { m_files.offerRecovery(); });
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_shell.run(tr("Save"), [this] { m_files.offerToSave(); })) {
        event->ignore();
        return;
    }
    m_files.autosave().discard();
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    settings.setValue(layoutKey, saveState());
}

bool MainWindow::focusNextPrevChild(bool next)
{
    bool moved = QMainWindow::focusNextPrevChild(next);
    while (moved && isBehindATab(focusWidget()))
        moved = QMainWindow::focusNextPrevChild(next);
    return moved;
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    // An Escape that no panel has a use for ends the tool or the probe.
    if (event->key() == Qt::Key_Escape && focusWidget() != m_viewport) {
        m_viewport->setFocus();
        QCoreApplication::sendEvent(m_viewport, event);
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (droppedScenePaths(*event->mimeData()).isEmpty())
        return;
    event->setDropAction(Qt::CopyAction); // A move would tell the file manager to delete the file.
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // The files open later, so that the program that is dragging need not wait for prompts and loading.
    const QPointF place = m_viewport->mapFrom(this, event->position());
    const auto position = QRectF(m_viewport->rect()).contains(place) ? std::optional(place) : std::nullopt;
    QTimer::singleShot(
        0, this, [this, position, paths = droppedScenePaths(*event->mimeData())] { takeDropped(paths, position); });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::takeDropped(const QStringList& paths, std::optional<QPointF> position)
{
    m_shell.run(tr("Open"), [&] {
        for (const QString& path : paths) {
            if (isDocumentPath(path))
                m_files.open(path);
            else
                m_files.import(path, position);
        }
    });
}

} // namespace chiaro
