#pragma once

#include "viewport/render/stage.h"
#include "viewport/render/steps.h"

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

/// The shot with shadow plans for its whole picture. Draws a depth pass to see where the lights fall.
Shot withShadowPlans(Stage& stage, Shot shot, const ForwardOptions& options);

/// The picture as the forward shader defines it: for each sample a depth pre-pass, light lists for each tile, and the
/// meshes again with all their lights. Nothing else may use the stage's shadows until it is done or destroyed.
class ForwardPicture {
public:
    /// `shot` comes from withShadowPlans(); its view may since have been cropped.
    ForwardPicture(Stage& stage, Shot shot, const ForwardOptions& options);
    Q_DISABLE_COPY_MOVE(ForwardPicture)

    void advance(QDeadlineTimer deadline);
    bool isDone() const { return m_steps.isDone(); }
    float progress() const { return m_steps.progress(); }

    /// A texture for each side, holding the sum of samples() samples.
    const gl::Target& sum() const { return m_sum; }
    int samples() const { return m_samples; }

private:
    int sampleCount() const;
    float progressAt(int sample, float lights) const;
    Steps draw();
    void addSampleToSum();
    PixelRect nextBand(const LightBatch& batch, int fromPixelRow) const;

    Stage& m_stage;
    Shot m_shot;
    ForwardOptions m_options;
    gl::Target m_sample;
    gl::Target m_sum;
    int m_samples = 0;
    Steps m_steps = draw();
};

} // namespace chiaro::render
