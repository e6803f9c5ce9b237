#pragma once

#include <QPointer>
#include <QWidget>

namespace chiaro {

/// Outlines a list, a tab bar or the picture when Tab brings the keyboard there. Fields and buttons mark themselves.
class FocusRing : public QObject {
public:
    /// Serves all of the application's windows.
    FocusRing();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void surround(QWidget* widget);
    void fit();

    QPointer<QWidget> m_outline; ///< A child of the widget that has the keyboard.
};

} // namespace chiaro
