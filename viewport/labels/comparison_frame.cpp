#include "viewport/labels/comparison_frame.h"

#include "viewport/labels/overlay_style.h"
#include "viewport/layout/shown_sides.h"

#include <QCoreApplication>
#include <QPainter>

namespace chiaro {
namespace {

constexpr int labelMargin = 12;
constexpr int labelPadding = 10;

struct FrameText {
    Q_DECLARE_TR_FUNCTIONS(FrameText)
};

QFont emboldened(QFont font)
{
    font.setBold(true);
    return font;
}

} // namespace

QStringList paneTitles(const Scene& scene, ViewLayout layout, const std::vector<TracedSamples>& traced)
{
    if (layout == ViewLayout::Single && !isPathTraced(scene.look))
        return {};
    QStringList titles = sideTitles(scene, shownSides(scene, layout));
    for (int side = 0; side < titles.size() && std::ssize(traced) == titles.size(); ++side) {
        const auto [done, wanted] = traced[side];
        if (wanted > 0)
            titles[side] += " · " + (done == 0       ? FrameText::tr("real-time preview")
                                     : done < wanted ? FrameText::tr("%L1 of %L2 samples").arg(done).arg(wanted)
                                     : done == 1     ? FrameText::tr("1 sample")
                                                     : FrameText::tr("%L1 samples").arg(done));
    }
    return titles;
}

ComparisonFrame::ComparisonFrame(const ViewState& viewState, const QStringList& titles, const QFont& font,
                                 bool wipeIsHot)
    : m_font(font), m_wipeIsHot(wipeIsHot)
{
    const std::vector<Pane> sides = panes(viewState.presentation, viewState.size);
    const ViewLayout layout = viewState.presentation.layout;
    const QStringList letters =
        comparesAWithB(layout) ? QStringList{FrameText::tr("A"), FrameText::tr("B")} : QStringList();
    QRect rest(QPoint(), viewState.size);
    for (int side = 0; side < std::min<qsizetype>(titles.size(), std::ssize(sides)); ++side) {
        const bool inOneRow = layout == ViewLayout::Difference;
        rest.setLeft(addLabel(letters.value(side), titles[side], inOneRow ? rest : sides[side].shown).right() - 4);
    }

    if (layout == ViewLayout::Wipe) {
        m_grip = viewState.wipeGrip();
        if (!sides[0].shown.isEmpty() && !sides[1].shown.isEmpty())
            m_dividers << QRectF(sides[1].shown.left() - 1, 0, 2, viewState.size.height());
    }
    if (layout == ViewLayout::SideBySide || layout == ViewLayout::Grid)
        m_dividers << QRectF(QPointF(sides[0].shown.right(), 0),
                             QPointF(sides[1].shown.left() + 1, viewState.size.height()));
    if (layout == ViewLayout::Grid)
        m_dividers << QRectF(QPointF(0, sides[0].shown.bottom()),
                             QPointF(viewState.size.width(), sides[2].shown.top() + 1));
}

/// Returns the label's rectangle, which is empty if there is no room.
QRect ComparisonFrame::addLabel(const QString& side, const QString& title, const QRect& room)
{
    const QFontMetrics metrics(m_font);
    const int frame =
        2 * labelPadding + (side.isEmpty() ? 0 : QFontMetrics(emboldened(m_font)).horizontalAdvance(side + "  "));
    const QString shown = metrics.elidedText(title, Qt::ElideRight, room.width() - frame - 2 * labelMargin);
    const QRect place(room.left() + labelMargin, room.top() + labelMargin, frame + metrics.horizontalAdvance(shown),
                      metrics.height() + labelPadding);
    if (room.isEmpty() || !room.contains(place) || shown.size() < std::min<qsizetype>(title.size(), 5))
        return {};
    m_labels.push_back({side, shown, place});
    return place;
}

ComparisonFrame ComparisonFrame::withoutGrip() const
{
    ComparisonFrame frame = *this;
    frame.m_grip = {};
    return frame;
}

void ComparisonFrame::paint(QPainter& painter) const
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QRectF& divider : m_dividers)
        painter.fillRect(divider, overlay::plate.rgb());
    if (!m_grip.isEmpty())
        paintWipe(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Label& label : m_labels)
        paintLabel(painter, label);
}

QRegion ComparisonFrame::paintedRegion() const
{
    QRegion region;
    const auto add = [&](const QRectF& place) { region += place.toAlignedRect().adjusted(-2, -2, 2, 2); };
    for (const QRectF& divider : m_dividers)
        add(divider);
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
    painter.drawText(inside, Qt::AlignRight | Qt::AlignVCenter, label.title);
}

void ComparisonFrame::paintWipe(QPainter& painter) const
{
    const QColor color = m_wipeIsHot ? overlay::accent : overlay::text;
    for (const QRectF& divider : m_dividers) {
        painter.fillRect(divider.adjusted(-1, 0, 1, 0), overlay::halo);
        painter.fillRect(divider, color);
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
