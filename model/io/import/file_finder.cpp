#include "model/io/import/file_finder.h"

#include <QDir>
#include <QUrl>

namespace chiaro {
namespace {

/// Names that Windows or macOS would treat as the same give the same result.
QString foldedName(const QString& name)
{
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

} // namespace

FileFinder::FileFinder(const QString& modelPath, Relinks relinks) : m_relinks(std::move(relinks))
{
    for (const QString& path : std::as_const(m_relinks))
        m_starts << QFileInfo(path).absolutePath();
    m_starts.sort();
    m_starts.prepend(QFileInfo(modelPath).absolutePath());
    m_starts.removeDuplicates();
}

QString FileFinder::find(const QString& reference)
{
    // Assimp asks for a material library by its whole path, but it is reported, and so relinked, by its name.
    QString relink = m_relinks.value(reference, m_relinks.value(QFileInfo(reference).fileName()));
    if (isSourceFile(relink))
        return relink;
    for (const QString& start : std::as_const(m_starts))
        for (const QString& spelling : {reference, QUrl::fromPercentEncoding(reference.toUtf8())})
            if (QString found = findFrom(start, spelling); !found.isEmpty())
                return found;
    return {};
}

QString FileFinder::findFrom(const QString& start, QString reference)
{
    if (QString exact = QDir(start).filePath(reference); isSourceFile(exact))
        return exact;
    reference = reference.replace('\\', '/').remove('"').trimmed();
    if (reference.startsWith(u"file://"))
        reference.remove(0, qsizetype(std::size("file://")) - 1);
    if (QString plain = QDir(start).filePath(reference); isSourceFile(plain))
        return plain;

    // Try ever shorter tails of the path, relative to `start`, and then the usual folders for textures.
    const QStringList steps = reference.split('/', Qt::SkipEmptyParts);
    if (steps.isEmpty())
        return {};
    QList<QStringList> routes;
    for (qsizetype first = 0; first < steps.size(); ++first)
        routes << steps.mid(first);
    for (const char* folder : {"textures", "texture", "tex", "maps", "images", "../textures"})
        routes << (QString(folder).split('/') << steps.last());
    for (const QStringList& route : routes)
        if (const QFileInfo found(follow(start, route)); found.isFile())
            return found.filePath();
    return {};
}

QString FileFinder::follow(QString path, const QStringList& steps)
{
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
