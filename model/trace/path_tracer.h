#pragma once

#include "model/base/progress.h"
#include "model/rays/projector.h"
#include "model/trace/trace_inputs.h"

#include <QImage>
#include <QThreadPool>

namespace chiaro {

class PathIntegrator;
class RayScene;

/// The reference picture of a scene, which gets less noisy as samples are added. It takes the bounces and the seed from
/// the look. For a number of samples, the picture is the same to the bit whatever the threads, steps and interruptions.
///
/// It keeps what it needs of the scene. Use it from one thread at a time, which need not be the one that made it.
class PathTracer {
public:
    /// `rays` may hold the scene's objects as they are or as they were: that saves indexing their meshes again.
    /// Throws Error.
    PathTracer(const TraceInputs& inputs, const Camera& camera, QSize size, const RayScene* rays = nullptr);
    ~PathTracer();
    Q_DISABLE_COPY_MOVE(PathTracer)

    /// One for each core at first.
    void setThreadCount(int count) { m_workers.setMaxThreadCount(count); }

    /// Works until every pixel has `samples`, calling `progress` on this thread about 50 times a second. If that
    /// throws, the work stops within a few milliseconds, and all that was done is kept.
    void advanceTo(int samples, const Progress& progress = ignoreProgress);

    /// What every pixel has at least.
    int samples() const;

    /// RGBX32FPx4: linear, before exposure, with the background. Black where there is no sample yet. Throws Error.
    QImage picture() const;

private:
    struct Tile {
        QRect pixels;
        int samples = 0;
        std::vector<glm::vec3> sums; ///< Row by row.
    };

    void addSample(Tile& tile) const;

    std::unique_ptr<const PathIntegrator> m_integrator;
    Projector m_projector;
    std::uint32_t m_seed;
    std::vector<Tile> m_tiles;
    QThreadPool m_workers;
};

} // namespace chiaro
