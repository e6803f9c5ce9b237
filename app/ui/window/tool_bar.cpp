#include "app/ui/form/property_control.h"
#include "app/ui/lab/side_binding.h"
#include "app/ui/theme/theme.h"
#include "app/ui/window/messages.h"
#include "app/ui/window/parts.h"
#include "app/ui/window/workspace.h"
#include "viewport/widget/viewport.h"

#include <QCoreApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QMainWindow>
#include <QStatusBar>
#include <QToolBar>

namespace chiaro {
namespace {

struct ToolBarText {
    Q_DECLARE_TR_FUNCTIONS(ToolBarText)
};

QAction* addToolBarControl(Workspace& workspace, QToolBar* bar, const QString& caption, Binding binding)
{
    const int digits = binding.property->kind == ValueKind::Choice ? 14 : 8; // So that all fit in 1280 pixels.
    auto* control = new PropertyControl(workspace.document, std::move(binding));
    control->setFixedWidth(control->fontMetrics().horizontalAdvance('0') * digits);
    onLookChange(workspace.document, control, [control] { control->refresh(); });
    QObject::connect(control, &PropertyControl::refused, &workspace, [&workspace](const QString& reason) {
        workspace.window.statusBar()->showMessage(reason, statusMessageMilliseconds);
    });
    auto* holder = new QWidget;
    holder->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    auto* layout = new QHBoxLayout(holder);
    layout->setContentsMargins(6, 2, 4, 2);
    layout->addWidget(theme::label(caption, "caption"));
    layout->addWidget(control);
    return bar->addWidget(holder);
}

/// The ambient models on show and their floor.
void addAmbientControls(Workspace& workspace, QToolBar* bar)
{
    const auto ofLook = [](QStringView key) { return bindProperty(*findProperty<Look>(key), theOnly(&Scene::look)); };
    QAction* single = addToolBarControl(workspace, bar, ToolBarText::tr("Ambient"), ofLook(u"ambient"));
    QAction* sideA = addToolBarControl(workspace, bar, ToolBarText::tr("A"), bindSide(&Comparison::a, u"ambient"));
    QAction* sideB = addToolBarControl(workspace, bar, ToolBarText::tr("B"), bindSide(&Comparison::b, u"ambient"));
    addToolBarControl(workspace, bar, ToolBarText::tr("Floor"), ofLook(u"ambientFloor"));
    const auto refresh = [=, &viewport = workspace.viewport] {
        const ViewLayout layout = viewport.presentation().layout;
        single->setVisible(layout == ViewLayout::Single);
        sideA->setVisible(comparesAWithB(layout));
        sideB->setVisible(comparesAWithB(layout));
    };
    QObject::connect(&workspace, &Workspace::presentationChanged, bar, refresh);
    refresh();
}

} // namespace

void addMainToolBar(Workspace& workspace)
{
    QToolBar* bar = workspace.window.addToolBar(ToolBarText::tr("Toolbar"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);
    const QList<QStringList> groups{
        {"file.open", "file.save", "file.exportImage"},
        {"edit.undo", "edit.redo"},
        {"tool.select", "tool.move", "tool.rotate", "tool.scale", "tool.snap"},
        {"tool.aim", "tool.headOn", "tool.highlight", "tool.shadow", "tool.lookThrough"},
        {"view.frameSelection", "scene.stepInside", "view.overlays", "window.mixer"},
        {"inspect.probe", "inspect.histogram", "inspect.autoExposure"},
        {"view.single", "view.sideBySide", "view.wipe", "view.difference", "view.grid", "view.flip"}};
    for (const QStringList& group : groups) {
        bar->addActions(workspace.actions(group));
        bar->addSeparator();
    }
    addAmbientControls(workspace, bar);
}

} // namespace chiaro
