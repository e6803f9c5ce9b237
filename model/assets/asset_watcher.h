#pragma once

#include "model/scene/asset.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QFutureWatcher>
#include <QTimer>

namespace chiaro {

class Document;

/// Reloads a document's assets in the background when their files change. It keeps watching an asset that the scene no
/// longer uses, since undo may bring that back. It also reads each light file that an edit brings in unread.
class AssetWatcher : public QObject {
    Q_OBJECT

public:
    explicit AssetWatcher(Document& document, QObject* parent = nullptr);
    ~AssetWatcher() override;

    /// Reloads every asset, even if its files are unchanged or look unfinished.
    void reloadAll();

    /// Call it once the document has taken assets whose reading began at `time`. Their files are first stamped only
    /// then, so a change during the reading would otherwise go unnoticed.
    void reloadChangedSince(const QDateTime& time);

signals:
    /// In these three signals, `name` is the asset's file name without its folder. The first reading of a light
    /// file emits only failed(), if anything.
    void reloading(const QString& name);
    void reloaded(const QString& name, const QStringList& warnings);
    /// The document keeps the contents that it had.
    void failed(const QString& name, const QString& cause);

private:
    /// Maps each file's path to its size, modification time and metadata change time.
    using Stamps = QHash<QString, QList<qint64>>;

    struct Watched {
        Asset asset;
        /// The stamps when a reload last began, whether or not it succeeded.
        Stamps tried;
        /// The stamps at the last check. A reload waits until two checks agree.
        Stamps seen;
        bool endsInNewline = false;
        bool forced = false;
        bool isUnread = false;  ///< It is a light file, and the scene holds it without its contents.
        bool isAwaited = false; ///< It has arrived unread, and has not been tried since.
    };

    enum class Arrival { Opening, Edit };

    struct LoadResult {
        std::shared_ptr<const AssetContents> contents{}; ///< This is null on failure.
        QStringList warnings{};
        QString failure{};
    };

    static Stamps stampsOf(const Asset& asset);
    static LoadResult read(const Watched& watched, QPromise<LoadResult>& promise);

    void restart();
    void noteChange(const QString& path);
    void watchNewAssets(Arrival arrival);
    void readAwaited();
    void watchPaths();
    void checkFiles();
    void finishLoad();

    Document& m_document;
    std::vector<Watched> m_watched;
    QFileSystemWatcher m_files;
    QTimer m_settleTimer;
    QFutureWatcher<LoadResult> m_load;
    QDateTime m_loadBegan;
    std::optional<std::size_t> m_beingRead; ///< This is an index into m_watched.
};

} // namespace chiaro
