#pragma once

#include "model/scene/scene.h"

#include <QImage>
#include <QThreadPool>

#include <memory>
#include <mutex>

namespace chiaro {
class RayScene;
}

namespace chiaro::render {

/// The threads that steer a renderer's tracings, and the ray trees that one tracing leaves to the next.
/// Its destructor waits for the threads, so destroy the tracings first.
class TracingCrew {
public:
    TracingCrew();

private:
    friend class Tracing;

    std::shared_ptr<const RayScene> raysOf(const std::vector<Object>& objects);

    std::mutex m_mutex;
    std::shared_ptr<const RayScene> m_rays;
    QThreadPool m_threads; ///< Last, so that they end before what they use.
};

/// A reference picture that is traced in the background until it has the look's samples.
class Tracing {
public:
    struct Result {
        QImage picture; ///< RGBX32FPx4.
        int samples = 0;
    };

    Tracing(TracingCrew& crew, Scene scene, const Camera& camera, QSize size);
    /// Tells the work to stop, and does not wait for it.
    ~Tracing();
    Q_DISABLE_COPY_MOVE(Tracing)

    /// A picture with more samples than the last one taken, if there is one. Throws what the work threw.
    std::optional<Result> takeNewer();

private:
    struct Shared;
    static void trace(Shared& shared, TracingCrew& crew, const Scene& scene, const Camera& camera, QSize size);

    std::shared_ptr<Shared> m_shared;
};

} // namespace chiaro::render
