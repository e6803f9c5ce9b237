#include "app/ui/compare/pin_list.h"

#include "app/ui/form/display_color.h"
#include "app/ui/form/value_editor.h"
#include "app/ui/theme/icons.h"
#include "app/ui/theme/theme.h"
#include "model/io/images/image_difference.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLocale>
#include <QToolButton>

#include <algorithm>
#include <memory>

namespace chiaro {

PinList::PinList() : m_layout(new QVBoxLayout(this))
{
    m_layout->setContentsMargins({});
    m_layout->setSpacing(3);
    m_layout->addStretch();
}

std::vector<TargetPixel> PinList::pins() const
{
    std::vector<TargetPixel> pins(m_rows.size());
    std::ranges::transform(m_rows, pins.begin(), &Row::pin);
    return pins;
}

void PinList::add(const TargetPixel& pin)
{
    static const PropertyInfo wanted{
        .key = "pin", .label = tr("Wanted colour"), .kind = ValueKind::Color, .limits = {0, 1}, .slider = {0, 1}};
    auto* line = new QWidget;
    ValueEditor* editor = makeEditor(wanted);
    const Row& row = m_rows.emplace_back(Row{
        pin, line, editor, theme::label(locale().toString(m_rows.size() + 1), "caption"), theme::label({}, "hint")});
    row.number->setFixedWidth(fontMetrics().horizontalAdvance("00"));
    row.error->setFixedWidth(fontMetrics().horizontalAdvance(tr("ΔE %L1").arg(100.0, 0, 'f', 1)));

    auto* close = new QToolButton;
    close->setIcon(themedIcon("close"));
    close->setAccessibleName(tr("Remove the pin"));
    close->setToolTip(close->accessibleName());
    auto* layout = new QHBoxLayout(line);
    layout->setContentsMargins({});
    layout->addWidget(row.number);
    layout->addWidget(editor, 1);
    layout->addWidget(row.error);
    layout->addWidget(close);
    m_layout->insertWidget(m_layout->count() - 1, line);

    // The first is the colour before the current gesture, and the second is the colour that it previews.
    const auto colors =
        std::make_shared<std::pair<glm::vec3, glm::vec3>>(linearColor(pin.color), linearColor(pin.color));
    const auto take = [=, this](const glm::vec3& color) {
        colors->second = glm::clamp(color, 0.0f, 1.0f);
        editor->showValue({colors->second});
        rowOf(line).pin.color = displayColor(colors->second).rgb();
        emit changed();
    };
    connect(editor, &ValueEditor::previewed, this,
            [=](const ValueChange& change) { take(std::get<glm::vec3>(change(colors->first))); });
    connect(editor, &ValueEditor::committed, this, [=] { colors->first = colors->second; });
    connect(editor, &ValueEditor::cancelled, this, [=] { take(colors->first); });
    connect(close, &QToolButton::clicked, this, [=, this] { remove(line); });
    take(colors->first);
}

void PinList::clear()
{
    while (!m_rows.empty())
        remove(m_rows.back().line);
}

void PinList::showReached(const std::vector<QRgb>& colors)
{
    for (std::size_t i = 0; i < std::min(m_rows.size(), colors.size()); ++i)
        m_rows[i].error->setText(tr("ΔE %L1").arg(deltaE(colors[i], m_rows[i].pin.color), 0, 'f', 1));
}

PinList::Row& PinList::rowOf(const QWidget* line)
{
    return *std::ranges::find(m_rows, line, &Row::line);
}

void PinList::remove(QWidget* line)
{
    rowOf(line).editor->disconnect(this);
    line->hide();
    line->deleteLater();
    std::erase_if(m_rows, [line](const Row& row) { return row.line == line; });
    for (std::size_t i = 0; i < m_rows.size(); ++i)
        m_rows[i].number->setText(locale().toString(i + 1));
    emit changed();
}

} // namespace chiaro
