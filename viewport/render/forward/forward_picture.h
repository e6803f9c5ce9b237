#pragma once

#include "viewport/render/forward/see_through_layers.h"

#include <QDeadlineTimer>

namespace chiaro::render {

struct ForwardOptions {
    /// The final picture has eight samples per pixel and ray-traced shadows. The other kind has one sample and shadow
    /// maps, and matches CachedPicture. It must be drawn without anything else using the shadow atlas in between.
    bool isFinal = true;
    bool cullLights = true;
    std::int64_t workPerStep = 700'000; ///< See ForwardInputs.
};

/// Returns `inputs` with a shadow plan for each light, which a picture that is not final needs. It draws a depth pass
/// to find where the lights fall.
FrameInputs withShadowPlans(RenderResources& resources, FrameInputs inputs);

/// The picture as the forward shader defines it. Each sample takes a depth pre-pass, builds a light list for each tile,
/// and draws the solid surfaces and then each see-through layer with all of their lights. It is drawn in slices of
/// time.
class ForwardPicture {
public:
    ForwardPicture(RenderResources& resources, FrameInputs inputs, const ForwardOptions& options);
    Q_DISABLE_COPY_MOVE(ForwardPicture)

    void advance(QDeadlineTimer deadline);
    bool isDone() const { return m_samples == sampleCount(); }
    float progress() const;

    /// The sum of samples() samples, with one texture for each side.
    const gl::RenderTarget& sum() const { return m_sum; }
    /// The sum of how much of the background shows through. It is null if nothing is see-through: the alpha of sum()
    /// then holds the coverage.
    const gl::Texture* backgroundWeight() const { return m_layers ? &m_allSums.texture(m_sum.colorCount()) : nullptr; }
    int samples() const { return m_samples; }

private:
    int sampleCount() const;
    ResumableTask drawSample();
    void addSampleToSum();

    RenderResources& m_resources;
    FrameInputs m_inputs;
    ForwardOptions m_options;
    bool m_needsRays;
    std::shared_ptr<const RayScene> m_rays;
    gl::RenderTarget m_solids;
    std::optional<SeeThroughLayers> m_layers;
    gl::RenderTarget m_allSums; ///< The textures of sum(), then backgroundWeight().
    gl::RenderTarget m_sum;
    int m_samples = 0;
    std::optional<ResumableTask> m_task; ///< Draws the sample that is under way.
};

} // namespace chiaro::render
