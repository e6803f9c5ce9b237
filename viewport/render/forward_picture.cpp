#include "viewport/render/forward_picture.h"

#include "viewport/render/light_batch.h"
#include "viewport/render/mesh_pass.h"
#include "viewport/render/shadow_planner.h"

namespace chiaro::render {
namespace {

// The usual pattern of eight, in sixteenths of a pixel. Each pair is near to balanced, so early sums look right too.
constexpr std::array<std::array<int, 2>, 8> samplePattern{
    {{5, 1}, {-3, -5}, {-5, 5}, {1, -3}, {3, 7}, {-7, -1}, {7, -7}, {-1, 3}}};

glm::vec2 sampleOffset(int sample)
{
    const auto [x, y] = samplePattern.at(sample % samplePattern.size());
    return glm::vec2(x, y) / 16.0f;
}

/// In texels. The same pattern in other orders, so that it is unrelated to the sample's place in the pixel.
glm::vec3 shadowShiftOf(int sample)
{
    return 2.2f * glm::vec3(sampleOffset(3 * sample + 1), sampleOffset(5 * sample + 2).x);
}

TileGrid depthPrePass(Stage& stage, const gl::Target& target, const View& view)
{
    target.bind();
    glClear(GL_DEPTH_BUFFER_BIT);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    drawDepth(stage.programs, stage.geometry, MeshSet::Solid, view.worldToClip(), Volume(view.worldToClip()));
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    return {view, stage.geometry.blendedBounds()};
}

} // namespace

Shot withShadowPlans(Stage& stage, Shot shot, const ForwardOptions& options)
{
    constexpr int widestSurvey = 4096;
    const View survey =
        shot.view.reduced((std::max(shot.view.size.x, shot.view.size.y) + widestSurvey - 1) / widestSurvey);
    const TileGrid grid = depthPrePass(stage, gl::Target(survey.size, withDepth({})), survey);
    const std::int64_t budget = stage.shadows.budget();
    std::int64_t texels = ShadowPlanner(grid, stage.geometry.bounds()).plan(shot.emitters, budget);
    // Only if the finer maps, four times as large, leave room for those that edits use.
    if (options.antiAliased && 5 * texels <= budget)
        texels += ShadowPlanner(grid, stage.geometry.bounds(), 2).plan(shot.emitters, budget - texels);
    stage.shadows.reserve(texels);
    return shot;
}

ForwardPicture::ForwardPicture(Stage& stage, Shot shot, const ForwardOptions& options)
    : m_stage(stage), m_shot(std::move(shot)), m_options(options),
      m_sample(m_shot.view.size, withDepth(sideFormats(m_shot.shading))),
      m_sum(m_shot.view.size, sideFormats(m_shot.shading))
{
    m_sum.clear();
}

void ForwardPicture::advance(QDeadlineTimer deadline)
{
    while (!isDone()) {
        m_steps.takeOne();
        glFinish();
        if (deadline.hasExpired())
            break;
    }
}

int ForwardPicture::sampleCount() const
{
    return m_options.antiAliased ? int(samplePattern.size()) : 1;
}

float ForwardPicture::progressAt(int sample, float lights) const
{
    return (float(sample) + lights / std::max(float(m_shot.emitters.size()), 1.0f)) / float(sampleCount());
}

Steps ForwardPicture::draw()
{
    const float spread = m_options.antiAliased ? 1 : 0;
    const std::vector<Emitter>& emitters = m_shot.emitters;
    for (int sample = 0; sample < sampleCount(); ++sample) {
        const View view = m_shot.view.shifted(spread * sampleOffset(sample));
        const TileGrid grid = depthPrePass(m_stage, m_sample, view);
        std::size_t next = 0;
        do {
            const std::size_t first = next;
            LightBatch batch(m_stage, grid, view.rect(), m_options.cullLights);
            for (QDeadlineTimer pause(0); next < emitters.size(); ++next) {
                while (sample == 0 && batch.drawLargeShadowMap(emitters[next]))
                    co_yield progressAt(sample, float(first));
                if (!batch.add(emitters[next]))
                    break;
                if (pause.hasExpired()) {
                    co_yield progressAt(sample, float(first));
                    pause.setRemainingTime(10);
                }
            }
            batch.upload();
            for (PixelRect band; band.max.y < view.size.y;) {
                band = nextBand(batch, band.max.y);
                // The samples filter the textures too, so each can take a finer mip level.
                batch.shade(m_sample, band, m_shot.shading,
                            {first == 0, true, spread * shadowShiftOf(sample), -int(spread)});
                co_yield progressAt(sample,
                                    glm::mix(float(first), float(next), float(band.min.y) / float(view.size.y)));
            }
        } while (next < emitters.size());
        addSampleToSum();
        ++m_samples;
    }
}

void ForwardPicture::addSampleToSum()
{
    const Adding adding;
    gl::Program& program = m_stage.programs.use({"copy.vert", "copy.frag", {{"PAIRED", m_shot.shading.isPaired()}}});
    program.set("sourceA", 1, m_sample.texture(0));
    program.set("sourceB", 2, m_sample.texture(m_sum.colorCount() - 1));
    m_stage.squares.fill(m_sum, program, {{0, 0}, m_sum.size()});
}

PixelRect ForwardPicture::nextBand(const LightBatch& batch, int fromPixelRow) const
{
    constexpr int surfaceCost = 2; // in lights
    const glm::ivec2 size = m_shot.view.size;
    int end = fromPixelRow;
    for (std::int64_t work = 0; end < size.y && work < m_options.workPerStep; end += glsl::tileSize)
        work += (std::int64_t(batch.lightsInRow(end / glsl::tileSize)) * glsl::tileSize +
                 std::int64_t(surfaceCost) * size.x) *
                glsl::tileSize;
    return {{0, fromPixelRow}, {size.x, std::min(end, size.y)}};
}

} // namespace chiaro::render
