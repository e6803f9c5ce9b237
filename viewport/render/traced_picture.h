#pragma once

#include "viewport/render/display_pass.h"
#include "viewport/render/tracing.h"

namespace chiaro::render {

/// The reference picture of one side. It starts again only after a change that alters it.
class TracedPicture {
public:
    explicit TracedPicture(TracingCrew& crew) : m_crew(crew) {}

    /// `shot` is the scene's. Returns whether what was traced so far has been dropped.
    bool aim(const Scene& scene, const Camera& camera, Shot shot);
    /// Starts the tracing if need be, and returns whether it has brought a better picture.
    bool poll();

    int samples() const { return m_latest.samples; }
    int wantedSamples() const { return m_look.samples; }
    bool isDone() const { return samples() >= wantedSamples(); }

    /// None before the first sample.
    std::optional<LinearPicture> picture() const;
    /// As sampleColors() gives them.
    std::vector<glm::vec3> meteredColors() const;

private:
    TracingCrew& m_crew;
    Shot m_shot;
    Look m_look;
    Camera m_camera;
    std::optional<Scene> m_waiting; ///< Until the tracing starts, which it does not in the midst of a drag.
    std::optional<Tracing> m_tracing;
    Tracing::Result m_latest;
    std::optional<gl::Target> m_uploaded;
};

} // namespace chiaro::render
