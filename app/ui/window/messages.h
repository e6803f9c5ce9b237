#pragma once

#include <QMap>
#include <QMessageBox>

namespace chiaro {

constexpr int statusMessageMilliseconds = 5000;

/// A message box whose texts are always plain, whatever names they quote. `labels` renames buttons.
QMessageBox::StandardButton ask(QWidget* parent, const QString& title, const QString& text,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton defaultButton,
                                const QMap<QMessageBox::StandardButton, QString>& labels = {});

void showFailure(QWidget* parent, const QString& title, const QString& cause);

} // namespace chiaro
