#pragma once

#include "viewport/labels/comparison_frame.h"
#include "viewport/widget/overlay_cache.h"

#include <QWidget>

namespace chiaro {

struct OverlayContent;

/// A transparent widget over the canvas that shows icons, handles and labels. It is painted without OpenGL, so hovering
/// and selecting never make the canvas draw.
class Overlay : public QWidget {
    Q_OBJECT

public:
    explicit Overlay(QWidget* canvas);

    /// Shows new content, and repaints only what differs from before.
    void present(const ViewState& viewState, const QStringList& titles, OverlayContent content);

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
    OverlayCache m_cache;
    ComparisonFrame m_frame;
    Note m_caption;
    Note m_hint;
};

} // namespace chiaro
