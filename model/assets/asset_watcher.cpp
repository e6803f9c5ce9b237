#include "model/assets/asset_watcher.h"

#include "model/assets/asset_loader.h"
#include "model/base/error.h"
#include "model/base/file_access.h"
#include "model/document/document.h"

#include <QDateTime>
#include <QFileInfo>
#include <QtConcurrentRun>

#include <algorithm>

namespace chiaro {
namespace {

/// How long an asset's files must stay unchanged before they count as completely written.
constexpr int settleMilliseconds = 250;

/// OBJ has no end marker, so a half-written file reads without error. Such a file is unlikely to end in a newline,
/// though.
bool isObjEndingInNewline(const QString& path)
{
    QFile file(path);
    return suffixOf(path) == u"obj" && file.open(QIODevice::ReadOnly) && file.size() > 0 &&
           file.seek(file.size() - 1) && file.read(1) == "\n";
}

QStringList filesOf(const Asset& asset)
{
    if (asset.isBuiltIn())
        return {};
    return asset.loaded ? asset.loaded->files + QStringList(asset.path) : QStringList(asset.path);
}

/// Unlike the modification time, the metadata change time cannot be set back by a program that copies the file.
bool hasChangedSince(const QString& path, const QDateTime& time)
{
    return QFileInfo(path).metadataChangeTime() > time;
}

/// Returns the warning, if any, about a file that `before` was read from but that `after` could not read.
QString lostFileWarning(const Asset& before, const AssetLoader::Result& after)
{
    for (const QString& path : before.loaded ? before.loaded->files : QStringList())
        if (!after.contents->files.contains(path))
            if (const QStringList said = after.warnings.filter(QFileInfo(path).fileName(), Qt::CaseInsensitive);
                !said.isEmpty())
                return said.first();
    return {};
}

/// Throws Error if the contents are what a file that is still being written would give.
void checkIsFinished(AssetKind kind, const AssetContents& contents)
{
    switch (kind) {
    case AssetKind::Model:
        if (static_cast<const Model&>(contents).parts.empty())
            throw Error(AssetWatcher::tr("it holds no geometry"));
        break;
    case AssetKind::Profile:
    case AssetKind::Gobo:
    case AssetKind::Environment:
        break; // Their readers notice a file that is cut off.
    }
}

bool isUnreadLightFile(const Asset& asset)
{
    return asset.kind != AssetKind::Model && asset.isMissing();
}

/// A light file that nothing uses is read in silence.
bool isWorthReporting(const Asset& asset, const Scene& scene)
{
    return asset.kind == AssetKind::Model ||
           std::ranges::any_of(usedAssetsOf(scene), [&](const Asset* used) { return sharesFiles(*used, asset); });
}

} // namespace

AssetWatcher::AssetWatcher(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    m_settleTimer.setSingleShot(true);
    m_settleTimer.setInterval(settleMilliseconds);
    connect(&m_files, &QFileSystemWatcher::fileChanged, this, &AssetWatcher::noteChange);
    connect(&m_files, &QFileSystemWatcher::directoryChanged, this, &AssetWatcher::noteChange);
    connect(&m_settleTimer, &QTimer::timeout, this, &AssetWatcher::checkFiles);
    connect(&m_load, &QFutureWatcherBase::finished, this, &AssetWatcher::finishLoad);
    connect(&m_load, &QFutureWatcherBase::finished, this, &AssetWatcher::readAwaited);
    connect(&document, &Document::wasReset, this, &AssetWatcher::restart);
    connect(&document, &Document::changed, this, [this](const SceneChange& change) {
        if (change.assets)
            watchNewAssets(Arrival::Edit);
    });
    restart();
}

AssetWatcher::~AssetWatcher()
{
    m_load.cancel();
}

void AssetWatcher::reloadAll()
{
    for (Watched& watched : m_watched)
        watched.forced = !watched.asset.isBuiltIn();
    checkFiles();
}

void AssetWatcher::reloadChangedSince(const QDateTime& time)
{
    for (const Watched& watched : m_watched)
        for (const QString& path : filesOf(watched.asset))
            if (hasChangedSince(path, time))
                noteChange(path);
}

AssetWatcher::Stamps AssetWatcher::stampsOf(const Asset& asset)
{
    Stamps stamps;
    for (const QString& path : filesOf(asset))
        if (const QFileInfo file(path); file.exists())
            stamps[path] = {file.size(), file.lastModified().toMSecsSinceEpoch(),
                            file.metadataChangeTime().toMSecsSinceEpoch()};
    return stamps;
}

AssetWatcher::LoadResult AssetWatcher::read(const Watched& watched, QPromise<LoadResult>& promise)
{
    const Asset& asset = watched.asset;
    try {
        if (!watched.forced && watched.endsInNewline && QFileInfo::exists(asset.path) &&
            !isObjEndingInNewline(asset.path))
            throw Error(tr("it stops in the middle of a line"));
        const AssetLoader::Result result = AssetLoader().load(asset, [&](float) {
            if (promise.isCanceled())
                throw Cancelled();
        });
        checkIsFinished(asset.kind, *result.contents);
        if (const QString lost = lostFileWarning(asset, result); !watched.forced && !lost.isEmpty())
            throw Error(lost);
        return {result.contents, result.warnings};
    } catch (const Error& error) {
        return {.failure = error.message()};
    } catch (const std::bad_alloc&) {
        return {.failure = tr("there is not enough memory")};
    } catch (const Cancelled&) {
        return {};
    }
}

void AssetWatcher::restart()
{
    m_load.cancel();
    m_beingRead.reset();
    m_watched.clear();
    if (const QStringList paths = m_files.files() + m_files.directories(); !paths.isEmpty())
        m_files.removePaths(paths);
    watchNewAssets(Arrival::Opening);
}

void AssetWatcher::noteChange(const QString& path)
{
    // File times have a resolution of some milliseconds, so a quick second write can leave the stamp unchanged.
    for (Watched& watched : m_watched)
        if (watched.tried.contains(path))
            watched.tried[path].clear();
    if (!m_settleTimer.isActive())
        m_settleTimer.start();
}

void AssetWatcher::watchNewAssets(Arrival arrival)
{
    const std::size_t before = m_watched.size();
    QSet<std::size_t> unread;
    for (const Asset* used : assetsOf(m_document.scene())) {
        const Asset& asset = *used;
        const auto isSame = [&](const Watched& watched) { return sharesFiles(watched.asset, asset); };
        const std::size_t place = std::ranges::find_if(m_watched, isSame) - m_watched.begin();
        if (place == m_watched.size()) {
            const Stamps stamps = stampsOf(asset);
            m_watched.push_back({asset, stamps, stamps, isObjEndingInNewline(asset.path)});
        }
        if (isUnreadLightFile(asset))
            unread.insert(place);
    }
    for (std::size_t i = 0; i < m_watched.size(); ++i) {
        Watched& watched = m_watched[i];
        // Opening has just tried every file, and has reported those that failed.
        if (!std::exchange(watched.isUnread, unread.contains(i)) && watched.isUnread)
            watched.isAwaited = arrival == Arrival::Edit || watched.asset.isBuiltIn();
    }
    if (m_watched.size() != before)
        watchPaths();
    readAwaited();
}

void AssetWatcher::readAwaited()
{
    if (!m_beingRead && std::ranges::any_of(m_watched, &Watched::isAwaited))
        checkFiles();
}

// QFileSystemWatcher drops a file that is replaced by renaming, so its folder is watched too and the file is added
// again.
void AssetWatcher::watchPaths()
{
    QSet<QString> paths;
    for (const Watched& watched : m_watched) {
        for (const QString& path : filesOf(watched.asset)) {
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

void AssetWatcher::checkFiles()
{
    watchPaths();
    for (std::size_t i = 0; i < m_watched.size(); ++i) {
        Watched& watched = m_watched[i];
        const Stamps stamps = stampsOf(watched.asset);
        if (std::exchange(watched.seen, stamps) != stamps) {
            m_settleTimer.start();
        } else if (!m_beingRead && (watched.forced || watched.isAwaited || stamps != watched.tried)) {
            m_beingRead = i;
            m_loadBegan = QDateTime::currentDateTimeUtc();
            watched.tried = stamps;
            m_load.setFuture(QtConcurrent::run(
                [copy = watched](QPromise<LoadResult>& promise) { promise.addResult(read(copy, promise)); }));
            if (!watched.isAwaited && isWorthReporting(watched.asset, m_document.scene()))
                emit reloading(QFileInfo(watched.asset.path).fileName());
        }
    }
}

void AssetWatcher::finishLoad()
{
    const std::optional<std::size_t> place = std::exchange(m_beingRead, std::nullopt);
    if (!place)
        return;
    m_settleTimer.start();
    Watched& watched = m_watched[*place];
    if (stampsOf(watched.asset) != watched.tried)
        return; // It changed while it was being read.
    watched.forced = false;
    const bool isFirstReading = std::exchange(watched.isAwaited, false);
    const QString name = QFileInfo(watched.asset.path).fileName();
    const LoadResult result = m_load.future().takeResult();
    if (!result.contents) {
        if (isWorthReporting(watched.asset, m_document.scene()))
            emit failed(name, result.failure);
        return;
    }
    const QStringList stamped = filesOf(watched.asset);
    watched.asset.loaded = result.contents;
    watched.tried = watched.seen = stampsOf(watched.asset);
    for (const QString& path : result.contents->files)
        if (!stamped.contains(path) && hasChangedSince(path, m_loadBegan))
            noteChange(path);
    watched.endsInNewline = isObjEndingInNewline(watched.asset.path);
    m_document.replaceAsset(watched.asset);
    if (!isFirstReading)
        emit reloaded(name, result.warnings);
}

} // namespace chiaro
