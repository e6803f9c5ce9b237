#pragma once

#include "app/ui/form/number_change.h"

#include <QLineEdit>

namespace chiaro {

/// A number that is a slider until it is clicked or tabbed to, and then a text field.
///
/// Dragging is relative, so pressing never makes the value jump. Shift slows it and Escape cancels it.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    explicit NumberField(PropertyInfo property);

    void showValue(const DisplayValue& shown);

    /// Makes it one component of a vector, which shows a coloured mark in place of the slider's bar.
    void setAxisColor(const QColor& color);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void previewed(const chiaro::ValueChange& change);
    void committed();
    void cancelled();
    void refused(const QString& reason);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    bool isTyping() const { return !isReadOnly(); }
    void beginTyping();
    void endTyping();
    void enterTyped();
    void step(int direction);
    void refreshText();
    void endDrag();

    PropertyInfo m_property;
    DisplayValue m_shown;
    QColor m_axisColor;
    std::optional<Scrub> m_drag;
};

} // namespace chiaro
