#pragma once

#include "viewport/render/forward/resumable_task.h"
#include "viewport/render/frame/render_resources.h"

#include <QDeadlineTimer>

namespace chiaro::render {

class LightBatch;

struct ForwardOptions {
    /// Takes eight samples per pixel and, where memory allows, finer shadow maps. Without it there is one sample, which
    /// matches CachedPicture.
    bool antiAliased = true;
    bool cullLights = true;
    /// How many pixel-light pairs to shade between two chances to pause. Smaller steps draw the geometry more often.
    std::int64_t workPerStep = 700'000;
};

/// Returns `inputs` with a shadow plan for each light. It draws a depth pass to find where the lights fall.
FrameInputs withShadowPlans(RenderResources& resources, FrameInputs inputs, const ForwardOptions& options);

/// The picture as the forward shader defines it, which every other real-time picture must match. Each sample takes a
/// depth pre-pass, builds a light list for each tile, and draws the meshes again with all of their lights.
///
/// It is drawn in slices of time. If something else uses the shadow atlas between two slices, the sample under way is
/// redone.
class ForwardPicture {
public:
    /// `inputs` must come from withShadowPlans(), though its view may have been cropped since.
    ForwardPicture(RenderResources& resources, FrameInputs inputs, const ForwardOptions& options);
    Q_DISABLE_COPY_MOVE(ForwardPicture)

    void advance(QDeadlineTimer deadline);
    bool isDone() const { return m_samples == sampleCount(); }
    float progress() const;

    /// The sum of samples() samples, with one texture for each side.
    const gl::RenderTarget& sum() const { return m_sum; }
    int samples() const { return m_samples; }

private:
    int sampleCount() const;
    ResumableTask drawSample();
    void addSampleToSum();
    PixelRect nextBand(const LightBatch& batch, int fromPixelRow) const;

    RenderResources& m_resources;
    FrameInputs m_inputs;
    ForwardOptions m_options;
    gl::RenderTarget m_sample;
    gl::RenderTarget m_sum;
    int m_samples = 0;
    std::optional<ResumableTask> m_task;       ///< Draws the sample that is under way.
    std::optional<ShadowAtlas::Lease> m_lease; ///< The lease that the task is working under.
};

} // namespace chiaro::render
