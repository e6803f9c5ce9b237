#include "model/trace/path_tracer.h"

#include "model/base/error.h"
#include "model/trace/path_integrator.h"

#include <QCoreApplication>
#include <QScopeGuard>

#include <algorithm>
#include <atomic>

namespace chiaro {

PathTracer::PathTracer(const TraceInputs& inputs, const Camera& camera, QSize size)
    : m_integrator(std::make_unique<PathIntegrator>(inputs)), m_projector(camera, size), m_seed(inputs.seed)
{
    constexpr int tileWidth = 16;
    for (int y = 0; y < size.height(); y += tileWidth) {
        for (int x = 0; x < size.width(); x += tileWidth) {
            const QRect pixels = QRect(x, y, tileWidth, tileWidth) & QRect({}, size);
            m_tiles.push_back({pixels, 0, std::vector(std::size_t(pixels.width()) * pixels.height(), glm::vec3(0))});
        }
    }
    m_workers.setThreadPriority(QThread::LowPriority);
}

PathTracer::~PathTracer() = default;

void PathTracer::advanceTo(int samples, const Progress& progress)
{
    std::int64_t steps = 0;
    for (const Tile& tile : m_tiles)
        steps += std::max(samples - tile.samples, 0);
    progress(0);

    std::atomic<std::size_t> nextTile = 0;
    std::atomic<std::int64_t> stepsDone = 0;
    std::atomic<bool> stopping = false;
    const auto stop = qScopeGuard([&] {
        stopping = true;
        m_workers.waitForDone();
    });
    for (int worker = 0; worker < m_workers.maxThreadCount(); ++worker) {
        m_workers.start([&] {
            for (std::size_t index = nextTile++; index < m_tiles.size(); index = nextTile++)
                for (Tile& tile = m_tiles[index]; tile.samples < samples && !stopping; ++stepsDone)
                    addSample(tile);
        });
    }
    while (!m_workers.waitForDone(20))
        progress(float(stepsDone) / float(std::max<std::int64_t>(steps, 1)));
}

void PathTracer::addSample(Tile& tile) const
{
    const auto width = std::uint32_t(m_projector.size().width());
    PathIntegrator::Scratch scratch;
    auto sum = tile.sums.begin();
    for (int y = tile.pixels.top(); y <= tile.pixels.bottom(); ++y) {
        for (int x = tile.pixels.left(); x <= tile.pixels.right(); ++x) {
            Sampler sampler(m_seed, y * width + x, tile.samples);
            const glm::dvec2 within = sampler.pair();
            *sum++ += m_integrator->lightAlong(m_projector.rayAt({x + within.x, y + within.y}), sampler, scratch);
        }
    }
    ++tile.samples;
}

int PathTracer::samples() const
{
    return m_tiles.empty() ? 0 : std::ranges::min_element(m_tiles, {}, &Tile::samples)->samples;
}

QImage PathTracer::picture() const
{
    QImage image(m_projector.size().toSize(), QImage::Format_RGBX32FPx4);
    if (image.isNull() && !m_tiles.empty())
        throw Error(QCoreApplication::translate("PathTracer", "There is not enough memory for the reference picture."));
    for (const Tile& tile : m_tiles) {
        auto sum = tile.sums.begin();
        for (int y = tile.pixels.top(); y <= tile.pixels.bottom(); ++y) {
            auto* row = reinterpret_cast<glm::vec4*>(image.scanLine(y));
            for (int x = tile.pixels.left(); x <= tile.pixels.right(); ++x)
                row[x] = {*sum++ / float(std::max(tile.samples, 1)), 1};
        }
    }
    return image;
}

} // namespace chiaro
