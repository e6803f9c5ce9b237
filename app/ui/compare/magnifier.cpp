#include "app/ui/compare/magnifier.h"

#include "model/io/images/image_difference.h"
#include "viewport/canvas/scene_canvas.h"
#include "viewport/labels/overlay_style.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace chiaro {
namespace {

constexpr int loupeReach = 7; // Pixels on either side of the middle one.
constexpr int loupeZoom = 9;
constexpr int loupeWidth = (2 * loupeReach + 1) * loupeZoom;
constexpr int loupeBorder = 4;
constexpr int loupeGap = 22;

/// Places a rectangle of `size` diagonally beside `spot`, on the sides where it fits in `room`.
QRect besideSpot(QPoint spot, QSize size, const QRect& room)
{
    QRect place(spot + QPoint(loupeGap, loupeGap), size);
    if (place.right() > room.right())
        place.moveLeft(std::max(spot.x() - loupeGap - size.width(), room.left()));
    if (place.bottom() > room.bottom())
        place.moveTop(std::max(spot.y() - loupeGap - size.height(), room.top()));
    return place;
}

} // namespace

Magnifier::Magnifier(SceneCanvas& canvas) : QWidget(&canvas), m_canvas(canvas)
{
    setAccessibleName(tr("Magnifier"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    canvas.installEventFilter(this);
    connect(&canvas, &SceneCanvas::sidesChanged, this, &Magnifier::refresh);
    connect(&canvas, &SceneCanvas::viewChanged, this, &Magnifier::refresh);
}

void Magnifier::setActive(bool active)
{
    setVisible(active);
    refresh();
}

bool Magnifier::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        resize(m_canvas.size());
    } else if (event->type() == QEvent::MouseMove || event->type() == QEvent::Leave) {
        m_pointer =
            event->type() == QEvent::Leave ? std::nullopt : std::optional(static_cast<QMouseEvent*>(event)->position());
        refresh();
    }
    return false;
}

void Magnifier::refresh()
{
    const QRegion before = paintedRegion();
    m_loupes = isVisible() && m_pointer ? loupesAt(*m_pointer) : std::vector<Loupe>();
    update(before + paintedRegion());
}

std::vector<Magnifier::Loupe> Magnifier::loupesAt(QPointF pointer)
{
    const qreal ratio = devicePixelRatio();
    const std::vector<Pane> places = panes(m_canvas.presentation(), size() * ratio);
    const std::vector<QImage>& sides = m_canvas.sideImages();
    const QPoint at(qFloor(pointer.x() * ratio), qFloor(pointer.y() * ratio));
    const auto pointed = std::ranges::find_if(places, [&](const Pane& pane) { return pane.picture.contains(at); });
    if (pointed == places.end() || sides.size() != places.size())
        return {};
    const QPoint pixel = at - pointed->picture.topLeft();
    const bool overlap = places.size() == 2 && places[0].picture == places[1].picture;

    std::vector<Loupe> loupes;
    std::vector<QRgb> colors;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        const QImage& image = sides[side]; // During a drag its resolution is reduced.
        const QRect picture = places[side].picture;
        const QPoint middle(pixel.x() * image.width() / picture.width(), pixel.y() * image.height() / picture.height());
        const QRgb color = colors.emplace_back(image.pixel(middle));
        Loupe& loupe = loupes.emplace_back();
        loupe.pixels = image.copy(QRect(middle, middle).adjusted(-loupeReach, -loupeReach, loupeReach, loupeReach));
        loupe.lines << QString("%1  %2  %3").arg(qRed(color)).arg(qGreen(color)).arg(qBlue(color));
        if (sides.size() == 2)
            loupe.lines.front().prepend((side == 0 ? tr("A") : tr("B")) + ":  ");
        if (picture != pointed->picture)
            loupe.spot = (picture.topLeft() + pixel) / ratio;
    }
    for (std::size_t side = 0; side < loupes.size(); ++side) {
        // The last side is B, or the grid's reference.
        const bool isYardstick = side + 1 == loupes.size();
        Loupe& loupe = loupes[side];
        loupe.lines << (isYardstick ? tr("Pixel %1, %2").arg(pixel.x()).arg(pixel.y())
                                    : tr("ΔE %L1").arg(deltaE(colors[side], colors.back()), 0, 'f', 1));
        const QSize one(loupeWidth + 2 * loupeBorder, loupeWidth + 3 * loupeBorder + 2 * fontMetrics().height());
        const QRect picture = places[side].picture;
        const QRect all =
            besideSpot((picture.topLeft() + pixel) / ratio, overlap ? one.grownBy({0, 0, one.width() + 2, 0}) : one,
                       {picture.topLeft() / ratio, picture.size() / ratio});
        loupe.place = {all.topLeft() + QPoint(overlap ? int(side) * (one.width() + 2) : 0, 0), one};
    }
    return loupes;
}

QRegion Magnifier::paintedRegion() const
{
    QRegion region;
    for (const Loupe& loupe : m_loupes) {
        region += loupe.place.adjusted(-1, -1, 1, 1);
        if (loupe.spot)
            region += QRect(*loupe.spot, *loupe.spot).adjusted(-8, -8, 8, 8);
    }
    return region;
}

void Magnifier::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const auto outline = [&](const QRect& square) {
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(overlay::plate, 3), QPen(overlay::text, 1)}) {
            painter.setPen(pen);
            painter.drawRect(square);
        }
    };
    for (const Loupe& loupe : m_loupes) {
        painter.setRenderHint(QPainter::Antialiasing);
        overlay::paintPlate(painter, loupe.place);
        painter.setRenderHint(QPainter::Antialiasing, false);
        const QRect glass(loupe.place.topLeft() + QPoint(loupeBorder, loupeBorder), QSize(loupeWidth, loupeWidth));
        painter.drawImage(glass, loupe.pixels);
        outline(
            QRect(glass.topLeft() + QPoint(1, 1) * (loupeReach * loupeZoom - 1), QSize(loupeZoom + 1, loupeZoom + 1)));
        if (loupe.spot)
            outline(QRect(*loupe.spot - QPoint(4, 4), QSize(8, 8)));
        painter.setPen(overlay::text);
        painter.drawText(loupe.place.adjusted(0, loupeBorder + loupeWidth, 0, 0), Qt::AlignCenter,
                         loupe.lines.join('\n'));
    }
}

} // namespace chiaro
