#pragma once

#include "model/base/progress.h"
#include "model/rays/projector.h"
#include "model/trace/trace_inputs.h"

#include <QImage>
#include <QThreadPool>

namespace chiaro {

class PathIntegrator;

/// Path traces the reference picture progressively. For a given number of samples the result is identical to the bit,
/// whatever the number of threads and however often the work was interrupted.
///
/// Use it from one thread at a time, which need not be the one that made it.
class PathTracer {
public:
    /// Throws Error.
    PathTracer(const TraceInputs& inputs, const Camera& camera, QSize size);
    ~PathTracer();
    Q_DISABLE_COPY_MOVE(PathTracer)

    /// The default is one thread for each core.
    void setThreadCount(int count) { m_workers.setMaxThreadCount(count); }

    /// Works until every pixel has `samples`, calling `progress` on this thread about 50 times a second. If that
    /// throws, the work stops within a few milliseconds, and all that was done is kept.
    void advanceTo(int samples, const Progress& progress = ignoreProgress);

    /// The number of samples that every pixel has reached.
    int samples() const;

    /// The linear picture before exposure, as RGBX32FPx4, with the background. It is black where there is no sample
    /// yet. Throws Error.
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
