#include "app/ui/banners.h"

#include "app/ui/advice.h"
#include "app/ui/controllers.h"
#include "app/ui/files/autosave.h"
#include "app/ui/inspect/exposure_meter.h"
#include "app/ui/shell/banner.h"
#include "app/ui/shell/observers.h"
#include "app/ui/shell/panel_dock.h"
#include "viewport/widget/statistics_overlay.h"

#include <QBoxLayout>

namespace chiaro {

Banners::Banners(WindowShell& shell, Document& document, SceneCanvas& canvas, FileWorkflow& files,
                 Controllers& controllers)
    : QObject(&shell), m_shell(shell), m_document(document), m_canvas(canvas), m_files(files),
      m_stack(new QVBoxLayout(&canvas))
{
    m_stack->setSizeConstraint(QLayout::SetNoConstraint);
    m_stack->setContentsMargins(14, 14, 14, 14);
    m_stack->addStretch();
    auto* meters = new QHBoxLayout;
    meters->addWidget(controllers.view.statisticsOverlay, 0, Qt::AlignBottom);
    meters->addStretch();
    meters->addWidget(controllers.inspect.exposureMeter, 0, Qt::AlignBottom);
    m_stack->addLayout(meters);
    controllers.inspect.exposureMeter->raise(); // The meters cover the magnifier and the probe's pin.
    controllers.view.statisticsOverlay->raise();

    reportReloadsIn(addBanner("reload", "warning"), controllers);
    offerReloadIn(addBanner("documentChanged", "update"));
    reportAutosaveIn(addBanner("autosave", "warning"), controllers.file.save);
    reportWarningsIn(addBanner("warnings", "warning"), controllers.assets.problemsDock->toggle);
    const AdviceActions remedies{controllers.file.importModel, controllers.add.lights.at(int(LightType::Point))};
    adviseIn(addBanner("advice", "info"), [this, remedies] {
        return adviceFor(m_document.scene(), comparesAWithB(m_canvas.presentation().layout), remedies);
    });
    adviseIn(addBanner("solo", "eye"), [this] { return soloAdvice(m_document.scene()); });
    explainLinkingIn(addBanner("linking", "aim"), controllers.properties.links);
    Banner* failure = addBanner("rendererFailure", "warning");
    connect(
        &canvas, &SceneCanvas::failed, failure,
        [failure](const QString& message) { failure->showMessage(message, tr("Try Again")); }, Qt::QueuedConnection);
    connect(
        &canvas, &SceneCanvas::recovered, failure, [failure] { failure->showMessage({}); }, Qt::QueuedConnection);
    connect(failure, &Banner::clicked, &canvas, &SceneCanvas::retry);
}

Banner* Banners::addBanner(const QString& objectName, const QString& icon)
{
    auto* banner = new Banner(icon);
    banner->setObjectName(objectName);
    m_stack->addWidget(banner);
    return banner;
}

void Banners::reportReloadsIn(Banner* banner, const Controllers& controllers)
{
    const AssetWatcher* watcher = &controllers.assets.watcher;
    connect(watcher, &AssetWatcher::reloaded, banner, [banner](const QString& name, const QStringList& warnings) {
        banner->showMessage(warnings.isEmpty() ? QString() : name + ": " + warnings.first());
    });
    connect(watcher, &AssetWatcher::failed, banner, [banner](const QString& name, const QString& cause) {
        banner->showMessage(tr("%1 was not reloaded, and shows as it was: %2").arg(name, cause), tr("Reload"));
    });
    connect(banner, &Banner::clicked, controllers.assets.reload, &QAction::trigger);
    connect(&m_document, &Document::wasReset, banner, [banner] { banner->showMessage({}); });
}

void Banners::offerReloadIn(Banner* banner)
{
    connect(&m_files.watcher(), &DocumentWatcher::fileChanged, banner, [this, banner](bool differs) {
        banner->showMessage({}); // A further change brings a dismissed banner back.
        if (differs)
            banner->showMessage(tr("“%1” has changed on disk.").arg(m_files.title()), tr("Reload"));
    });
    connect(banner, &Banner::clicked, this, [this] { m_shell.run(tr("Reload"), [this] { m_files.reload(); }); });
}

void Banners::reportAutosaveIn(Banner* banner, QAction* save)
{
    connect(&m_files.autosave(), &Autosave::errorChanged, banner, [banner](const QString& cause) {
        const QString text = tr("Autosave has failed, so a crash would lose your changes. %1");
        banner->showMessage(cause.isEmpty() ? QString() : text.arg(cause), tr("Save"));
    });
    connect(banner, &Banner::clicked, save, &QAction::trigger);
}

void Banners::reportWarningsIn(Banner* banner, QAction* showProblems)
{
    constexpr int maxCharacters = 240;
    connect(&m_files, &FileWorkflow::loaded, banner, [banner](const QStringList& warnings) {
        banner->showMessage({});
        const QString first = warnings.value(0);
        banner->showMessage(first.size() > maxCharacters ? first.left(maxCharacters) + "…" : first,
                            warnings.size() > 1 ? tr("Show All %L1").arg(warnings.size()) : tr("Show Problem"));
    });
    connect(banner, &Banner::clicked, showProblems, [banner, showProblems] {
        banner->showMessage({});
        if (!showProblems->isChecked())
            showProblems->trigger();
    });
}

void Banners::explainLinkingIn(Banner* banner, LinkTool& links)
{
    connect(&links, &LinkTool::pickingChanged, banner,
            [banner, &links] { banner->showMessage(links.hint(), tr("Done")); });
    connect(banner, &Banner::clicked, &links, &LinkTool::stop);
}

void Banners::adviseIn(Banner* banner, const std::function<Advice()>& currentAdvice)
{
    const auto refresh = [banner, currentAdvice] {
        const Advice advice = currentAdvice();
        banner->showMessage(advice.text, advice.remedy);
    };
    onSceneChange(m_document, this, refresh);
    onLayoutChange(m_canvas, this, refresh);
    // Advice on a document that is about to be replaced would only flash by.
    connect(&m_files, &FileWorkflow::loadingChanged, this, [banner, refresh](bool loading) {
        if (loading)
            banner->showMessage({});
        else
            refresh();
    });
    connect(banner, &Banner::clicked, this, [this, currentAdvice] {
        if (const Advice advice = currentAdvice(); advice.edit)
            m_shell.run(advice.remedy, [&] { m_document.edit(advice.remedy, advice.edit); });
        else if (advice.action)
            advice.action->trigger();
    });
}

} // namespace chiaro
