#include "viewport/widget/overlay_cache.h"

#include "viewport/labels/overlay_style.h"

#include <QPainter>

namespace chiaro {
namespace {

/// Adds the places of the items that are in only one of the lists, or that changed their order.
template <typename Item, typename BoundsOf>
void addDifferences(std::vector<QRect>& places, const std::vector<Item>& before, const std::vector<Item>& after,
                    BoundsOf boundsOf)
{
    auto old = before.begin();
    auto fresh = after.begin();
    while (old != before.end() || fresh != after.end()) {
        const bool hasOld = old != before.end();
        const bool hasFresh = fresh != after.end();
        if (hasOld && hasFresh && *old == *fresh) {
            ++old;
            ++fresh;
            continue;
        }
        // Looking one item ahead brings the lists back into step after an insertion or a removal.
        const bool removed = !hasFresh || (hasOld && old + 1 != before.end() && old[1] == *fresh);
        const bool inserted = !removed && (!hasOld || (fresh + 1 != after.end() && fresh[1] == *old));
        if (!inserted)
            places.push_back(boundsOf(*old++).toAlignedRect());
        if (!removed)
            places.push_back(boundsOf(*fresh++).toAlignedRect());
    }
}

/// Many rectangles are merged into their bounding box, because a complex QRegion is slower than painting what lies
/// between them.
QRegion regionAround(const std::vector<QRect>& places)
{
    constexpr std::size_t maxRectangles = 32;
    QRegion region;
    QRect whole;
    for (const QRect& place : places) {
        whole |= place;
        if (places.size() <= maxRectangles)
            region += place;
    }
    return places.size() <= maxRectangles ? region : whole;
}

} // namespace

QRegion OverlayCache::setContent(std::vector<LightIcon> icons, OverlayShapes shapes)
{
    std::vector<QRect> places;
    addDifferences(places, m_icons, icons, IconPainter::paintedBounds);
    addDifferences(places, m_shapes, shapes, overlay::paintedBounds);
    m_icons = std::move(icons);
    m_shapes = std::move(shapes);
    QRegion changed = regionAround(places);
    m_stale += changed;
    return changed;
}

void OverlayCache::paint(QPainter& painter, const QRect& picture)
{
    const double ratio = painter.device()->devicePixelRatio();
    if (m_image.size() != picture.size() * ratio || m_image.devicePixelRatio() != ratio) {
        m_image = QImage(picture.size() * ratio, QImage::Format_ARGB32_Premultiplied);
        m_image.setDevicePixelRatio(ratio);
        m_image.fill(Qt::transparent);
        m_stale = QRect(QPoint(), picture.size());
    }
    if (!m_stale.isEmpty() && !m_image.isNull())
        redraw();

    // The image is copied pixel for pixel, even where the pane starts between two device pixels.
    const QRect source = QTransform::fromScale(ratio, ratio).mapRect(m_paintedBounds) & m_image.rect();
    const QPoint corner = picture.topLeft() * ratio + source.topLeft();
    if (!source.isEmpty())
        painter.drawImage(QPointF(corner) / ratio, m_image, source);
}

void OverlayCache::redraw()
{
    QPainter painter(&m_image);
    painter.setClipRegion(m_stale);
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.fillRect(m_image.rect(), Qt::transparent);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);

    m_paintedBounds = {};
    const auto needsPaint = [this](const QRectF& bounds) {
        m_paintedBounds |= bounds.toAlignedRect();
        return m_stale.intersects(bounds.toAlignedRect());
    };
    const auto paintIcons = [&](bool onTop) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        for (const LightIcon& icon : m_icons)
            if ((icon.hot || (icon.selected && !icon.crowded)) == onTop && needsPaint(IconPainter::paintedBounds(icon)))
                m_iconPainter.paint(painter, icon);
    };
    paintIcons(false);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const OverlayShape& shape : m_shapes)
        if (needsPaint(overlay::paintedBounds(shape)))
            overlay::paintShape(painter, shape);
    paintIcons(true);
    m_stale = {};
}

} // namespace chiaro
