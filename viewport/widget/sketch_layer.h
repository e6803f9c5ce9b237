#pragma once

#include "viewport/tools/mark.h"
#include "viewport/widget/icon_painter.h"

#include <QRegion>

namespace chiaro {

/// The icons and marks of one picture, kept as an image in which only what changed is redrawn.
///
/// Qt repaints all of a widget that lies over an OpenGL one whenever that and any other widget, such as a slider,
/// change together. With this, that costs one copy however many lights there are.
class SketchLayer {
public:
    /// Returns the part of the picture that looks different now.
    QRegion setContent(std::vector<LightIcon> icons, Marks marks);

    /// Draws it into `picture`, a pane's place on the painter's device.
    void paint(QPainter& painter, const QRect& picture);

private:
    void redraw();

    std::vector<LightIcon> m_icons;
    Marks m_marks;
    IconPainter m_iconPainter;
    QImage m_image;
    QRegion m_stale;
    QRect m_inked; ///< Holds all that is not transparent.
};

} // namespace chiaro
