#include "app/ui/files/outside_files_dialog.h"

#include "app/ui/theme/theme.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace chiaro {

OutsideFilesDialog::OutsideFilesDialog(QWidget* parent, const QString& title, const QStringList& paths)
    : QDialog(parent)
{
    setWindowTitle(title);
    QLabel* question = theme::label(tr("The export would embed these files from outside the folders of the model and "
                                       "the document. Anyone who gets the export can read them."));
    question->setWordWrap(true);
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Outside files"));
    list->setTextElideMode(Qt::ElideNone);
    list->addItems(paths);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("&Embed Them"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 14, 18, 14);
    layout->setSpacing(10);
    layout->addWidget(question);
    layout->addWidget(list, 1);
    layout->addWidget(buttons);
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    resize(560, 260);
}

} // namespace chiaro
