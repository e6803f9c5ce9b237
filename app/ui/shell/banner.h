#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace chiaro {

/// A sentence with an optional button, which floats over the picture and so never resizes it.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(const QString& icon);

    /// Shows the banner, or hides it if `text` is empty.
    void showMessage(const QString& text, const QString& buttonText = {});

signals:
    void clicked();

private:
    QLabel* m_label;
    QPushButton* m_button;
    QString m_text; ///< Kept after the banner is dismissed, so that the same message does not bring it back.
};

} // namespace chiaro
