#pragma once

#include "model/rays/ray_scene.h"

#include <QFutureWatcher>
#include <QTimer>

namespace chiaro {

class Document;

/// Keeps a RayScene of a document's objects. It is built in the background when first asked for, and again only after
/// the objects change.
class SceneRays : public QObject {
    Q_OBJECT

public:
    explicit SceneRays(const Document& document);

    /// Of the objects as they are now; waits for it if need be. It lasts until the next call or the event loop.
    const RayScene& current();

    /// Never waits: it may be behind the objects, and is null at first. caughtUp() follows if so.
    std::shared_ptr<const RayScene> latest();

    /// Whether a build has taken long enough to be noticed.
    bool isSlow() const { return m_slow; }

    /// For moving the camera, which should not wait for a slow build: current(), or else what there is.
    const RayScene& currentUnlessSlow();

signals:
    void caughtUp();
    void becameSlow();
    /// On either side of a wait in current() that may be long.
    void waitingChanged(bool waiting);

private:
    void startBuild();
    void takeBuild();

    const Document& m_document;
    std::shared_ptr<const RayScene> m_rays; ///< Null until the first build, and after a reset.
    QFutureWatcher<std::shared_ptr<const RayScene>> m_build;
    QTimer m_patience;
    bool m_building = false;
    bool m_slow = false;
    bool m_objectsChanged = true; ///< Since the last build began.
};

} // namespace chiaro
