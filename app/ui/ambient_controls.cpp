#include "app/ui/ambient_controls.h"

#include "app/ui/compare/side_binding.h"
#include "app/ui/form/property_control.h"
#include "app/ui/shell/observers.h"
#include "app/ui/shell/window_shell.h"
#include "app/ui/theme/theme.h"

#include <QCoreApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolBar>

namespace chiaro {
namespace {

struct ToolBarText {
    Q_DECLARE_TR_FUNCTIONS(ToolBarText)
};

} // namespace

void addAmbientControls(QToolBar& bar, const WindowShell& shell, Document& document, const SceneCanvas& canvas)
{
    const auto addControl = [&](const QString& caption, const Binding& binding) {
        const int digits = binding.property->kind == ValueKind::Choice ? 14 : 8; // The toolbar must fit in 1280 pixels.
        auto* control = new PropertyControl(document, binding);
        control->setFixedWidth(control->fontMetrics().horizontalAdvance('0') * digits);
        onLookChange(document, control, [control] { control->refresh(); });
        QObject::connect(control, &PropertyControl::refused, &shell, &WindowShell::showStatus);

        auto* holder = new QWidget;
        holder->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        auto* layout = new QHBoxLayout(holder);
        layout->setContentsMargins(6, 2, 4, 2);
        layout->addWidget(theme::label(caption, "caption"));
        layout->addWidget(control);
        return bar.addWidget(holder);
    };
    const auto bindLook = [](QStringView key) {
        return bindProperty(*findProperty<Look>(key), sceneMember(&Scene::look));
    };
    QAction* single = addControl(ToolBarText::tr("Ambient"), bindLook(u"ambient"));
    QAction* sideA = addControl(ToolBarText::tr("A"), bindSide(&Comparison::a, u"ambient"));
    QAction* sideB = addControl(ToolBarText::tr("B"), bindSide(&Comparison::b, u"ambient"));
    addControl(ToolBarText::tr("Floor"), bindLook(u"ambientFloor"));
    onLayoutChange(canvas, &bar, [=, &canvas] {
        const ViewLayout layout = canvas.presentation().layout;
        single->setVisible(layout == ViewLayout::Single);
        sideA->setVisible(comparesAWithB(layout));
        sideB->setVisible(comparesAWithB(layout));
    });
}

} // namespace chiaro
