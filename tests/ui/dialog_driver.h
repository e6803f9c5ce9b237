#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QTimer>

namespace chiaro {

/// Answers modal dialogs. Each call sets up one answer, ahead of whatever opens the dialog.
struct DialogDriver {
    QObject polls;
    QString lastMessage;

    DialogDriver() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    /// Calls `respond` once a modal dialog of that class is up.
    template <typename Dialog, typename Respond>
    void onDialog(Respond respond)
    {
        auto* poll = new QTimer(&polls);
        QObject::connect(poll, &QTimer::timeout, &polls, [poll, respond] {
            if (auto* dialog = dynamic_cast<Dialog*>(QApplication::activeModalWidget())) {
                poll->stop();
                respond(*dialog);
            }
        });
        poll->start(10);
    }

    void answer(QMessageBox::StandardButton button)
    {
        lastMessage.clear();
        onDialog<QMessageBox>([this, button](QMessageBox& box) {
            lastMessage = box.text();
            box.button(button)->click();
        });
    }

    void choose(const QString& path)
    {
        onDialog<QFileDialog>([path](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
            dialog.accept();
        });
    }

    void forgetAnswers() const { qDeleteAll(polls.findChildren<QTimer*>()); }
};

} // namespace chiaro
