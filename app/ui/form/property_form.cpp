#include "app/ui/form/property_form.h"

#include "app/ui/form/editor_layout.h"
#include "app/ui/form/property_control.h"
#include "app/ui/theme/theme.h"
#include "model/document/document.h"
#include "model/document/selection.h"

#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>

namespace chiaro {

PropertyForm::PropertyForm(Document& document, const std::vector<Binding>& bindings)
    : m_layout(new QVBoxLayout(this)), m_refusal(theme::label({}, "refusal"))
{
    m_layout->setContentsMargins(10, 7, 10, 5);
    m_layout->setSpacing(3);
    m_layout->addStretch();
    m_refusal->setObjectName("refusal");
    m_refusal->setWordWrap(true);
    append(m_refusal);
    m_refusal->hide();
    int captionWidth = 0;
    for (const Binding& binding : bindings)
        captionWidth = std::max(captionWidth, fontMetrics().horizontalAdvance(binding.property->label));
    for (const Binding& binding : bindings)
        addRow(document, binding, captionWidth + 10);

    connect(&document, &Document::changed, m_refusal, &QWidget::hide);
    connect(&document, &Document::wasReset, m_refusal, &QWidget::hide);
    connect(&document.selection(), &Selection::changed, m_refusal, &QWidget::hide);
}

void PropertyForm::prepend(QWidget* widget)
{
    m_layout->insertWidget(0, widget);
}

void PropertyForm::append(QWidget* widget)
{
    m_layout->insertWidget(m_layout->count() - 1, widget);
}

void PropertyForm::refresh()
{
    for (const Section& section : m_sections) {
        bool anyShown = false;
        for (const Row& row : section.rows) {
            const bool applies = row.control->refresh();
            row.line->setVisible(applies);
            anyShown |= applies;
        }
        if (section.heading)
            section.heading->setVisible(anyShown);
    }
}

void PropertyForm::addRow(Document& document, const Binding& binding, int captionWidth)
{
    const PropertyInfo& property = *binding.property;
    if (m_sections.empty() || m_sections.back().title != property.section) {
        Section section{property.section};
        if (!property.section.isEmpty()) {
            section.heading = theme::label(property.section, "heading");
            section.heading->setProperty("first", m_sections.empty());
            append(section.heading);
        }
        m_sections.push_back(section);
    }
    auto* control = new PropertyControl(document, binding);
    QLabel* caption = theme::label(property.label, "caption");
    caption->setFixedWidth(captionWidth);
    caption->setToolTip(control->toolTip());
    auto* line = new QWidget;
    fillWith(line, {caption, control});
    append(line);
    m_sections.back().rows.push_back({line, control});

    connect(control, &PropertyControl::accepted, m_refusal, &QWidget::hide);
    connect(control, &PropertyControl::refused, this, [this, line](const QString& why) { showRefusal(line, why); });
}

void PropertyForm::showRefusal(QWidget* line, const QString& reason)
{
    m_layout->removeWidget(m_refusal);
    m_layout->insertWidget(m_layout->indexOf(line) + 1, m_refusal);
    m_refusal->setText(reason);
    m_refusal->show();
}

QWidget* scrolling(QWidget* content)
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
