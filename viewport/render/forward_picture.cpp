#include "viewport/render/forward_picture.h"

#include "viewport/render/light_batch.h"
#include "viewport/render/mesh_pass.h"
#include "viewport/render/shadow_planner.h"

namespace chiaro {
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
    return 1.6f * glm::vec3(sampleOffset(3 * sample + 1), sampleOffset(5 * sample + 2).x);
}

TileGrid depthPrePass(Stage& stage, const gl::Target& target, const View& view)
{
    target.clear();
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    drawDepth(stage.programs, stage.geometry, view.worldToClip(), Volume(view.worldToClip()));
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    return TileGrid(view);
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
    std::ranges::stable_partition(m_shot.emitters,
                                  [](const Emitter& emitter) { return emitter.shape.isDirectional(); });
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
            LightBatch batch(m_stage.shadows, grid, m_options.cullLights);
            for (QDeadlineTimer pause(0); next < emitters.size() && batch.add(emitters[next]); ++next) {
                if (pause.hasExpired()) {
                    co_yield progressAt(sample, float(first));
                    pause.setRemainingTime(10);
                }
            }
            batch.upload();
            for (PixelRect band; band.max.y < view.size.y;) {
                band = nextBand(batch, band.max.y);
                shade(view, batch, band, spread * shadowShiftOf(sample), first == 0);
                co_yield progressAt(sample,
                                    glm::mix(float(first), float(next), float(band.min.y) / float(view.size.y)));
            }
            addSampleToSum();
            m_samples = next == emitters.size() ? sample + 1 : 0;
        } while (next < emitters.size());
    }
}

void ForwardPicture::addSampleToSum()
{
    const Adding adding;
    gl::Program& program = m_stage.programs.use({"copy.vert", "copy.frag", {{"PAIRED", m_shot.shading.isPaired()}}});
    program.set("sourceA", 1, m_sample.texture(0));
    program.set("sourceB", 2, m_sample.texture(m_sum.textureCount() - 1));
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

void ForwardPicture::shade(const View& view, const LightBatch& batch, const PixelRect& band,
                           const glm::vec3& shadowShift, bool isFirstBatch)
{
    m_sample.bind();
    glDepthMask(GL_FALSE);
    drawSurfaces(m_stage.programs, m_stage.geometry, view, band,
                 {"mesh.vert", "forward.frag", {{"PAIRED", m_shot.shading.isPaired()}}}, [&](gl::Program& program) {
                     batch.setUniforms(program);
                     m_shot.shading.setUniforms(program);
                     m_stage.shadows.setUniforms(program);
                     view.setUniforms(program);
                     program.set("sampleShadowShift", shadowShift);
                     program.set("baseWeight", isFirstBatch ? 1.0f : 0.0f);
                     // The samples filter the texture too, so each can take a finer mip level.
                     program.set("mipBias", m_options.antiAliased ? -1.0f : 0.0f);
                 });
    glDepthMask(GL_TRUE);
}

} // namespace chiaro
