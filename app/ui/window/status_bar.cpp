#include "app/ui/theme/theme.h"
#include "app/ui/window/messages.h"
#include "app/ui/window/parts.h"
#include "app/ui/window/workspace.h"
#include "model/document/light_model.h"
#include "model/document/object_model.h"
#include "model/lights/light_mix.h"
#include "model/scene/parts.h"
#include "viewport/widget/viewport.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QLabel>
#include <QMainWindow>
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

/// A thin bar that shows while the picture is being refined. It follows on a timer, so that it costs a drag nothing.
QWidget* makeRefinementBar(const Viewport& viewport)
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
    QObject::connect(&viewport, &Viewport::progressChanged, bar, [delay, latest](float fraction) {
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

/// Names the inspection view and offers the others. It lights up in any but the shaded one, which is easily forgotten.
QWidget* makeViewChooser(Workspace& workspace)
{
    auto* button = new QToolButton;
    auto* menu = new QMenu(button);
    menu->addActions(workspace.action("inspect.shaded")->actionGroup()->actions());
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setCheckable(true);
    button->setAccessibleName(StatusText::tr("Inspection view"));
    button->setToolTip(StatusText::tr("Choose what the picture shows"));
    onLookChange(workspace.document, button, [button, menu, &look = workspace.document.scene().look] {
        button->setText(menu->actions().at(int(look.view))->iconText());
        button->setChecked(look.view != ViewMode::Shaded);
    });
    return button;
}

} // namespace

void addStatusBar(Workspace& workspace)
{
    QStatusBar* bar = workspace.window.statusBar();
    QLabel* lights = theme::label({});
    QLabel* geometry = theme::label({});
    lights->setObjectName("lightCount");
    bar->setSizeGripEnabled(false);
    bar->addPermanentWidget(makeRefinementBar(workspace.viewport));
    bar->addPermanentWidget(makeViewChooser(workspace));
    bar->addPermanentWidget(lights);
    bar->addPermanentWidget(geometry);

    for (const SceneListModel* model : std::initializer_list<const SceneListModel*>{&workspace.document.lightModel(),
                                                                                    &workspace.document.objectModel()})
        QObject::connect(model, &SceneListModel::refused, bar,
                         [bar](const QString& reason) { bar->showMessage(reason, statusMessageMilliseconds); });

    const Scene& scene = workspace.document.scene();
    const auto countGeometry = [geometry, &scene] { geometry->setText(geometryCountText(scene)); };
    countGeometry();
    workspace.followDocument([lights, &scene] { lights->setText(lightCountText(scene)); });
    QObject::connect(&workspace.document, &Document::wasReset, geometry, countGeometry);
    QObject::connect(&workspace.document, &Document::changed, geometry, [countGeometry](const SceneChange& change) {
        if (change.objects.any())
            countGeometry();
    });
}

} // namespace chiaro
