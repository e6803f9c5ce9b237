#include "viewport/render/live_picture.h"

#include "model/base/stopwatch.h"
#include "viewport/render/relight/metering.h"

#include <numeric>

namespace chiaro::render {
namespace {

/// How long refine() may keep input waiting.
constexpr qint64 sliceMs = 30;
/// After this long, an interactive frame is shown with the lights that it has so far.
constexpr int longestInteractiveFrameMs = 200;

/// Each new sample count costs a display pass, and fewer than four look no smoother than one.
bool isWorthShowing(int samples)
{
    return samples > 0 && samples % 4 == 0;
}

} // namespace

bool LivePicture::setInputs(const Scene& scene, std::vector<AmbientModel> ambients, const Camera& camera, QSize size,
                            bool heatMap)
{
    m_display = Display(scene);
    if (heatMap)
        m_display.output = DisplayOutput::HeatMap;

    FrameInputs inputs = frameInputs(scene, std::move(ambients), m_inputs.view, m_resources.geometry);
    const glm::ivec2 pixels(size.width(), size.height());
    if (std::exchange(m_camera, camera) != camera || inputs.view.size != pixels ||
        inputs.geometryRevision != m_inputs.geometryRevision)
        inputs.view = View(camera, pixels, m_resources.geometry);
    if (inputs != m_inputs) {
        m_inputs = std::move(inputs);
        m_phase = Phase::Stale;
        m_forward.reset();
    }

    const bool isStale = m_phase == Phase::Stale;
    if (!isPathTraced(scene.look) || heatMap) {
        const bool wasTraced = m_traced.has_value();
        m_traced.reset();
        return wasTraced || isStale;
    }
    const bool restarts = (m_traced ? *m_traced : m_traced.emplace(m_threadPool)).setInputs(scene, camera, size);
    if (restarts)
        m_tracedSamplesShown = 0;
    return restarts || isStale;
}

void LivePicture::shade(DrawMode mode, int pictureCount)
{
    if (mode == DrawMode::Complete && m_phase < Phase::Sharp) {
        m_full.setInputs(m_inputs);
        advanceShown(m_full, QDeadlineTimer::Forever);
    } else if (m_phase == Phase::Stale) {
        shadeInteractively(pictureCount);
    }
}

void LivePicture::updateDisplay()
{
    if (const std::optional<LinearPicture> picture = m_traced ? m_traced->picture() : std::nullopt) {
        const bool isNew = std::exchange(m_tracedSamplesShown, samplesShown()) != samplesShown();
        m_displayBuffer.show(*picture, m_display, isNew ? m_inputs.view.rect() : PixelRect());
        return;
    }
    if (samplesShown() > 1) {
        m_displayBuffer.show({&m_forward.value().sum(), samplesShown(), nullptr, m_forward.value().backgroundWeight()},
                             m_display, {});
        return;
    }
    // A higher exposure can make rounding errors visible, which advance() then mends.
    if (m_phase != Phase::MissingLights)
        m_shown->advance(m_display.exposure);
    m_displayBuffer.show({&m_shown->sum(), 1, m_shown}, m_display, m_shown->takeChanged());
}

bool LivePicture::refine()
{
    const QDeadlineTimer deadline(sliceMs);
    switch (m_phase) {
    case Phase::Stale:
    case Phase::AntiAliased:
        return false;
    case Phase::MissingLights:
        advanceShown(*m_shown, QDeadlineTimer(4 * sliceMs));
        return true;
    case Phase::Preview:
        m_full.setInputs(m_inputs);
        m_phase = Phase::Sharpening;
        return false;
    case Phase::Sharpening:
        m_full.advance(m_display.exposure, deadline);
        if (m_full.stepsLeft() > 0)
            return false;
        m_shown = &m_full;
        m_phase = Phase::Sharp;
        return true;
    case Phase::Sharp:
        m_forward.emplace(m_resources, m_inputs, ForwardOptions());
        m_phase = Phase::AntiAliasing;
        return false;
    case Phase::AntiAliasing: {
        ForwardPicture& forward = m_forward.value();
        const int before = forward.samples();
        forward.advance(deadline);
        if (forward.isDone())
            m_phase = Phase::AntiAliased;
        return forward.samples() != before && isWorthShowing(forward.samples());
    }
    }
    return false;
}

bool LivePicture::isRasterised() const
{
    // A traced picture needs no anti-aliasing: the cached one only stands in until its first sample arrives.
    return !m_shown || m_phase >= (m_traced ? Phase::Sharp : Phase::AntiAliased);
}

float LivePicture::progress() const
{
    const auto fractionDone = [](const CachedPicture& picture) {
        return std::max(1 - float(picture.stepsLeft()) / float(std::max(picture.lightCount(), 1)), 0.0f);
    };
    if (isSettled())
        return 1;
    if (m_traced)
        return 0.999f * float(m_traced->samples()) / float(m_traced->wantedSamples());
    if (m_phase == Phase::MissingLights)
        return 0.15f * fractionDone(*m_shown);
    if (m_forward)
        return 0.25f + 0.749f * m_forward->progress();
    return 0.15f + (m_phase >= Phase::Sharpening ? 0.1f * fractionDone(m_full) : 0);
}

std::vector<glm::vec3> LivePicture::meteredColors() const
{
    if (m_traced && m_traced->samples() > 0)
        return m_traced->meteredColors();
    return m_shown ? sampleColors(*m_shown) : std::vector<glm::vec3>();
}

void LivePicture::describe(RenderStatistics& statistics) const
{
    if (!m_shown)
        return;
    const std::vector<int> counts = m_shown->lightsPerTile();
    statistics.meanLightsPerPixel = std::reduce(counts.begin(), counts.end(), 0.0f) / float(counts.size());
    statistics.maxLightsPerPixel = std::ranges::max(counts);
    statistics.resolutionDivisor = qRound(float(m_inputs.view.size.y) / float(m_shown->sum().size().y));
    statistics.samples = samplesShown();
}

int LivePicture::samplesShown() const
{
    if (m_traced && m_traced->samples() > 0)
        return m_traced->samples();
    return m_forward && m_forward->samples() >= 4 && m_display.output != DisplayOutput::HeatMap ? m_forward->samples()
                                                                                                : 1;
}

void LivePicture::advanceShown(CachedPicture& picture, QDeadlineTimer deadline)
{
    m_shown = &picture;
    picture.advance(m_display.exposure, deadline);
    m_phase = picture.stepsLeft() > 0 ? Phase::MissingLights : &picture == &m_full ? Phase::Sharp : Phase::Preview;
}

/// Whether the full-size picture has so few lights to redraw that it takes no longer than a preview would.
bool LivePicture::isSmallEdit() const
{
    const int divisor = m_scale.divisor();
    return m_full.stepsLeft() <= std::max(4, m_full.lightCount() / (divisor * divisor));
}

void LivePicture::shadeInteractively(int pictureCount)
{
    const bool onlyLightsChanged = m_full.hasGBufferFor(m_inputs);
    if (onlyLightsChanged) {
        m_full.setInputs(m_inputs);
        if (isSmallEdit()) {
            advanceShown(m_full, QDeadlineTimer::Forever);
            return;
        }
    }
    const Stopwatch watch;
    const int divisor = m_scale.divisor();
    const int programs = m_resources.programs.count();
    const std::int64_t maps = m_resources.shadows.mapsDrawn();
    CachedPicture& picture = divisor == 1 ? m_full : m_preview;
    if (divisor > 1) {
        FrameInputs reduced = m_inputs;
        reduced.view = m_inputs.view.reduced(divisor);
        m_preview.setInputs(reduced, 1 / float(divisor));
    } else if (!onlyLightsChanged) {
        m_full.setInputs(m_inputs);
    }
    const float gBufferMs = watch.milliseconds();
    const bool isWholeFrame = picture.stepsLeft() == picture.lightCount();
    // The lights get their time even if the G-buffer took long, since a frame without them would flash black.
    advanceShown(picture, QDeadlineTimer(longestInteractiveFrameMs / pictureCount));
    glFinish();
    // A frame that compiled shaders or drew many shadow maps says nothing about how long the next one will take.
    if (isWholeFrame && programs == m_resources.programs.count() &&
        m_resources.shadows.mapsDrawn() - maps <= 2 + picture.lightCount() / 50)
        m_scale.learn(float(pictureCount) * gBufferMs, float(pictureCount) * (watch.milliseconds() - gBufferMs));
}

} // namespace chiaro::render
