#include "app/ui/files/recovery_dialog.h"

#include "app/ui/shell/messages.h"
#include "app/ui/theme/theme.h"
#include "model/base/progress.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace chiaro {

RecoveryDialog::RecoveryDialog(QWidget* parent, std::vector<std::unique_ptr<RecoverySlot>> found)
    : QDialog(parent), m_found(std::move(found)), m_list(new QTreeWidget)
{
    setObjectName("recovery");
    setWindowTitle(tr("Recover Unsaved Work"));
    resize(640, 300);
    m_list->setAccessibleName(tr("Unsaved work"));
    m_list->setHeaderLabels({tr("Document"), tr("Last change"), tr("File")});
    m_list->setRootIsDecorated(false);
    m_list->setAllColumnsShowFocus(true);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->header()->resizeSection(0, 170);
    m_list->header()->resizeSection(1, 150);
    for (const auto& slot : m_found) {
        const WorkOrigin& origin = slot->origin();
        auto* item =
            new QTreeWidgetItem(m_list, {origin.title, QLocale().toString(slot->storedAt(), QLocale::ShortFormat),
                                         origin.path.isEmpty() ? tr("Never saved") : origin.path});
        item->setSizeHint(0, {0, fontMetrics().height() + 12});
        item->setForeground(2, theme::dim);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));

    auto* buttons = new QDialogButtonBox;
    QPushButton* recover = buttons->addButton(tr("&Recover"), QDialogButtonBox::AcceptRole);
    buttons->addButton(tr("&Later"), QDialogButtonBox::RejectRole);
    QPushButton* discard = buttons->addButton(tr("&Discard…"), QDialogButtonBox::ResetRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(discard, &QPushButton::clicked, this, &RecoveryDialog::discardCurrent);
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);

    QLabel* hint = theme::label(tr("No file changes until you save. What you leave here stays in File > Recover "
                                   "Unsaved Work."),
                                "hint");
    hint->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 14);
    layout->setSpacing(10);
    layout->addWidget(theme::label(tr("Chiaro stopped before these changes were saved.")));
    layout->addWidget(m_list);
    layout->addWidget(hint);
    layout->addWidget(buttons);
    recover->setDefault(true);
    m_list->setFocus();
}

std::unique_ptr<RecoverySlot> RecoveryDialog::choose()
{
    if (exec() != Accepted)
        throw Cancelled();
    return std::move(m_found.at(currentRow()));
}

void RecoveryDialog::discardCurrent()
{
    const int row = currentRow();
    const QString question = tr("Discard the unsaved changes to “%1” for good?").arg(m_found.at(row)->origin().title);
    if (ask(this, windowTitle(), question, QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel) !=
        QMessageBox::Discard)
        return;
    m_found[row]->discard();
    m_found.erase(m_found.begin() + row);
    delete m_list->takeTopLevelItem(row);
    m_list->setFocus();
    if (m_found.empty())
        reject();
}

int RecoveryDialog::currentRow() const
{
    return m_list->currentIndex().row();
}

} // namespace chiaro
