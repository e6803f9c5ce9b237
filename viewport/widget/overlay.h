#pragma once

#include "viewport/labels/comparison_frame.h"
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
    void present(const ViewState& viewState, const QStringList& titles, Sketch sketch);

    const ComparisonFrame& comparisonFrame() const { return m_frame; }
    const QString& hint() const { return m_hint.text; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Note {
        QString text;
        QRect place;

        bool operator==(const Note&) const = default;
    };

    void replaceNote(Note& shown, const Note& note);
    void setHint(const QString& text, int top);
    void setCaption(const QString& text, QPointF near);

    std::vector<QRect> m_pictures;
    SketchLayer m_layer;
    ComparisonFrame m_frame;
    Note m_caption;
    Note m_hint;
};

} // namespace chiaro
