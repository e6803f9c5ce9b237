#include "viewport/render/renderer.h"

#include "viewport/render/live_picture.h"
#include "viewport/render/shown_sides.h"
#include "viewport/render/stopwatch.h"

#include <algorithm>
#include <deque>

namespace chiaro {

using render::LivePicture;

/// A live picture for each side, or for each two that can share one, over one stage.
class Renderer::Pictures {
public:
    bool draw(const Scene& scene, const Camera& camera, const Presentation& presentation, QSize canvas,
              GLuint framebuffer, Pace pace)
    {
        const render::Stopwatch watch;
        glDisable(GL_BLEND); // Newer versions of QOpenGLWidget switch it on before each paint.
        const std::vector<Pane> places = panes(presentation, canvas);
        const bool changed = aim(scene, camera, presentation, places.front().picture.size().expandedTo({1, 1}));
        const std::int64_t lightsBefore = lightsShaded();
        const std::int64_t mapsBefore = m_stage.shadows.mapsDrawn();
        for (LivePicture& picture : m_live)
            if (picture.shade(pace, int(m_live.size())))
                std::ranges::for_each(m_live, &LivePicture::dropUnfinishedSamples);
        const bool shadowsAreFree = std::ranges::none_of(m_live, &LivePicture::isSampling);
        for (LivePicture& picture : m_live) {
            const std::int64_t before = picture.screen().revision();
            picture.show(shadowsAreFree);
            m_revision += picture.screen().revision() - before;
        }
        present(places, canvas, framebuffer);
        glFinish();

        if (changed) {
            ++m_revision;
            ++m_statistics.shadedFrames;
            m_statistics.frameMs = watch.milliseconds();
            m_statistics.lightsShaded = int(lightsShaded() - lightsBefore);
            m_statistics.shadowMapsDrawn = int(m_stage.shadows.mapsDrawn() - mapsBefore);
        }
        return changed;
    }

    bool refine()
    {
        bool isBetter = false;
        for (LivePicture& picture : m_live)
            isBetter |= picture.pollTracing();
        // All sides get sharp before any is anti-aliased. That also keeps the shadows to one forward picture.
        auto next = std::ranges::find_if_not(m_live, &LivePicture::isFullReady);
        if (next == m_live.end())
            next = std::ranges::find_if(m_live, &LivePicture::isSampling);
        if (next == m_live.end())
            next = std::ranges::find_if_not(m_live, &LivePicture::isRasterised);
        return (next != m_live.end() && next->refine()) || isBetter;
    }

    const std::deque<LivePicture>& live() const { return m_live; }
    std::int64_t revision() const { return m_revision; }

    RenderStatistics statistics() const
    {
        RenderStatistics statistics = m_statistics;
        statistics.shadowBytes = m_stage.shadows.bytes();
        statistics.programs = m_stage.programs.count();
        if (!m_live.empty())
            m_live.back().describe(statistics);
        return statistics;
    }

private:
    std::int64_t lightsShaded() const
    {
        std::int64_t sum = 0;
        for (const LivePicture& picture : m_live)
            sum += picture.lightsShaded();
        return sum;
    }

    /// Returns whether any picture is stale.
    bool aim(const Scene& scene, const Camera& camera, const Presentation& presentation, QSize size)
    {
        m_stage.setObjects(scene.objects);
        std::size_t used = 0;
        bool changed = false;
        const auto aimNext = [&](const Scene& shown, std::vector<AmbientModel> ambients) {
            if (used == m_live.size())
                m_live.emplace_back(m_stage, m_crew);
            changed |= m_live[used++].aim(shown, std::move(ambients), camera, size, presentation.heatMap);
        };
        // The usual cases need no copy of the scene.
        const std::vector<ComparisonSide> sides = shownSides(scene, presentation.layout);
        const auto choosesOnlyAmbient = [](const ComparisonSide& side) { return side == ComparisonSide{side.ambient}; };
        if (sides.size() == 1)
            aimNext(scene, {scene.look.ambient});
        else if (sides.size() == 2 && std::ranges::all_of(sides, choosesOnlyAmbient) && !isPathTraced(scene.look))
            aimNext(scene, {sides[0].ambient, sides[1].ambient});
        else
            forEachPass(shownScenes(scene, presentation.layout), aimNext);
        for (; m_live.size() > used; changed = true)
            m_live.pop_back();
        return changed;
    }

    void present(const std::vector<Pane>& places, QSize canvas, GLuint framebuffer) const
    {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
        // An odd size leaves a line between the sides.
        int covered = 0;
        for (const Pane& pane : places)
            covered += pane.shown.width() * pane.shown.height();
        if (covered < canvas.width() * canvas.height())
            glClearBufferfv(GL_COLOR, 0, std::array{0.0f, 0.0f, 0.0f, 1.0f}.data());
        auto place = places.begin();
        for (const LivePicture& picture : m_live)
            for (int side = 0; side < picture.screen().sideCount(); ++side)
                picture.screen().present(side, *place++, canvas.height());
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    }

    render::Stage m_stage;
    render::TracingCrew m_crew;
    std::deque<LivePicture> m_live;
    RenderStatistics m_statistics;
    std::int64_t m_revision = 0;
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
    return std::ranges::all_of(m_pictures->live(), &LivePicture::isSettled);
}

bool Renderer::isWaiting() const
{
    return !isSettled() && std::ranges::all_of(m_pictures->live(), &LivePicture::isRasterised);
}

bool Renderer::isIncomplete() const
{
    return std::ranges::any_of(m_pictures->live(), &LivePicture::isIncomplete);
}

float Renderer::progress() const
{
    float least = 1;
    for (const LivePicture& picture : m_pictures->live())
        least = std::min(least, picture.progress());
    return least;
}

std::vector<TracedSamples> Renderer::tracedSamples() const
{
    std::vector<TracedSamples> samples;
    for (const LivePicture& picture : m_pictures->live()) {
        const std::optional<render::TracedPicture>& traced = picture.traced();
        samples.insert(samples.end(), picture.screen().sideCount(),
                       traced ? TracedSamples{traced->samples(), traced->wantedSamples()} : TracedSamples());
    }
    return samples;
}

std::vector<QImage> Renderer::sideImages() const
{
    std::vector<QImage> images;
    for (const LivePicture& picture : m_pictures->live())
        for (int side = 0; side < picture.screen().sideCount(); ++side)
            images.push_back(picture.screen().image(side));
    return images;
}

std::int64_t Renderer::revision() const
{
    return m_pictures->revision();
}

RenderStatistics Renderer::statistics() const
{
    return m_pictures->statistics();
}

std::vector<glm::vec3> Renderer::meteredColors() const
{
    return m_pictures->live().empty() ? std::vector<glm::vec3>() : m_pictures->live().back().meteredColors();
}

QString Renderer::driverName()
{
    return QString::fromUtf8(reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
}

} // namespace chiaro
