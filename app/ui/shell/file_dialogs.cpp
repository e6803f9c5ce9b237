#include "app/ui/shell/file_dialogs.h"

#include "app/ui/shell/messages.h"
#include "model/base/progress.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QSettings>

namespace chiaro {
namespace {

struct FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)
};

constexpr auto lastFolderKey = "files/lastFolder";

QDir lastFolder()
{
    return {QSettings().value(lastFolderKey, QDir::currentPath()).toString()};
}

QString chosenPath(const QString& path)
{
    if (path.isEmpty())
        throw Cancelled();
    QSettings().setValue(lastFolderKey, QFileInfo(path).absolutePath());
    return path;
}

} // namespace

QString nameFilter(const QString& kind, const QStringList& suffixes)
{
    return QString("%1 (*.%2)").arg(kind, suffixes.join(" *."));
}

QString askOpenPath(QWidget* parent, const QString& title, const QString& filter)
{
    return chosenPath(QFileDialog::getOpenFileName(parent, title, lastFolder().path(), filter));
}

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& kind,
                    const QStringList& suffixes)
{
    QString path = lastFolder().absoluteFilePath(suggestion);
    while (true) {
        // The dialog's own overwrite check would look at the name before its suffix is added.
        path = chosenPath(QFileDialog::getSaveFileName(parent, title, path, nameFilter(kind, suffixes), nullptr,
                                                       QFileDialog::DontConfirmOverwrite));
        if (!suffixes.contains(QFileInfo(path).suffix().toLower()))
            path += '.' + suffixes.front();
        const QString question = FileDialogs::tr("“%1” exists already. Replace it?").arg(QFileInfo(path).fileName());
        if (!QFileInfo::exists(path) ||
            ask(parent, title, question, QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes)
            return path;
    }
}

} // namespace chiaro
