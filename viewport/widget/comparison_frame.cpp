#include "viewport/widget/comparison_frame.h"

#include "model/scene/property.h"
#include "viewport/widget/overlay_style.h"

#include <QCoreApplication>
#include <QPainter>

namespace chiaro {
namespace {

constexpr int labelMargin = 12;
constexpr int labelPadding = 10;

QString ambientLabel(AmbientModel model)
{
    return findProperty<Look>(u"ambient")->choices.at(std::size_t(model)).label;
}

QFont emboldened(QFont font)
{
    font.setBold(true);
    return font;
}

} // namespace

ComparisonFrame::ComparisonFrame(const Stage& stage, const Comparison& comparison, const QFont& font, bool wipeIsHot)
    : m_font(font), m_wipeIsHot(wipeIsHot)
{
    const std::vector<Pane> sides = panes(stage.presentation, stage.size);
    if (sides.size() < 2)
        return;

    const auto addLabel = [&](const QString& side, AmbientModel model, const QRect& shown) {
        const QFontMetrics metrics(font);
        const int width = QFontMetrics(emboldened(font)).horizontalAdvance(side) +
                          metrics.horizontalAdvance("  " + ambientLabel(model)) + 2 * labelPadding;
        const QRect place(shown.left() + labelMargin, labelMargin, width, metrics.height() + labelPadding);
        if (!shown.isEmpty() && shown.contains(place))
            m_labels.push_back({side, ambientLabel(model), place});
    };
    addLabel(QCoreApplication::translate("ComparisonFrame", "A"), comparison.ambientA, sides[0].shown);
    addLabel(QCoreApplication::translate("ComparisonFrame", "B"), comparison.ambientB, sides[1].shown);

    if (stage.presentation.layout == ViewLayout::Wipe) {
        m_grip = stage.wipeGrip();
        if (!sides[0].shown.isEmpty() && !sides[1].shown.isEmpty())
            m_divider = QRectF(sides[1].shown.left() - 1, 0, 2, stage.size.height());
    } else {
        m_divider = QRectF(QPointF(sides[0].shown.right(), 0), QPointF(sides[1].shown.left() + 1, stage.size.height()));
    }
}

void ComparisonFrame::paint(QPainter& painter) const
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (m_grip.isEmpty())
        painter.fillRect(m_divider, overlay::plate.rgb());
    else
        paintWipe(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Label& label : m_labels)
        paintLabel(painter, label);
}

QRegion ComparisonFrame::paintedRegion() const
{
    QRegion region;
    const auto add = [&](const QRectF& place) { region += place.toAlignedRect().adjusted(-2, -2, 2, 2); };
    add(m_divider);
    add(m_grip);
    for (const Label& label : m_labels)
        add(label.place);
    return region;
}

void ComparisonFrame::paintLabel(QPainter& painter, const Label& label) const
{
    overlay::paintPlate(painter, label.place);
    const QRect inside = label.place.adjusted(labelPadding, 0, -labelPadding, 0);
    painter.setFont(emboldened(m_font));
    painter.setPen(overlay::accent);
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignVCenter, label.side);
    painter.setFont(m_font);
    painter.setPen(overlay::text);
    painter.drawText(inside, Qt::AlignRight | Qt::AlignVCenter, label.model);
}

void ComparisonFrame::paintWipe(QPainter& painter) const
{
    const QColor color = m_wipeIsHot ? overlay::accent : overlay::text;
    if (!m_divider.isEmpty()) {
        painter.fillRect(m_divider.adjusted(-1, 0, 1, 0), overlay::halo);
        painter.fillRect(m_divider, color);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(overlay::plate.rgb()));
    painter.drawRoundedRect(m_grip.adjusted(1, 1, -1, -1), 10, 10);
    for (const double side : {-1, 1}) {
        const QPolygonF chevron({{2.5 * side, -4}, {6 * side, 0}, {2.5 * side, 4}});
        painter.drawPolyline(chevron.translated(m_grip.center()));
    }
}

} // namespace chiaro
