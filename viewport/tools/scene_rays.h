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

    /// Returns the rays of the objects as they are now, waiting for a build if need be. The reference is valid until
    /// the next call or the return to the event loop.
    const RayScene& current();

    /// Never waits, so the result may be out of date, and is null at first. In either case caughtUp() follows.
    std::shared_ptr<const RayScene> latest();

    /// Whether the running build has taken long enough for the user to notice.
    bool isSlow() const { return m_slow; }

    /// Like current(), but returns outdated or empty rays during a slow build, so that moving the camera never waits
    /// for one.
    const RayScene& currentUnlessSlow();

signals:
    void caughtUp();
    void becameSlow();
    /// This is emitted before and after a wait in current() that may be long.
    void waitingChanged(bool waiting);

private:
    void startBuild();
    void takeBuild();

    const Document& m_document;
    /// This is null until the first build, and after a reset.
    std::shared_ptr<const RayScene> m_rays;
    QFutureWatcher<std::shared_ptr<const RayScene>> m_build;
    QTimer m_slowTimer;
    bool m_building = false;
    bool m_slow = false;
    /// Whether the objects have changed since the last build began.
    bool m_objectsChanged = true;
};

} // namespace chiaro
