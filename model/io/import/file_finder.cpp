#include "model/io/import/file_finder.h"

#include <QDir>
#include <QUrl>

namespace chiaro {
namespace {

/// The same for names that Windows or macOS would take for one.
QString foldedName(const QString& name)
{
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

} // namespace

FileFinder::FileFinder(const QString& modelPath) : m_folder(QFileInfo(modelPath).absolutePath()) {}

QString FileFinder::find(const QString& reference)
{
    const QString found = findSpelling(reference);
    return found.isEmpty() ? findSpelling(QUrl::fromPercentEncoding(reference.toUtf8())) : found;
}

QString FileFinder::findSpelling(QString reference)
{
    if (const QFileInfo exact(QDir(m_folder).filePath(reference)); exact.isFile())
        return exact.filePath();
    reference = reference.replace('\\', '/').remove('"').trimmed();
    if (reference.startsWith(u"file://"))
        reference.remove(0, qsizetype(std::size("file://")) - 1);
    if (const QFileInfo plain(QDir(m_folder).filePath(reference)); plain.isFile())
        return plain.filePath();

    // Ever shorter ends of the path, as seen from the model; then the usual places for textures.
    const QStringList steps = reference.split('/', Qt::SkipEmptyParts);
    if (steps.isEmpty())
        return {};
    QList<QStringList> routes;
    for (qsizetype first = 0; first < steps.size(); ++first)
        routes << steps.mid(first);
    for (const char* folder : {"textures", "texture", "tex", "maps", "images", "../textures"})
        routes << (QString(folder).split('/') << steps.last());
    for (const QStringList& route : routes)
        if (const QFileInfo found(follow(route)); found.isFile())
            return found.filePath();
    return {};
}

QString FileFinder::follow(const QStringList& steps)
{
    QString path = m_folder;
    for (const QString& step : steps) {
        if (!m_listings.contains(path)) {
            QHash<QString, QString>& listing = m_listings[path];
            for (const QString& entry : QDir(path).entryList(QDir::AllEntries | QDir::Hidden))
                listing.insert(foldedName(entry), entry);
        }
        const QString entry = m_listings[path].value(foldedName(step));
        if (entry.isEmpty())
            return {};
        path += '/' + entry;
    }
    return path;
}

} // namespace chiaro
