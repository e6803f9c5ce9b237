#pragma once

#include "model/files/recovery_slot.h"

#include <QCoreApplication>
#include <QDialog>

class QTreeWidget;

namespace chiaro {

/// Lists work that was never saved, to recover one piece or to discard some. What is left stays for later.
class RecoveryDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(RecoveryDialog)

public:
    /// `found` must not be empty.
    RecoveryDialog(QWidget* parent, std::vector<std::unique_ptr<RecoverySlot>> found);

    /// Runs the dialog. Throws Cancelled if nothing is chosen.
    std::unique_ptr<RecoverySlot> choose();

private:
    void discardCurrent();
    int currentRow() const;

    std::vector<std::unique_ptr<RecoverySlot>> m_found;
    QTreeWidget* m_list;
};

} // namespace chiaro
