#pragma once

#include "model/scene/asset.h"

#include <QFileSystemWatcher>
#include <QFutureWatcher>
#include <QTimer>

namespace chiaro {

class Document;

/// Reads a document's models again, in the background, when their files change. It goes on watching a model whose
/// object has been deleted, since undo may bring that back.
class AssetWatcher : public QObject {
    Q_OBJECT

public:
    explicit AssetWatcher(Document& document, QObject* parent = nullptr);
    ~AssetWatcher() override;

    /// Changed or not, and even if they look unfinished.
    void reloadAll();

signals:
    /// Each names the model file, without its folder.
    void reloading(const QString& name);
    void reloaded(const QString& name, const QStringList& warnings);
    /// The document keeps the model that it had.
    void failed(const QString& name, const QString& cause);

private:
    /// Each file's size and the times of its last changes.
    using Stamps = QHash<QString, QList<qint64>>;

    struct Watched {
        Asset asset;
        Stamps tried; ///< At the last reading, good or bad.
        Stamps seen;  ///< At the last look. A reading waits until two looks agree.
        bool endsInNewline = false;
        bool forced = false;
    };

    struct Reading {
        std::shared_ptr<const AssetContents> contents{}; ///< Null on failure.
        QStringList warnings{};
        QString failure{};
    };

    static Stamps stampsOf(const Asset& asset);
    static Reading read(const Watched& watched, QPromise<Reading>& promise);

    void restart();
    void noteChange(const QString& path);
    void watchNewAssets();
    void watchPaths();
    void look();
    void takeReading();

    Document& m_document;
    std::vector<Watched> m_watched;
    QFileSystemWatcher m_files;
    QTimer m_pause;
    QFutureWatcher<Reading> m_reading;
    std::optional<std::size_t> m_beingRead; ///< In m_watched.
};

} // namespace chiaro
