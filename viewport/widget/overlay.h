#pragma once

#include "viewport/widget/comparison_frame.h"
#include "viewport/widget/sketch_layer.h"

#include <QWidget>

namespace chiaro {

struct Sketch;

/// A transparent sheet over the canvas for everything that is not the picture. It is painted without OpenGL, so
/// hovering and selecting never make the canvas draw.
class Overlay : public QWidget {
    Q_OBJECT

public:
    explicit Overlay(QWidget* canvas);

    /// Repaints just what differs from before.
    void present(const Stage& stage, const Comparison& comparison, Sketch sketch);

    const ComparisonFrame& comparisonFrame() const { return m_frame; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void setCaption(const QString& text, QPointF near);

    std::vector<QRect> m_pictures;
    SketchLayer m_layer;
    ComparisonFrame m_frame;
    QString m_caption;
    QRect m_captionPlace;
};

} // namespace chiaro
