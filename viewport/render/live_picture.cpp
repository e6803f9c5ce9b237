#include "viewport/render/live_picture.h"

#include "viewport/render/metering.h"
#include "viewport/render/stopwatch.h"

#include <numeric>

namespace chiaro::render {
namespace {

constexpr qint64 sliceMs = 30;
constexpr int longestFluidFrameMs = 200;

bool isWorthShowing(int samples)
{
    return samples > 0 && samples % 4 == 0;
}

} // namespace

bool LivePicture::aim(const Scene& scene, std::vector<AmbientModel> ambients, const Camera& camera, QSize size,
                      bool heatMap)
{
    m_display = Display(scene.look);
    if (heatMap)
        m_display.output = DisplayOutput::HeatMap;

    Shot shot{m_shot.view, m_stage.geometry.revision(), Shading(scene.look, std::move(ambients)), emittersOf(scene)};
    const glm::ivec2 pixels(size.width(), size.height());
    if (std::exchange(m_camera, camera) != camera || shot.view.size != pixels ||
        shot.geometryRevision != m_shot.geometryRevision)
        shot.view = View(camera, pixels, m_stage.geometry);
    if (shot != m_shot) {
        m_shot = std::move(shot);
        m_isStale = true;
        m_fullIsAimed = false;
        m_forward.reset();
    }

    if (!isPathTraced(scene.look) || heatMap) {
        const bool wasTraced = m_traced.has_value();
        m_traced.reset();
        return wasTraced || m_isStale;
    }
    dropUnfinishedSamples();
    const bool restarts = (m_traced ? *m_traced : m_traced.emplace(m_crew)).aim(scene, camera, m_shot);
    if (restarts)
        m_tracedSamplesShown = 0;
    return restarts || m_isStale;
}

bool LivePicture::shade(Pace pace, int sharers)
{
    const bool isStale = std::exchange(m_isStale, false);
    if (pace == Pace::Complete && !isFullReady()) {
        aimFull();
        m_full.advance(m_display.exposure);
        return true;
    }
    if (isStale)
        drawFluidly(sharers);
    return isStale;
}

void LivePicture::show(bool shadowsAreFree)
{
    if (isFullReady())
        m_shown = &m_full;
    if (const std::optional<LinearPicture> picture = m_traced ? m_traced->picture() : std::nullopt) {
        const bool isNew = std::exchange(m_tracedSamplesShown, samplesShown()) != samplesShown();
        m_screen.show(*picture, m_display, isNew ? m_shot.view.rect() : PixelRect());
        return;
    }
    if (samplesShown() > 1) {
        m_screen.show({&m_forward.value().sum(), samplesShown()}, m_display, {});
        return;
    }
    // A higher exposure can bring rounding errors to light. Mending them would disturb a forward picture's shadows.
    if (m_shown->stepsLeft() == 0 && shadowsAreFree)
        m_shown->advance(m_display.exposure);
    m_screen.show({&m_shown->sum(), 1, m_shown}, m_display, m_shown->takeChanged());
}

void LivePicture::dropUnfinishedSamples()
{
    if (isSampling())
        m_forward.reset();
}

bool LivePicture::refine()
{
    const QDeadlineTimer deadline(sliceMs);
    if (isIncomplete()) {
        m_shown->advance(m_display.exposure, QDeadlineTimer(4 * sliceMs));
        return true;
    }
    if (!isFullReady()) {
        if (m_fullIsAimed)
            m_full.advance(m_display.exposure, deadline);
        else
            aimFull();
        return isFullReady();
    }
    if (!m_forward) {
        m_forward.emplace(m_stage, withShadowPlans(m_stage, m_shot, {}), ForwardOptions());
        return false;
    }
    const int samples = m_forward->samples();
    m_forward->advance(deadline);
    return m_forward->samples() != samples && isWorthShowing(m_forward->samples());
}

bool LivePicture::isRasterised() const
{
    // Until the first sample is traced, the cached picture stands in.
    return !m_shown || (m_traced ? isFullReady() : m_forward && m_forward->isDone());
}

float LivePicture::progress() const
{
    const auto shareOf = [](const CachedPicture& picture) {
        return std::max(1 - float(picture.stepsLeft()) / float(std::max(picture.lightCount(), 1)), 0.0f);
    };
    if (isSettled())
        return 1;
    if (m_traced)
        return 0.999f * float(m_traced->samples()) / float(m_traced->wantedSamples());
    if (isIncomplete())
        return 0.15f * shareOf(*m_shown);
    if (m_forward)
        return 0.25f + 0.749f * m_forward->progress();
    return 0.15f + (m_fullIsAimed ? 0.1f * shareOf(m_full) : 0);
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
    statistics.mostLightsPerPixel = std::ranges::max(counts);
    statistics.resolutionDivisor = qRound(float(m_shot.view.size.y) / float(m_shown->sum().size().y));
    statistics.samples = samplesShown();
}

int LivePicture::samplesShown() const
{
    if (m_traced && m_traced->samples() > 0)
        return m_traced->samples();
    return m_forward && m_forward->samples() >= 4 && m_display.output != DisplayOutput::HeatMap ? m_forward->samples()
                                                                                                : 1;
}

void LivePicture::aimFull()
{
    if (!std::exchange(m_fullIsAimed, true))
        m_full.aim(m_shot);
}

/// Whether the edit touches few enough lights to be drawn at full resolution in the time of a preview.
bool LivePicture::isSmallEdit()
{
    if (!m_full.hasSurfacesOf(m_shot))
        return false;
    aimFull();
    const int divisor = m_scale.divisor();
    return m_full.stepsLeft() <= std::max(4, m_full.lightCount() / (divisor * divisor));
}

void LivePicture::drawFluidly(int sharers)
{
    if (isSmallEdit()) {
        m_shown = &m_full;
        m_full.advance(m_display.exposure);
        return;
    }
    const Stopwatch watch;
    const int divisor = m_scale.divisor();
    const int programs = m_stage.programs.count();
    const std::int64_t maps = m_stage.shadows.mapsDrawn();
    m_shown = divisor == 1 ? &m_full : &m_preview;
    if (divisor == 1) {
        aimFull();
    } else {
        Shot reduced = m_shot;
        reduced.view = m_shot.view.reduced(divisor);
        m_preview.aim(reduced, 1 / float(divisor));
    }
    const float surfacesMs = watch.milliseconds();
    const bool isWholeFrame = m_shown->stepsLeft() == m_shown->lightCount();
    // The lights get their time even if the surfaces took long: a frame without them would flash black.
    m_shown->advance(m_display.exposure, QDeadlineTimer(longestFluidFrameMs / sharers));
    glFinish();
    // Compiling, and drawing many shadow maps, say nothing about the next frame.
    if (isWholeFrame && programs == m_stage.programs.count() &&
        m_stage.shadows.mapsDrawn() - maps <= 2 + m_shown->lightCount() / 50)
        m_scale.learn(float(sharers) * surfacesMs, float(sharers) * (watch.milliseconds() - surfacesMs));
}

} // namespace chiaro::render
