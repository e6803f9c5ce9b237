#pragma once

#include <QStringList>

class QWidget;

namespace chiaro {

/// Makes a file dialog's filter, such as "Images (*.png *.jpg)".
QString nameFilter(const QString& kind, const QStringList& suffixes);

/// Both dialogs start in the folder last used, and throw Cancelled if no file is chosen.
QString askOpenPath(QWidget* parent, const QString& title, const QString& filter);

/// The path ends in one of `suffixes`: the first is added if need be. Asks before replacing a file.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& kind,
                    const QStringList& suffixes);

} // namespace chiaro
