#include "app/ui/window/messages.h"

#include "app/ui/theme/icons.h"

namespace chiaro {

QMessageBox::StandardButton ask(QWidget* parent, const QString& title, const QString& text,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton defaultButton)
{
    QMessageBox box(QMessageBox::NoIcon, title, {}, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    box.setIconPixmap(themedIcon("warning").pixmap({40, 40}, box.devicePixelRatio(), QIcon::Normal, QIcon::On));
    box.setDefaultButton(defaultButton);
    return QMessageBox::StandardButton(box.exec());
}

void showFailure(QWidget* parent, const QString& title, const QString& cause)
{
    ask(parent, title, cause, QMessageBox::Ok, QMessageBox::Ok);
}

} // namespace chiaro
