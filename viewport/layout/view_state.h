#pragma once

#include "model/rays/projector.h"
#include "viewport/layout/presentation.h"

namespace chiaro {

/// What the viewport shows, apart from the document. Positions are in device-independent pixels from its top left.
struct ViewState {
    Camera camera;
    Presentation presentation;
    QSize size;

    /// All panes have the same camera and size, so one projector serves them all.
    Projector projector() const { return {camera, panes(presentation, size).front().picture.size()}; }

    /// The top left corner of the picture that shows at `position`.
    QPointF pictureOrigin(QPointF position) const
    {
        QPoint origin;
        for (const Pane& pane : panes(presentation, size))
            if (position.x() >= pane.picture.left() && position.y() >= pane.picture.top())
                origin = pane.picture.topLeft();
        return origin;
    }

    /// Converts `position` to a pixel of the picture that shows there.
    QPointF pixelAt(QPointF position) const { return position - pictureOrigin(position); }

    double wipeX() const { return double(presentation.wipe) * size.width(); }

    /// The wipe's grip, which stays in view when the wipe is at either end.
    QRectF wipeGrip() const
    {
        constexpr QSizeF grip(22, 40);
        const double left = std::max(0.0, std::min(wipeX() - grip.width() / 2, size.width() - grip.width()));
        return {QPointF(left, (size.height() - grip.height()) / 2), grip};
    }

    bool isOnWipe(QPointF position) const
    {
        return presentation.layout == ViewLayout::Wipe &&
               (std::abs(position.x() - wipeX()) <= 5 || wipeGrip().contains(position));
    }

    bool operator==(const ViewState&) const = default;
};

} // namespace chiaro
