#include "app/ui/inspect/probe_rows.h"

#include "app/ui/form/display_color.h"
#include "app/ui/theme/theme.h"
#include "model/document/selection.h"
#include "model/trace/probe_text.h"

#include <QPainter>

namespace chiaro {

void ProbeRows::setReading(std::shared_ptr<const ProbeReading> reading)
{
    // With as many rows as before, the list keeps its place and need not be laid out again.
    if (reading && rowCount() > 0 && std::ssize(reading->probe.lights) == rowCount() && reading->probe.surface) {
        m_reading = std::move(reading);
        emit dataChanged(index(0), index(rowCount() - 1));
        return;
    }
    beginResetModel();
    m_reading = std::move(reading);
    endResetModel();
}

int ProbeRows::rowCount(const QModelIndex& parent) const
{
    return m_reading && m_reading->probe.surface && !parent.isValid() ? int(m_reading->probe.lights.size()) : 0;
}

QVariant ProbeRows::data(const QModelIndex& index, int role) const
{
    const LightContribution& light = contributionAt(index);
    const QString& name = m_reading->scene.lights[light.light].name;
    if (role == Qt::DisplayRole)
        return name;
    if (role == Qt::AccessibleDescriptionRole)
        return unlitReasonText(m_reading->scene, light);
    if (role != Qt::ToolTipRole)
        return {};
    const auto line = [&](const QString& term, const glm::vec3& color) {
        return QString("<tr><td>%1&nbsp;</td><td align='right'>%2&nbsp;</td><td><nobr>%3</nobr></td></tr>")
            .arg(term, percentText(fractionOf(m_reading->probe, color)).toHtmlEscaped(), channelsText(color));
    };
    return QString("<b>%1</b> %2<table>%3</table>")
        .arg(name.toHtmlEscaped(), unlitReasonText(m_reading->scene, light).toHtmlEscaped(),
             line(tr("Ambient"), light.ambient) + line(tr("Diffuse"), light.diffuse) +
                 line(tr("Specular"), light.specular));
}

ProbeRowDelegate::ProbeRowDelegate(ProbeRows& rows, Selection& selection)
    : QStyledItemDelegate(&rows), m_rows(rows), m_selection(selection)
{
}

QSize ProbeRowDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const
{
    return {120, 2 * option.fontMetrics.height() + 8};
}

void ProbeRowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const LightContribution& light = m_rows.contributionAt(index);
    const ProbeReading& reading = *m_rows.reading();
    painter->save();
    if (m_selection.containsLight(light.light))
        painter->fillRect(option.rect, theme::selection);
    else if (option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus))
        painter->fillRect(option.rect, theme::raised);

    const bool gives = light.color() != glm::vec3(0);
    const QRect inside = option.rect.adjusted(8, 4, -8, -4);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(theme::outline);
    painter->setBrush(gives ? QBrush(exposedColor(light.color(), reading.scene.look)) : Qt::NoBrush);
    painter->drawRoundedRect(QRectF(inside.left() + 0.5, inside.center().y() - 9.5, 20, 20), 3, 3);

    const QFontMetrics& metrics = option.fontMetrics;
    const QRect upper(inside.left() + 29, inside.top(), inside.width() - 29, metrics.height());
    const auto write = [&](const QRect& place, const QString& text, const QColor& color) {
        painter->setPen(color);
        painter->drawText(place, Qt::AlignVCenter | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(text, Qt::ElideMiddle, place.width()));
    };
    const QString percent = gives ? percentText(fractionOf(reading.probe, light.color())) : QString();
    write(upper.adjusted(0, 0, -metrics.horizontalAdvance(percent) - 6, 0), index.data().toString(),
          gives ? theme::text : theme::dim);
    painter->drawText(upper, Qt::AlignRight | Qt::AlignVCenter, percent);

    const QRect lower = upper.translated(0, metrics.height());
    if (const QString reason = unlitReasonText(reading.scene, light); !reason.isEmpty()) {
        QFont small = option.font;
        small.setPointSizeF(0.9 * small.pointSizeF());
        painter->setFont(small);
        write(lower, reason, light.unlitReason == UnlitReason::Blocked ? theme::danger : theme::dim);
        if (gives)
            paintBar(*painter, QRectF(lower.left(), lower.bottom() + 1, lower.width(), 2), light);
    } else {
        paintBar(*painter, QRectF(lower.left(), lower.center().y() - 2, lower.width(), 6), light);
    }
    painter->restore();
}

/// The bar's whole length stands for the pixel's whole value.
void ProbeRowDelegate::paintBar(QPainter& painter, QRectF bar, const LightContribution& light) const
{
    painter.fillRect(bar, theme::hover);
    const qreal whole = bar.width();
    const std::array terms{light.ambient, light.diffuse, light.specular};
    for (std::size_t term = 0; term < terms.size(); ++term) {
        bar.setWidth(whole * fractionOf(m_rows.reading()->probe, terms[term]));
        painter.fillRect(bar, termColors[term]);
        bar.moveLeft(bar.right());
    }
}

QColor exposedColor(const glm::vec3& color, const Look& look)
{
    return displayColor(color * std::exp2(look.exposure));
}

} // namespace chiaro
