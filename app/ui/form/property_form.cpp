#include "app/ui/form/property_form.h"

#include "app/ui/form/editor_layout.h"
#include "app/ui/form/property_control.h"
#include "app/ui/form/section_heading.h"
#include "app/ui/theme/theme.h"
#include "model/document/document.h"
#include "model/document/selection.h"

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyle>

namespace chiaro {
namespace {

QVBoxLayout* tightColumn(QWidget* owner)
{
    auto* layout = new QVBoxLayout(owner);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    return layout;
}

QWidget* menuCaption(const QString& text, QMenu* menu)
{
    auto* button = new QPushButton(text);
    button->setProperty("role", "caption");
    button->setAccessibleName(PropertyForm::tr("%1: choose a unit").arg(text));
    button->setFocusPolicy(Qt::TabFocus);
    button->setMenu(menu);
    return button;
}

} // namespace

PropertyForm::PropertyForm(Document& document, const std::vector<Binding>& bindings)
    : m_document(document), m_layout(tightColumn(this)), m_refusal(theme::label({}, "refusal"))
{
    m_layout->setContentsMargins(10, 7, 10, 5);
    m_layout->addStretch();
    m_refusal->setObjectName("refusal");
    m_refusal->setWordWrap(true);
    m_refusal->setParent(this);
    m_refusal->hide();
    for (const Binding& binding : bindings)
        addRow(binding);

    connect(&document, &Document::changed, m_refusal, &QWidget::hide);
    connect(&document, &Document::wasReset, m_refusal, &QWidget::hide);
    connect(&document.selection(), &Selection::changed, m_refusal, &QWidget::hide);
}

PropertyForm::Section& PropertyForm::section(const QString& title)
{
    if (const auto found = std::ranges::find(m_sections, title, &Section::title); found != m_sections.end())
        return *found;

    auto* frame = new QWidget;
    auto* body = new QWidget;
    m_layout->insertWidget(m_layout->count() - 1, frame); // The last item is the stretch.
    QVBoxLayout* layout = tightColumn(frame);
    if (!title.isEmpty()) {
        auto* heading = new SectionHeading(title, !m_sections.empty());
        layout->addWidget(heading);
        connect(heading, &QAbstractButton::toggled, body, &QWidget::setVisible);
        if (!heading->isChecked())
            body->hide();
    }
    layout->addWidget(body);
    return m_sections.emplace_back(Section{title, frame, tightColumn(body)});
}

void PropertyForm::addRow(const Binding& binding, QMenu* captionMenu)
{
    const QString& text = binding.property->label;
    QWidget* caption = captionMenu ? menuCaption(text, captionMenu) : theme::label(text, "caption");
    auto* line = new QWidget;
    PropertyControl* control = addControl(binding, line, line);
    caption->setToolTip(captionMenu ? tr("Choose the unit") : control->toolTip());
    connect(control, &PropertyControl::overriddenChanged, caption, [caption](bool overridden) {
        caption->setProperty("role", overridden ? "note" : "caption");
        caption->style()->polish(caption);
    });
    layOutInRow(line, {caption, control});
    addToSection(binding.property->section, line);
    alignCaption(caption);
}

void PropertyForm::addSharedRow(const std::vector<Binding>& bindings)
{
    auto* line = new QWidget;
    auto* layout = new QHBoxLayout(line);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    for (const Binding& binding : bindings) {
        auto* pair = new QWidget;
        PropertyControl* control = addControl(binding, line, pair);
        QLabel* caption = theme::label(binding.property->label, "caption");
        caption->setToolTip(control->toolTip());
        if (layout->isEmpty())
            alignCaption(caption);
        else
            layout->addStretch();
        layOutInRow(pair, {caption, control});
        layout->addWidget(pair);
    }
    addToSection(bindings.front().property->section, line);
}

void PropertyForm::addToSection(const QString& title, QWidget* widget)
{
    section(title).body->addWidget(widget);
}

void PropertyForm::refresh()
{
    for (const Section& each : m_sections) {
        bool anyShown = each.rows.empty();
        for (const Row& row : each.rows) {
            const bool applies = row.control->refresh();
            row.holder->setVisible(applies);
            anyShown |= applies;
        }
        each.frame->setVisible(anyShown);
    }
}

PropertyControl* PropertyForm::addControl(const Binding& binding, QWidget* line, QWidget* holder)
{
    auto* control = new PropertyControl(m_document, binding);
    section(binding.property->section).rows.push_back({holder, control});
    connect(control, &PropertyControl::accepted, m_refusal, &QWidget::hide);
    connect(control, &PropertyControl::refused, this, [this, line](const QString& why) { showRefusal(line, why); });
    return control;
}

void PropertyForm::alignCaption(QWidget* caption)
{
    const int needed = fontMetrics().horizontalAdvance(caption->property("text").toString()) + 10;
    const int width = std::max(needed, m_captions.empty() ? 0 : m_captions.front()->minimumWidth());
    m_captions.push_back(caption);
    for (QWidget* each : m_captions)
        each->setFixedWidth(width);
}

void PropertyForm::showRefusal(QWidget* line, const QString& reason)
{
    m_refusal->parentWidget()->layout()->removeWidget(m_refusal);
    auto* body = static_cast<QVBoxLayout*>(line->parentWidget()->layout());
    body->insertWidget(body->indexOf(line) + 1, m_refusal);
    m_refusal->setText(reason);
    m_refusal->show();
}

QWidget* inScrollArea(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setMinimumWidth(content->minimumSizeHint().width() + area->verticalScrollBar()->sizeHint().width());
    return area;
}

} // namespace chiaro
