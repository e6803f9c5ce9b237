#include "model/document/model_watcher.h"

#include "model/document/document.h"
#include "model/io/file_access.h"
#include "model/io/import/model_import.h"
#include "model/scene/error.h"
#include "model/scene/parts.h"

#include <QDateTime>
#include <QFileInfo>
#include <QtConcurrentRun>

#include <algorithm>

namespace chiaro {
namespace {

/// How long a model's files must rest before they count as written.
constexpr int restMilliseconds = 250;

/// OBJ has no end mark, so half of a file reads without error. But that half is unlikely to end with a whole line.
bool isObjEndingInNewline(const QString& path)
{
    QFile file(path);
    return suffixOf(path) == u"obj" && file.open(QIODevice::ReadOnly) && file.size() > 0 &&
           file.seek(file.size() - 1) && file.read(1) == "\n";
}

QStringList filesOf(const Object& object)
{
    return modelOf(object).files + QStringList(object.source);
}

/// The warning, if any, about a file that `before` was read from and `after` has had to do without.
QString lostFileWarning(const Model& before, const ImportedModel& after)
{
    for (const QString& path : before.files)
        if (!after.model->files.contains(path))
            if (const QStringList said = after.warnings.filter(QFileInfo(path).fileName(), Qt::CaseInsensitive);
                !said.isEmpty())
                return said.first();
    return {};
}

} // namespace

ModelWatcher::ModelWatcher(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(restMilliseconds);
    const auto lookSoon = [this] {
        if (!m_pause.isActive())
            m_pause.start();
    };
    connect(&m_files, &QFileSystemWatcher::fileChanged, this, lookSoon);
    connect(&m_files, &QFileSystemWatcher::directoryChanged, this, lookSoon);
    connect(&m_pause, &QTimer::timeout, this, &ModelWatcher::look);
    connect(&m_reading, &QFutureWatcherBase::finished, this, &ModelWatcher::takeReading);
    connect(&document, &Document::wasReset, this, &ModelWatcher::restart);
    connect(&document, &Document::changed, this, [this](const SceneChange& change) {
        if (change.objects.any())
            watchNewModels();
    });
    restart();
}

ModelWatcher::~ModelWatcher()
{
    m_reading.cancel();
}

void ModelWatcher::reloadAll()
{
    for (Watched& watched : m_watched)
        watched.forced = true;
    look();
}

ModelWatcher::Stamps ModelWatcher::stampsOf(const Object& object)
{
    Stamps stamps;
    for (const QString& path : filesOf(object))
        if (const QFileInfo file(path); file.exists())
            stamps[path] = {file.size(), file.lastModified().toMSecsSinceEpoch(),
                            file.metadataChangeTime().toMSecsSinceEpoch()};
    return stamps;
}

ModelWatcher::Reading ModelWatcher::read(const Watched& watched, QPromise<Reading>& promise)
{
    const Object& object = watched.object;
    try {
        if (!watched.forced && watched.endsInNewline && QFileInfo::exists(object.source) &&
            !isObjEndingInNewline(object.source))
            throw Error(tr("it stops in the middle of a line"));
        const ImportedModel imported = importModel(
            object.source, ImportScope::Geometry,
            [&](float) {
                if (promise.isCanceled())
                    throw Cancelled();
            },
            object.relinks);
        if (imported.model->parts.empty())
            throw Error(tr("it holds no geometry"));
        if (const QString lost = lostFileWarning(modelOf(object), imported); !watched.forced && !lost.isEmpty())
            throw Error(lost);
        return {imported.model, imported.warnings};
    } catch (const Error& error) {
        return {.failure = error.message()};
    } catch (const std::bad_alloc&) {
        return {.failure = tr("there is not enough memory")};
    } catch (const Cancelled&) {
        return {};
    }
}

void ModelWatcher::restart()
{
    m_reading.cancel();
    m_beingRead.reset();
    m_watched.clear();
    if (const QStringList paths = m_files.files() + m_files.directories(); !paths.isEmpty())
        m_files.removePaths(paths);
    watchNewModels();
}

void ModelWatcher::watchNewModels()
{
    const std::size_t before = m_watched.size();
    for (const Object& object : m_document.scene().objects) {
        const auto isSame = [&](const Watched& watched) { return sharesFiles(watched.object, object); };
        if (object.source.isEmpty() || object.source.startsWith(':') || std::ranges::any_of(m_watched, isSame))
            continue;
        const Stamps stamps = stampsOf(object);
        m_watched.push_back({object, stamps, stamps, isObjEndingInNewline(object.source)});
    }
    if (m_watched.size() != before)
        watchPaths();
}

// A file that is replaced by renaming drops out of the watch, so its folder is watched too, and it is added again.
void ModelWatcher::watchPaths()
{
    QSet<QString> paths;
    for (const Watched& watched : m_watched) {
        for (const QString& path : filesOf(watched.object)) {
            if (QFileInfo::exists(path))
                paths.insert(path);
            QFileInfo folder(QFileInfo(path).path());
            while (!folder.exists() && folder.path() != folder.filePath())
                folder.setFile(folder.path());
            paths.insert(folder.filePath());
        }
    }
    for (const QString& path : m_files.files() + m_files.directories())
        paths.remove(path);
    if (!paths.isEmpty())
        m_files.addPaths(paths.values());
}

void ModelWatcher::look()
{
    watchPaths();
    for (std::size_t i = 0; i < m_watched.size(); ++i) {
        Watched& watched = m_watched[i];
        const Stamps stamps = stampsOf(watched.object);
        if (std::exchange(watched.seen, stamps) != stamps) {
            m_pause.start();
        } else if (!m_beingRead && (watched.forced || stamps != watched.tried)) {
            m_beingRead = i;
            watched.tried = stamps;
            m_reading.setFuture(QtConcurrent::run(
                [copy = watched](QPromise<Reading>& promise) { promise.addResult(read(copy, promise)); }));
            emit reloading(QFileInfo(watched.object.source).fileName());
        }
    }
}

void ModelWatcher::takeReading()
{
    const std::optional<std::size_t> place = std::exchange(m_beingRead, std::nullopt);
    if (!place)
        return;
    m_pause.start();
    Watched& watched = m_watched[*place];
    if (stampsOf(watched.object) != watched.tried)
        return; // It changed while it was being read.
    watched.forced = false;
    const QString name = QFileInfo(watched.object.source).fileName();
    const Reading reading = m_reading.future().takeResult();
    if (!reading.model) {
        emit failed(name, reading.failure);
        return;
    }
    watched.object.loaded = reading.model;
    watched.tried = watched.seen = stampsOf(watched.object);
    watched.endsInNewline = isObjEndingInNewline(watched.object.source);
    m_document.replaceModel(watched.object);
    emit reloaded(name, reading.warnings);
}

} // namespace chiaro
