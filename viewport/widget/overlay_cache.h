#pragma once

#include "viewport/tools/overlay_shape.h"
#include "viewport/widget/icon_painter.h"

#include <QRegion>

namespace chiaro {

/// Caches the icons and shapes of one picture in an image, and redraws only what changed.
///
/// Qt repaints all of a widget that lies over an OpenGL widget whenever that and any other widget, such as a slider,
/// change together. With this cache, such a repaint costs one copy however many lights there are.
class OverlayCache {
public:
    /// Returns the part of the picture that looks different now.
    QRegion setContent(std::vector<LightIcon> icons, OverlayShapes shapes);

    /// Draws the cached image into `picture`, which is a pane's rectangle on the painter's device.
    void paint(QPainter& painter, const QRect& picture);

private:
    void redraw();

    std::vector<LightIcon> m_icons;
    OverlayShapes m_shapes;
    IconPainter m_iconPainter;
    QImage m_image;
    QRegion m_stale;
    QRect m_paintedBounds; ///< This contains every pixel that is not transparent.
};

} // namespace chiaro
