#include "app/ui/files/problems_panel.h"

#include "app/ui/files/file_workflow.h"
#include "app/ui/lights/light_file_choices.h"
#include "app/ui/shell/background_work.h"
#include "app/ui/shell/file_dialogs.h"
#include "app/ui/shell/window_shell.h"
#include "app/ui/theme/icons.h"
#include "app/ui/theme/theme.h"
#include "model/document/document.h"

#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace chiaro {

ProblemsPanel::ProblemsPanel(WindowShell& shell, Document& document, const FileWorkflow& files)
    : m_document(document), m_list(new QListWidget), m_hint(theme::label(tr("Nothing is missing."), "hint")),
      m_relink(new QPushButton(tr("Relink…")))
{
    m_list->setAccessibleName(tr("Problems"));
    m_list->setWordWrap(true);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setSpacing(2);
    m_hint->setAlignment(Qt::AlignCenter);
    m_relink->setAccessibleName(tr("Relink"));
    m_relink->setToolTip(tr("Choose a file to use in its place. Other missing textures are looked for beside it."));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_hint, 1);
    layout->addWidget(m_relink, 0, Qt::AlignRight);

    connect(m_list, &QListWidget::currentRowChanged, this, [this] { m_relink->setEnabled(currentLink()); });
    connect(m_list, &QListWidget::doubleClicked, m_relink, &QPushButton::click, Qt::QueuedConnection);
    connect(m_relink, &QPushButton::clicked, this,
            [this, &shell] { shell.run(tr("Relink"), [this] { relinkCurrent(); }); });
    connect(&files, &FileWorkflow::loaded, this, &ProblemsPanel::takeNotices);
    connect(&document, &Document::changed, this, [this] {
        if (isVisible() && brokenLinks(m_document.scene()) != m_links)
            refresh();
    });
}

void ProblemsPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

/// Warnings about missing files are left out, because their rows are made from the document and so follow relinking.
void ProblemsPanel::takeNotices(QStringList warnings)
{
    for (const BrokenLink& link : brokenLinks(m_document.scene())) {
        m_loadWarnings[link.cause] = warnings.filter(link.cause).value(0, m_loadWarnings.value(link.cause));
        warnings.removeIf([&](const QString& warning) { return warning.contains(link.cause); });
    }
    m_notices = std::move(warnings);
    if (isVisible())
        refresh();
}

void ProblemsPanel::refresh()
{
    m_links = brokenLinks(m_document.scene());
    m_list->clear();
    const auto addRow = [this](const QIcon& icon, const QString& text) {
        // A long path has no spaces at which to wrap.
        auto* item = new QListWidgetItem(icon, QString(text).replace('\\', u"\\\u200b"_qs), m_list);
        item->setToolTip("<p>" + text.toHtmlEscaped() + "</p>");
    };
    const QIcon warning = themedIcon("warning");
    const QIcon info = themedIcon("info");
    for (const BrokenLink& link : m_links)
        addRow(warning,
               link.reference.isEmpty() ? whyUnread(link) : QFileInfo(link.source).fileName() + ": " + link.cause);
    for (const QString& notice : std::as_const(m_notices))
        addRow(info, notice);
    m_list->setVisible(m_list->count() > 0);
    m_hint->setVisible(m_list->count() == 0);
    m_relink->setVisible(!m_links.empty());
    m_list->setCurrentRow(m_links.empty() ? -1 : 0);
}

QString ProblemsPanel::whyUnread(const BrokenLink& link) const
{
    const QString said = m_loadWarnings.value(link.cause);
    return said.isEmpty() ? tr("%1 is missing or cannot be read").arg(link.source) : said;
}

const BrokenLink* ProblemsPanel::currentLink() const
{
    const int row = m_list->currentRow();
    return row >= 0 && row < std::ssize(m_links) ? &m_links[row] : nullptr;
}

void ProblemsPanel::relinkCurrent()
{
    const BrokenLink link = *currentLink();
    const bool isAsset = link.reference.isEmpty();
    const QString name = QString(isAsset ? link.source : link.reference).replace('\\', '/').section('/', -1);
    const QString filter = !isAsset                        ? tr("All files (*)")
                           : link.kind == AssetKind::Model ? nameFilter(tr("Models"), modelSuffixes())
                                                           : lightFileFilter(link.kind);
    const QString path = askOpenPath(window(), tr("Find %1").arg(name), filter);
    const Scene before = m_document.scene();
    const QDateTime began = QDateTime::currentDateTimeUtc();
    std::optional<Relink> relink;
    runInBackground(window(), tr("Reading %1…").arg(QFileInfo(path).fileName()),
                    [&](const Progress& progress) { relink.emplace(before, link, path, progress); });
    m_document.edit(tr("Relink %1").arg(name), [&](Scene& scene) { relink.value().applyTo(scene); });
    emit relinked(began);
}

} // namespace chiaro
