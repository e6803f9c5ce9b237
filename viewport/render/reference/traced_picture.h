#pragma once

#include "viewport/render/display/display_pass.h"
#include "viewport/render/reference/trace_job.h"

namespace chiaro::render {

/// The path-traced picture of one side. It restarts only when its TraceRequest changes.
class TracedPicture {
public:
    explicit TracedPicture(TraceThreadPool& threadPool) : m_threadPool(threadPool) {}

    /// Returns whether the samples traced so far had to be dropped.
    bool setInputs(const Scene& scene, const Camera& camera, QSize size);
    /// Starts the job if necessary, and returns whether it has delivered a better picture.
    bool poll();

    int samples() const { return m_latest.samples; }
    int wantedSamples() const { return m_request ? m_request->samples : 0; }
    bool isDone() const { return samples() >= wantedSamples(); }

    /// Returns nothing until the first sample has arrived.
    std::optional<LinearPicture> picture() const;
    /// The counterpart of sampleColors() for a traced picture.
    std::vector<glm::vec3> meteredColors() const;

private:
    TraceThreadPool& m_threadPool;
    std::optional<TraceRequest> m_request;
    std::optional<TraceJob> m_job; ///< It starts with the first poll(), which does not come during a drag.
    TraceJob::Result m_latest;
    std::optional<gl::RenderTarget> m_uploaded;
};

} // namespace chiaro::render
