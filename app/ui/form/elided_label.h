#pragma once

#include <QLabel>
#include <QPainter>
#include <QStyle>

namespace chiaro {

/// One line of plain text that is cut short in the middle, so that a long name never widens its panel.
class ElidedLabel : public QLabel {
public:
    ElidedLabel()
    {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    /// `role` is as for theme::label().
    void showText(const QString& content, const char* role)
    {
        setText(content.simplified());
        if (property("role") == role)
            return;
        setProperty("role", role);
        style()->polish(this);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideMiddle, width()));
    }
};

} // namespace chiaro
