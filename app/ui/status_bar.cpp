#include "app/ui/status_bar.h"

#include "app/ui/shell/observers.h"
#include "app/ui/shell/window_shell.h"
#include "app/ui/theme/theme.h"
#include "model/document/light_model.h"
#include "model/document/object_model.h"
#include "model/lights/light_mix.h"
#include "model/scene/parts.h"

#include <QCoreApplication>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QStatusBar>
#include <QTimer>
#include <QToolButton>
#include <algorithm>

namespace chiaro {
namespace {

struct StatusText {
    Q_DECLARE_TR_FUNCTIONS(StatusText)
};

QString lightCountText(const Scene& scene)
{
    const LightMix mix(scene);
    const auto off = std::ranges::count_if(scene.lights, [&](const Light& light) { return !mix.shines(light); });
    const QString count =
        scene.lights.size() == 1 ? StatusText::tr("1 light") : StatusText::tr("%L1 lights").arg(scene.lights.size());
    if (mix.soloCount() > 0)
        return StatusText::tr("%1 (%L2 solo)").arg(count).arg(mix.soloCount());
    return off == 0 ? count : StatusText::tr("%1 (%L2 off)").arg(count).arg(off);
}

QString geometryCountText(const Scene& scene)
{
    const QString objects = scene.objects.size() == 1 ? StatusText::tr("1 object")
                                                      : StatusText::tr("%L1 objects").arg(scene.objects.size());
    const QString count = StatusText::tr("%1, %L2 triangles").arg(objects).arg(triangleCount(scene));
    const int hidden = hiddenCount(scene);
    return hidden == 0   ? count
           : hidden == 1 ? StatusText::tr("%1 (1 part hidden)").arg(count)
                         : StatusText::tr("%1 (%L2 parts hidden)").arg(count).arg(hidden);
}

/// A thin bar that shows while the picture is being refined. A timer updates it, so that drags stay fast.
QWidget* makeRefinementBar(const SceneCanvas& canvas)
{
    auto* holder = new QWidget;
    holder->setFixedSize(64, 4);
    auto* bar = new QProgressBar(holder);
    bar->setAccessibleName(StatusText::tr("Refining the picture"));
    bar->setTextVisible(false);
    bar->setFixedSize(holder->size());
    bar->hide();
    auto* delay = new QTimer(bar);
    delay->setSingleShot(true);
    delay->setInterval(150);
    const auto latest = std::make_shared<float>(1.0f);
    QObject::connect(&canvas, &SceneCanvas::progressChanged, bar, [delay, latest](float fraction) {
        *latest = fraction;
        if (!delay->isActive())
            delay->start();
    });
    QObject::connect(delay, &QTimer::timeout, bar, [bar, latest] {
        bar->setValue(qRound(100 * *latest));
        bar->setVisible(*latest < 1);
    });
    return holder;
}

/// Names the inspection view and offers the others. It is highlighted unless the view is the usual, shaded one.
QWidget* makeViewChooser(Document& document, const QList<QAction*>& viewModes)
{
    auto* button = new QToolButton;
    auto* menu = new QMenu(button);
    menu->addActions(viewModes);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setCheckable(true);
    button->setAccessibleName(StatusText::tr("Inspection view"));
    button->setToolTip(StatusText::tr("Choose what the picture shows"));
    onLookChange(document, button, [button, menu, &look = document.scene().look] {
        button->setText(menu->actions().at(int(look.view))->iconText());
        button->setChecked(look.view != ViewMode::Shaded);
    });
    return button;
}

} // namespace

void fillStatusBar(const WindowShell& shell, Document& document, const SceneCanvas& canvas,
                   const QList<QAction*>& viewModes)
{
    QStatusBar* bar = shell.statusBar();
    QLabel* lights = theme::label({});
    QLabel* geometry = theme::label({});
    lights->setObjectName("lightCount");
    bar->setSizeGripEnabled(false);
    bar->addPermanentWidget(makeRefinementBar(canvas));
    bar->addPermanentWidget(makeViewChooser(document, viewModes));
    bar->addPermanentWidget(lights);
    bar->addPermanentWidget(geometry);

    QObject::connect(&document.lightModel(), &SceneListModel::refused, &shell, &WindowShell::showStatus);
    QObject::connect(&document.objectModel(), &SceneListModel::refused, &shell, &WindowShell::showStatus);

    const Scene& scene = document.scene();
    onSceneChange(document, lights, [lights, &scene] { lights->setText(lightCountText(scene)); });
    const auto countGeometry = [geometry, &scene] { geometry->setText(geometryCountText(scene)); };
    countGeometry();
    QObject::connect(&document, &Document::wasReset, geometry, countGeometry);
    QObject::connect(&document, &Document::changed, geometry, [countGeometry](const SceneChange& change) {
        if (change.objects.any())
            countGeometry();
    });
}

} // namespace chiaro
