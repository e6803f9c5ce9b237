#pragma once

#include <QMap>
#include <QMessageBox>

namespace chiaro {

/// Shows a message box whose text is always plain, whatever names it quotes. `labels` renames buttons.
QMessageBox::StandardButton ask(QWidget* parent, const QString& title, const QString& text,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton defaultButton,
                                const QMap<QMessageBox::StandardButton, QString>& labels = {});

void showFailure(QWidget* parent, const QString& title, const QString& cause);

} // namespace chiaro
