#include "viewport/render/renderer.h"

#include "viewport/render/cached_picture.h"
#include "viewport/render/forward_picture.h"
#include "viewport/render/luminance.h"
#include "viewport/render/preview_scale.h"
#include "viewport/render/screen.h"

#include <QElapsedTimer>

#include <numeric>

namespace chiaro {
namespace {

using namespace render;

constexpr int sliceMs = 30;
constexpr int longestFluidFrameMs = 200;

float millisecondsOf(const QElapsedTimer& timer)
{
    return float(timer.nsecsElapsed()) / 1e6f;
}

} // namespace

/// Three pictures of one shot, from quick to final: a reduced preview, the full cached picture, and the forward one.
class Renderer::Pictures {
public:
    bool draw(const Scene& scene, const Camera& camera, const Presentation& presentation, QSize canvas,
              GLuint framebuffer, Pace pace)
    {
        QElapsedTimer timer;
        timer.start();
        const std::int64_t lightsBefore = m_full.lightsShaded() + m_preview.lightsShaded();
        const std::int64_t mapsBefore = m_stage.shadows.mapsDrawn();
        m_display = Display(scene.look);
        if (presentation.heatMap)
            m_display.output = DisplayOutput::HeatMap;

        const bool changed = takeShot(scene, camera, presentation, canvas);
        if (pace == Pace::Complete && (changed || !isFullReady())) {
            aimFull();
            m_full.advance(m_display.exposure);
        } else if (changed) {
            drawFluidly();
        }
        show();
        m_screen.present(framebuffer, canvas, presentation);
        glFinish();

        if (changed) {
            ++m_statistics.shadedFrames;
            m_statistics.frameMs = millisecondsOf(timer);
            m_statistics.lightsShaded = int(m_full.lightsShaded() + m_preview.lightsShaded() - lightsBefore);
            m_statistics.shadowMapsDrawn = int(m_stage.shadows.mapsDrawn() - mapsBefore);
        }
        return changed;
    }

    bool refine()
    {
        const QDeadlineTimer deadline(sliceMs);
        if (isSettled())
            return false;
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

    bool isSettled() const { return !m_shown || (m_forward && m_forward->isDone()); }
    bool isIncomplete() const { return m_shown && !isFullReady() && m_shown->stepsLeft() > 0; }

    float progress() const
    {
        const auto shareOf = [](const CachedPicture& picture) {
            return std::max(1 - float(picture.stepsLeft()) / float(std::max(picture.lightCount(), 1)), 0.0f);
        };
        if (isSettled())
            return 1;
        if (isIncomplete())
            return 0.15f * shareOf(*m_shown);
        if (m_forward)
            return 0.25f + 0.749f * m_forward->progress();
        return 0.15f + (m_fullIsAimed ? 0.1f * shareOf(m_full) : 0);
    }

    RenderStatistics statistics() const
    {
        RenderStatistics statistics = m_statistics;
        statistics.shadowBytes = m_stage.shadows.bytes();
        statistics.programs = m_stage.programs.count();
        if (m_shown) {
            const std::vector<int> counts = m_shown->lightsPerTile();
            statistics.meanLightsPerPixel = std::reduce(counts.begin(), counts.end(), 0.0f) / float(counts.size());
            statistics.mostLightsPerPixel = std::ranges::max(counts);
            statistics.resolutionDivisor = qRound(float(m_shot.view.size.y) / float(m_shown->sum().size().y));
        }
        return statistics;
    }

    std::vector<float> luminances() const { return m_shown ? sampleLuminances(*m_shown) : std::vector<float>(); }

private:
    /// Returns whether anything needs shading again.
    bool takeShot(const Scene& scene, const Camera& camera, const Presentation& presentation, QSize canvas)
    {
        m_stage.setObjects(scene.objects);
        const QSize size = panes(presentation, canvas).front().picture.size().expandedTo({1, 1});
        Shot shot{m_shot.view, m_stage.geometry.revision(), Shading(scene, presentation.layout != ViewLayout::Single),
                  emittersOf(scene)};
        const glm::ivec2 pixels(size.width(), size.height());
        if (std::exchange(m_camera, camera) != camera || shot.view.size != pixels ||
            shot.geometryRevision != m_shot.geometryRevision)
            shot.view = View(camera, pixels, m_stage.geometry);
        if (shot == m_shot)
            return false;
        m_shot = std::move(shot);
        m_fullIsAimed = false;
        m_forward.reset();
        return true;
    }

    void aimFull()
    {
        if (!std::exchange(m_fullIsAimed, true))
            m_full.aim(m_shot);
    }

    bool isFullReady() const { return m_fullIsAimed && m_full.stepsLeft() == 0; }

    /// Whether the edit touches few enough lights to be drawn at full resolution in the time of a preview.
    bool isSmallEdit()
    {
        if (!m_full.hasSurfacesOf(m_shot))
            return false;
        aimFull();
        const int divisor = m_scale.divisor();
        return m_full.stepsLeft() <= std::max(4, m_full.lightCount() / (divisor * divisor));
    }

    void drawFluidly()
    {
        if (isSmallEdit()) {
            m_shown = &m_full;
            m_full.advance(m_display.exposure);
            return;
        }
        QElapsedTimer timer;
        timer.start();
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
        const float surfacesMs = millisecondsOf(timer);
        const bool isWholeFrame = m_shown->stepsLeft() == m_shown->lightCount();
        // The lights get their time even if the surfaces took long: a frame without them would flash black.
        m_shown->advance(m_display.exposure, QDeadlineTimer(longestFluidFrameMs));
        glFinish();
        // Compiling, and drawing many shadow maps, say nothing about the next frame.
        if (isWholeFrame && programs == m_stage.programs.count() &&
            m_stage.shadows.mapsDrawn() - maps <= 2 + m_shown->lightCount() / 50)
            m_scale.learn(surfacesMs, millisecondsOf(timer) - surfacesMs);
    }

    static bool isWorthShowing(int samples) { return samples > 0 && samples % 4 == 0; }

    void show()
    {
        if (isFullReady())
            m_shown = &m_full;
        m_statistics.samples = m_forward && m_forward->samples() >= 4 && m_display.output != DisplayOutput::HeatMap
                                   ? m_forward->samples()
                                   : 1;
        if (m_statistics.samples > 1) {
            m_screen.show({&m_forward.value().sum(), m_statistics.samples}, m_display, {});
            return;
        }
        // A higher exposure can bring rounding errors to light. Mending them would disturb the forward picture's
        // shadows.
        if (m_shown->stepsLeft() == 0 && !m_forward)
            m_shown->advance(m_display.exposure);
        m_screen.show({&m_shown->sum(), 1, m_shown}, m_display, m_shown->takeChanged());
    }

    Stage m_stage;
    Camera m_camera;
    Shot m_shot;
    Display m_display;
    PreviewScale m_scale;
    CachedPicture m_preview{m_stage};
    CachedPicture m_full{m_stage};
    bool m_fullIsAimed = false;
    CachedPicture* m_shown = nullptr;
    std::optional<ForwardPicture> m_forward;
    Screen m_screen{m_stage};
    RenderStatistics m_statistics;
};

Renderer::Renderer() : m_pictures(std::make_unique<Pictures>()) {}

Renderer::~Renderer() = default;

bool Renderer::draw(const Scene& scene, const Camera& camera, const Presentation& presentation, QSize canvas,
                    unsigned framebuffer, Pace pace)
{
    return m_pictures->draw(scene, camera, presentation, canvas, framebuffer, pace);
}

bool Renderer::refine()
{
    return m_pictures->refine();
}

bool Renderer::isSettled() const
{
    return m_pictures->isSettled();
}

bool Renderer::isIncomplete() const
{
    return m_pictures->isIncomplete();
}

float Renderer::progress() const
{
    return m_pictures->progress();
}

RenderStatistics Renderer::statistics() const
{
    return m_pictures->statistics();
}

std::vector<float> Renderer::luminances() const
{
    return m_pictures->luminances();
}

QString Renderer::driverName()
{
    return QString::fromUtf8(reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
}

} // namespace chiaro
