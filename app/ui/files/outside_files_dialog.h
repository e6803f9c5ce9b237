#pragma once

#include <QDialog>

namespace chiaro {

/// Lists the outsideFiles() that an export would embed. Accepting it is the user's consent.
class OutsideFilesDialog : public QDialog {
    Q_OBJECT

public:
    OutsideFilesDialog(QWidget* parent, const QString& title, const QStringList& paths);
};

} // namespace chiaro
