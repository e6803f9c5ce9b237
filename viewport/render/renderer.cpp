#include "viewport/render/renderer.h"

#include "model/base/stopwatch.h"
#include "viewport/layout/shown_sides.h"
#include "viewport/render/live_picture.h"

#include <algorithm>
#include <deque>

namespace chiaro {

using render::LivePicture;
using Phase = LivePicture::Phase;

/// Holds one LivePicture for each side, or for each two sides that can be shaded in one pass.
class Renderer::Pictures {
public:
    bool draw(const Scene& scene, const Camera& camera, const Presentation& presentation, QSize canvas,
              GLuint framebuffer, DrawMode mode)
    {
        const render::Stopwatch watch;
        gl::takeError();     // An earlier error is not this frame's.
        glDisable(GL_BLEND); // Newer versions of QOpenGLWidget switch it on before each paint.
        const std::vector<Pane> places = panes(presentation, canvas);
        const bool changed = setInputs(scene, camera, presentation, places.front().picture.size().expandedTo({1, 1}));
        const std::int64_t lightsBefore = lightsShaded();
        const std::int64_t mapsBefore = m_resources.shadows.mapsDrawn();
        for (LivePicture& picture : m_live)
            picture.shade(mode, int(m_live.size()));
        for (LivePicture& picture : m_live) {
            const std::int64_t before = picture.displayBuffer().revision();
            picture.updateDisplay();
            m_revision += picture.displayBuffer().revision() - before;
        }
        present(places, canvas, framebuffer);
        glFinish();
        gl::checkErrors();

        if (changed) {
            ++m_revision;
            ++m_statistics.shadedFrames;
            m_statistics.frameMs = watch.milliseconds();
            m_statistics.lightsShaded = int(lightsShaded() - lightsBefore);
            m_statistics.shadowMapsDrawn = int(m_resources.shadows.mapsDrawn() - mapsBefore);
        }
        return changed;
    }

    bool refine()
    {
        bool isBetter = false;
        for (LivePicture& picture : m_live)
            isBetter |= picture.pollTracing();
        // All sides get sharp before any is anti-aliased.
        auto next =
            std::ranges::find_if(m_live, [](const LivePicture& picture) { return picture.phase() < Phase::Sharp; });
        if (next == m_live.end())
            next = std::ranges::find_if_not(m_live, &LivePicture::isRasterised);
        isBetter |= next != m_live.end() && next->refine();
        gl::checkErrors();
        return isBetter;
    }

    const std::deque<LivePicture>& live() const { return m_live; }
    std::int64_t revision() const { return m_revision; }

    RenderStatistics statistics() const
    {
        RenderStatistics statistics = m_statistics;
        statistics.shadowBytes = m_resources.shadows.bytes();
        statistics.programs = m_resources.programs.count();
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
    bool setInputs(const Scene& scene, const Camera& camera, const Presentation& presentation, QSize size)
    {
        m_resources.setObjects(scene.objects);
        std::size_t used = 0;
        bool changed = false;
        const auto setNext = [&](const Scene& shown, std::vector<AmbientModel> ambients) {
            if (used == m_live.size())
                m_live.emplace_back(m_resources, m_threadPool);
            changed |= m_live[used++].setInputs(shown, std::move(ambients), camera, size, presentation.heatMap);
        };
        // The usual cases need no copy of the scene.
        const std::vector<ComparisonSide> sides = shownSides(scene, presentation.layout);
        const auto choosesOnlyAmbient = [](const ComparisonSide& side) { return side == ComparisonSide{side.ambient}; };
        if (sides.size() == 1)
            setNext(scene, {scene.look.ambient});
        else if (sides.size() == 2 && std::ranges::all_of(sides, choosesOnlyAmbient) && !isPathTraced(scene.look))
            setNext(scene, {sides[0].ambient, sides[1].ambient});
        else
            forEachPass(shownScenes(scene, presentation.layout), setNext);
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
            for (int side = 0; side < picture.displayBuffer().sideCount(); ++side)
                picture.displayBuffer().present(side, *place++, canvas.height());
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    }

    render::RenderResources m_resources;
    render::TraceThreadPool m_threadPool;
    std::deque<LivePicture> m_live;
    RenderStatistics m_statistics;
    std::int64_t m_revision = 0;
};

Renderer::Renderer() : m_pictures(std::make_unique<Pictures>()) {}

Renderer::~Renderer() = default;

bool Renderer::draw(const Scene& scene, const Camera& camera, const Presentation& presentation, QSize canvas,
                    unsigned framebuffer, DrawMode mode)
{
    return m_pictures->draw(scene, camera, presentation, canvas, framebuffer, mode);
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
    return std::ranges::count(m_pictures->live(), Phase::MissingLights, &LivePicture::phase) > 0;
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
        samples.insert(samples.end(), picture.displayBuffer().sideCount(),
                       traced ? TracedSamples{traced->samples(), traced->wantedSamples()} : TracedSamples());
    }
    return samples;
}

std::vector<QImage> Renderer::sideImages() const
{
    std::vector<QImage> images;
    for (const LivePicture& picture : m_pictures->live())
        for (int side = 0; side < picture.displayBuffer().sideCount(); ++side)
            images.push_back(picture.displayBuffer().image(side));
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
