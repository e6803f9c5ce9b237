#include "app/ui/window/main_window.h"

#include "app/ui/window/autosave.h"
#include "app/ui/window/parts.h"
#include "model/files/samples.h"
#include "viewport/widget/viewport.h"

#include <QAction>
#include <QCloseEvent>
#include <QCoreApplication>
#include <QDockWidget>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QTimer>

namespace chiaro {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto layoutKey = "window/layout";

QStringList droppedScenePaths(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        const QString path = url.toLocalFile();
        if (isDocumentPath(path) || modelSuffixes().contains(QFileInfo(path).suffix().toLower()))
            paths << path;
    }
    return paths;
}

/// Qt does not hide such a panel but moves it out of the window, where Tab would still stop at each control.
bool isBehindATab(const QWidget* widget)
{
    while (widget && !qobject_cast<const QDockWidget*>(widget))
        widget = widget->parentWidget();
    return widget && !widget->isWindow() && widget->geometry().right() < 0;
}

} // namespace

MainWindow::MainWindow(Document& document) : m_workspace(*this, document, *new Viewport(document)), m_files(m_workspace)
{
    constexpr QSize roomy(1600, 940);
    resize(roomy.boundedTo(screen()->availableSize() * 0.9));
    setAcceptDrops(true);
    setDockOptions(AllowTabbedDocks | AllowNestedDocks); // Not animated: each step would draw the scene again.
    setCentralWidget(&m_workspace.viewport);
    m_workspace.viewport.setMinimumSize(240, 180);

    addFileActions(m_workspace, m_files);
    addEditActions(m_workspace);
    addCreateActions(m_workspace);
    addToolActions(m_workspace);
    addPlaceActions(m_workspace);
    addSceneActions(m_workspace);
    addViewActions(m_workspace);
    addMixer(m_workspace);
    addCompareActions(m_workspace);
    addInspectActions(m_workspace);
    addStatisticsActions(m_workspace);
    addHelpActions(m_workspace);
    addMainToolBar(m_workspace);
    addDocks(m_workspace, m_files);
    addStatusBar(m_workspace);
    addBanners(m_workspace, m_files);

    const QSettings settings;
    if (!restoreGeometry(settings.value(geometryKey).toByteArray()) && size() != roomy)
        setWindowState(Qt::WindowMaximized);
    restoreState(settings.value(layoutKey).toByteArray());
    m_workspace.viewport.setFocus();
}

void MainWindow::open(const QString& path)
{
    m_workspace.run(tr("Open"), [&] {
        if (path.isEmpty()) {
            m_workspace.action("view.sideBySide")->trigger();
            m_files.openSample(samples().front());
        } else {
            m_files.open(path);
        }
    });
}

void MainWindow::offerRecovery()
{
    m_workspace.run(tr("Recover"), [this] { m_files.offerRecovery(); });
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_workspace.run(tr("Save"), [this] { m_files.offerToSave(); })) {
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
    if (event->key() == Qt::Key_Escape && focusWidget() != &m_workspace.viewport) {
        m_workspace.viewport.setFocus();
        QCoreApplication::sendEvent(&m_workspace.viewport, event);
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
    // Later, so that the program that is dragging need not wait for prompts and loading.
    QTimer::singleShot(0, this, [this, paths = droppedScenePaths(*event->mimeData())] { takeDropped(paths); });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::takeDropped(const QStringList& paths)
{
    m_workspace.run(tr("Open"), [&] {
        for (const QString& path : paths) {
            if (isDocumentPath(path))
                m_files.open(path);
            else
                m_files.import(path);
        }
    });
}

} // namespace chiaro
