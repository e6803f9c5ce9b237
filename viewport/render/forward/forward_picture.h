#pragma once

#include "viewport/render/forward/resumable_task.h"
#include "viewport/render/frame/render_resources.h"

#include <QDeadlineTimer>

namespace chiaro::render {

class LightBatch;

struct ForwardOptions {
    /// Eight samples a pixel and, where memory allows, finer shadows. Else one sample, as CachedPicture draws it.
    bool antiAliased = true;
    bool cullLights = true;
    /// Pixels times lights that one step may shade. Each step goes over its rows' geometry again.
    std::int64_t workPerStep = 700'000;
};

/// The inputs with shadow plans for its whole picture. Draws a depth pass to see where the lights fall.
FrameInputs withShadowPlans(RenderResources& resources, FrameInputs inputs, const ForwardOptions& options);

/// The picture as the forward shader defines it: for each sample a depth pre-pass, light lists for each tile, and the
/// meshes again with all their lights. Nothing else may use the resources's shadows until it is done or destroyed.
class ForwardPicture {
public:
    /// `inputs` comes from withShadowPlans(); its view may since have been cropped.
    ForwardPicture(RenderResources& resources, FrameInputs inputs, const ForwardOptions& options);
    Q_DISABLE_COPY_MOVE(ForwardPicture)

    void advance(QDeadlineTimer deadline);
    bool isDone() const { return m_samples == sampleCount(); }
    float progress() const;

    /// A texture for each side, holding the sum of samples() samples.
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
