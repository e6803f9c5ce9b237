#include "app/ui/shell/messages.h"

#include "app/ui/theme/icons.h"

#include <QAbstractButton>
#include <QCoreApplication>

namespace chiaro {

QMessageBox::StandardButton ask(QWidget* parent, const QString& title, const QString& text,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton defaultButton,
                                const QMap<QMessageBox::StandardButton, QString>& labels)
{
    QMessageBox box(QMessageBox::NoIcon, title, {}, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    box.setIconPixmap(themedIcon("warning").pixmap({40, 40}, box.devicePixelRatio(), QIcon::Normal, QIcon::On));
    box.setDefaultButton(defaultButton);
    // Some desktops call it "Close without Saving", which is wrong wherever nothing closes.
    if (QAbstractButton* discard = box.button(QMessageBox::Discard))
        discard->setText(QCoreApplication::translate("Messages", "&Discard"));
    for (const QMessageBox::StandardButton button : labels.keys())
        box.button(button)->setText(labels[button]);
    return QMessageBox::StandardButton(box.exec());
}

void showFailure(QWidget* parent, const QString& title, const QString& cause)
{
    ask(parent, title, cause, QMessageBox::Ok, QMessageBox::Ok);
}

} // namespace chiaro
