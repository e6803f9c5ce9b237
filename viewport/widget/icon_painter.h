#pragma once

#include "viewport/tools/light_icons.h"

#include <QHash>
#include <QImage>

class QPainter;

namespace chiaro {

/// Draws light icons from cached sprites.
class IconPainter {
public:
    void paint(QPainter& painter, const LightIcon& icon);

    /// A rectangle that contains every pixel that paint() touches.
    static QRectF paintedBounds(const LightIcon& icon);

private:
    QHash<quint32, QImage> m_sprites;
    double m_pixelRatio = 1;
};

} // namespace chiaro
