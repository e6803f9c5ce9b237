#include "app/ui/inspect/exposure_meter.h"
#include "app/ui/window/advice.h"
#include "app/ui/window/autosave.h"
#include "app/ui/window/banner.h"
#include "app/ui/window/file_workflow.h"
#include "app/ui/window/parts.h"
#include "app/ui/window/workspace.h"
#include "viewport/widget/statistics_overlay.h"
#include "viewport/widget/viewport.h"

#include <QAction>
#include <QCoreApplication>
#include <QHBoxLayout>
#include <QMainWindow>
#include <QVBoxLayout>

namespace chiaro {
namespace {

struct Banners {
    Q_DECLARE_TR_FUNCTIONS(Banners)
};

Banner* addBanner(QBoxLayout* stack, const QString& id, const QString& icon)
{
    auto* banner = new Banner(icon);
    banner->setObjectName(id);
    stack->addWidget(banner);
    return banner;
}

void adviseIn(Banner* banner, Workspace& workspace, FileWorkflow& files, const std::function<Advice()>& currentAdvice)
{
    const auto refresh = [banner, currentAdvice] {
        const Advice advice = currentAdvice();
        banner->announce(advice.text, advice.remedy);
    };
    workspace.followDocument(refresh);
    // Advice on a document that is about to be replaced would only flash by.
    QObject::connect(&files, &FileWorkflow::loadingChanged, banner, [banner, refresh](bool loading) {
        if (loading)
            banner->announce({});
        else
            refresh();
    });
    QObject::connect(&workspace, &Workspace::presentationChanged, banner, refresh);
    QObject::connect(banner, &Banner::clicked, &workspace, [&workspace, currentAdvice] {
        if (const Advice advice = currentAdvice(); advice.edit)
            workspace.run(advice.remedy, [&] { workspace.document.edit(advice.remedy, advice.edit); });
        else if (!advice.actionId.isEmpty())
            workspace.action(advice.actionId)->trigger();
    });
}

void warnIn(Banner* banner, Workspace& workspace, FileWorkflow& files)
{
    constexpr int maxCharacters = 240;
    QObject::connect(&files, &FileWorkflow::loaded, banner, [banner](const QStringList& warnings) {
        banner->announce({});
        const QString first = warnings.value(0);
        banner->announce(first.size() > maxCharacters ? first.left(maxCharacters) + "…" : first,
                         warnings.size() > 1 ? Banners::tr("Show All %L1").arg(warnings.size())
                                             : Banners::tr("Show Problem"));
    });
    QObject::connect(banner, &Banner::clicked, banner, [banner, &workspace] {
        banner->announce({});
        if (QAction* problems = workspace.action("window.problems"); !problems->isChecked())
            problems->trigger();
    });
}

void reportAutosaveIn(Banner* banner, Workspace& workspace, FileWorkflow& files)
{
    QObject::connect(&files.autosave(), &Autosave::troubleChanged, banner, [banner](const QString& cause) {
        const QString text = Banners::tr("Autosave has failed, so a crash would lose your changes. %1");
        banner->announce(cause.isEmpty() ? QString() : text.arg(cause), Banners::tr("Save"));
    });
    QObject::connect(banner, &Banner::clicked, workspace.action("file.save"), &QAction::trigger);
}

} // namespace

void addBanners(Workspace& workspace, FileWorkflow& files)
{
    auto* stack = new QVBoxLayout(&workspace.viewport);
    stack->setSizeConstraint(QLayout::SetNoConstraint);
    stack->setContentsMargins(14, 14, 14, 14);
    stack->addStretch();
    auto* meters = new QHBoxLayout;
    meters->addWidget(workspace.viewport.findChild<StatisticsOverlay*>(), 0, Qt::AlignBottom);
    meters->addStretch();
    meters->addWidget(workspace.viewport.findChild<ExposureMeter*>(), 0, Qt::AlignBottom);
    stack->addLayout(meters);
    reportReloadsIn(addBanner(stack, "reload", "warning"), workspace);
    reportAutosaveIn(addBanner(stack, "autosave", "warning"), workspace, files);
    warnIn(addBanner(stack, "warnings", "warning"), workspace, files);
    adviseIn(addBanner(stack, "advice", "info"), workspace, files, [&workspace] {
        return adviceFor(workspace.document.scene(), comparesAWithB(workspace.viewport.presentation().layout));
    });
    adviseIn(addBanner(stack, "solo", "eye"), workspace, files,
             [&workspace] { return soloAdvice(workspace.document.scene()); });
    Banner* failure = addBanner(stack, "rendererFailure", "warning");
    QObject::connect(
        &workspace.viewport, &Viewport::failed, failure,
        [failure](const QString& message) { failure->announce(message); }, Qt::QueuedConnection);
}

} // namespace chiaro
