#include "app/ui/properties/link_list.h"

#include "app/ui/form/editor_layout.h"
#include "app/ui/form/elided_label.h"
#include "app/ui/theme/theme.h"
#include "model/document/document.h"
#include "model/document/selection.h"

#include <QAction>
#include <QTextDocument>

namespace chiaro {
namespace {

constexpr qsizetype maxLinkLines = 40;

/// The action's own text would be too long for the button.
QToolButton* pickButton(QAction* pick)
{
    auto* button = new QToolButton;
    button->setText(LinkListView::tr("Pick"));
    button->setProperty("role", "pick");
    button->setAccessibleName(pick->iconText());
    button->setToolTip(pick->toolTip());
    button->setCheckable(true);
    QObject::connect(button, &QToolButton::clicked, pick, &QAction::trigger);
    QObject::connect(pick, &QAction::toggled, button, &QToolButton::setChecked);
    return button;
}

} // namespace

LinkListView::LinkListView(Document& document, LinkList list, QAction* pick)
    : m_document(document), m_list(list), m_layout(new QVBoxLayout(this)), m_summary(theme::label({}))
{
    const bool isOnly = list == &Light::only;
    setObjectName(isOnly ? "only" : "except");
    const QString title = isOnly ? tr("Only on") : tr("Never on");
    m_clear = rowButton("delete", tr("Clear “%1”").arg(title));
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    caption = theme::label(title, "caption");
    auto* head = new QWidget;
    layOutInRow(head, {caption, m_summary, m_clear, pickButton(pick)});
    head->setFocusProxy(nullptr);
    m_layout->setContentsMargins({});
    m_layout->setSpacing(1);
    m_layout->addWidget(head);
    connect(m_clear, &QToolButton::clicked, this, [this] { remove(std::nullopt); });
}

void LinkListView::showLights(const std::vector<int>& rows)
{
    m_links.clear();
    QHash<std::pair<ItemId, QString>, std::size_t> counts;
    for (const int row : rows)
        for (const LightLink& link : m_document.scene().lights[row].*m_list)
            if (counts[{link.object, link.part}]++ == 0 && m_links.size() < maxLinkLines)
                m_links << link;

    while (std::ssize(m_lines) < m_links.size())
        addLine();
    for (int index = 0; index < std::ssize(m_lines); ++index) {
        m_lines[index].holder->setVisible(index < m_links.size());
        if (index < m_links.size()) {
            const LightLink& link = m_links.at(index);
            showLink(m_lines[index], link, counts.value({link.object, link.part}) >= rows.size());
        }
    }
    m_clear->setVisible(m_links.size() > 1);
    const QString whenEmpty = m_list == &Light::only ? tr("Everything") : tr("Nothing");
    m_summary->setText(m_links.isEmpty()                ? whenEmpty
                       : counts.size() > m_links.size() ? tr("%L1 of %L2").arg(m_links.size()).arg(counts.size())
                                                        : QString());
}

void LinkListView::addLine()
{
    const Line line{new QWidget, new ElidedLabel, rowButton("close", {})};
    layOutInRow(line.holder, {line.label, line.remove});
    line.holder->setFocusProxy(nullptr);
    line.holder->setContentsMargins(12, 0, 0, 0);
    line.remove->setToolTip(tr("Remove this link"));
    m_layout->addWidget(line.holder);
    connect(line.remove, &QToolButton::clicked, this,
            [this, index = std::ssize(m_lines)] { remove(m_links.at(index)); });
    m_lines.push_back(line);
}

void LinkListView::showLink(const Line& line, const LightLink& link, bool isOnAll)
{
    const QString name = linkLabel(m_document.scene(), link);
    const QString problem = linkProblem(m_document.scene(), link);
    const QString text = isOnAll ? name : tr("%1 (some lights)").arg(name);
    line.label->showText(problem.isEmpty() ? text : tr("Missing: %1").arg(text), problem.isEmpty() ? "" : "refusal");
    line.label->setToolTip(Qt::convertFromPlainText(problem.isEmpty() ? text : problem, Qt::WhiteSpaceNormal));
    line.remove->setAccessibleName(tr("Remove link to %1").arg(name));
}

void LinkListView::remove(const std::optional<LightLink>& link)
{
    m_document.edit(link ? tr("Remove Link") : tr("Remove Links"), [&](Scene& scene) {
        for (const int row : m_document.selection().lights())
            (scene.lights[row].*m_list).removeIf([&](const LightLink& each) { return !link || each == *link; });
    });
}

} // namespace chiaro
