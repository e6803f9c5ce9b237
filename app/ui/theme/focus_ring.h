#pragma once

#include <QPointer>
#include <QWidget>

namespace chiaro {

/// Outlines a list, a tab bar or the viewport when Tab gives it the focus. Fields and buttons draw their own outline.
class FocusRing : public QObject {
public:
    /// One instance serves all of the application's windows.
    FocusRing();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void surround(QWidget* widget);
    void fit();

    QPointer<QWidget> m_outline; ///< A child of the widget that has the keyboard.
};

} // namespace chiaro
