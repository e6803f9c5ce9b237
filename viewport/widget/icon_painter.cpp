#include "viewport/widget/icon_painter.h"

#include "model/base/color_measures.h"
#include "viewport/labels/overlay_style.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QtMath>
#include <map>

namespace chiaro {
namespace {

constexpr int maxSprites = 8192;

/// The light's hue at full brightness, lightened to show on the dark background. It is quantised to limit the number of
/// sprites.
QColor iconTint(const LightIcon& icon)
{
    const float peak = maxComponent(icon.color);
    if (!icon.enabled || peak <= 0)
        return {0x8a, 0x8c, 0x92};
    const auto level = [peak](float channel) { return 75 + 20 * qRound(9 * std::sqrt(channel / peak)); };
    return {level(icon.color.r), level(icon.color.g), level(icon.color.b)};
}

double iconOpacity(const LightIcon& icon)
{
    if (icon.hot)
        return 1;
    if (icon.selected)
        return icon.hidden ? 0.7 : 1;
    return (icon.hidden ? 0.4 : 1) * (icon.crowded ? 0.8 : 1) * (icon.enabled ? 1 : 0.75);
}

quint32 spriteKey(const LightIcon& icon)
{
    const bool isDot = icon.radius() < LightIcon::fullRadius;
    const quint32 kind = isDot ? 0 : 1 + quint32(icon.type);
    return iconTint(icon).rgb() << 8 | kind << 3 | quint32(icon.enabled) << 2 | quint32(icon.selected) << 1 |
           quint32(icon.hot);
}

void paintGlyph(QPainter& painter, const LightIcon& icon)
{
    static std::map<LightType, QSvgRenderer> glyphs;
    const QString path = QString(":/icons/light-%1.svg").arg(traitsOf(icon.type).key.data());
    const QRectF box(-9, -9, 18, 18);
    glyphs.try_emplace(icon.type, path).first->second.render(&painter, box);
    if (!icon.enabled) {
        painter.setPen(QPen(Qt::white, 1.25));
        painter.drawLine(QPointF(-7, 7), QPointF(7, -7));
    }
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(box, iconTint(icon));
}

QImage makeSprite(const LightIcon& icon, double pixelRatio)
{
    const int side = 2 * qCeil(icon.radius() * pixelRatio);
    QImage sprite(side, side, QImage::Format_ARGB32_Premultiplied);
    sprite.setDevicePixelRatio(pixelRatio);
    sprite.fill(Qt::transparent);
    QPainter painter(&sprite);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QPointF(side, side) / (2 * pixelRatio));

    if (icon.radius() < LightIcon::fullRadius) {
        painter.setPen(icon.selected ? QPen(overlay::accent, 1.5) : QPen(overlay::plate, 1));
        painter.setBrush(iconTint(icon));
        painter.drawEllipse(QPointF(), 2.75, 2.75);
        return sprite;
    }
    paintGlyph(painter, icon);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.setPen(Qt::NoPen);
    painter.setBrush(overlay::plate);
    painter.drawEllipse(QPointF(), 12, 12);

    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    const QColor plainRim(255, 255, 255, icon.hot ? 230 : 45);
    painter.setPen(icon.selected ? QPen(overlay::accent.lighter(icon.hot ? 130 : 100), 1.75) : QPen(plainRim, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(QPointF(), 12, 12);
    return sprite;
}

} // namespace

void IconPainter::paint(QPainter& painter, const LightIcon& icon)
{
    const double ratio = painter.device()->devicePixelRatio();
    if (std::exchange(m_pixelRatio, ratio) != ratio || m_sprites.size() > maxSprites)
        m_sprites.clear();
    QImage& sprite = m_sprites[spriteKey(icon)];
    if (sprite.isNull())
        sprite = makeSprite(icon, ratio);

    // Sprites are drawn on whole device pixels, so that they stay sharp.
    const QPoint corner = (icon.pixel * ratio).toPoint() - QPoint(sprite.width(), sprite.height()) / 2;
    painter.setOpacity(iconOpacity(icon));
    painter.drawImage(QPointF(corner) / ratio, sprite);
    painter.setOpacity(1);
}

QRectF IconPainter::paintedBounds(const LightIcon& icon)
{
    const QPointF reach(icon.radius() + 2, icon.radius() + 2);
    return {icon.pixel - reach, icon.pixel + reach};
}

} // namespace chiaro
