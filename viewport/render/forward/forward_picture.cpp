#include "viewport/render/forward/forward_picture.h"

#include "viewport/render/forward/light_batch.h"
#include "viewport/render/geometry/mesh_pass.h"
#include "viewport/render/shadows/shadow_planner.h"

namespace chiaro::render {
namespace {

// The standard 8x multisampling pattern, in sixteenths of a pixel. Each pair is nearly balanced, so partial sums look
// right too.
constexpr std::array<std::array<int, 2>, 8> samplePattern{
    {{5, 1}, {-3, -5}, {-5, 5}, {1, -3}, {3, 7}, {-7, -1}, {7, -7}, {-1, 3}}};

glm::vec2 sampleOffset(int sample)
{
    const auto [x, y] = samplePattern.at(sample % samplePattern.size());
    return glm::vec2(x, y) / 16.0f;
}

/// Jitters the shadow lookup, in texels. It takes the pattern in other orders, so that it is unrelated to the sample's
/// place in the pixel.
glm::vec3 shadowShiftOf(int sample)
{
    return 2.2f * glm::vec3(sampleOffset(3 * sample + 1), sampleOffset(5 * sample + 2).x);
}

TileGrid depthPrePass(RenderResources& resources, const gl::RenderTarget& target, const View& view)
{
    target.bind();
    glClear(GL_DEPTH_BUFFER_BIT);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    drawDepth(resources.programs, resources.geometry, MeshSet::Solid, view.worldToClip(), Frustum(view.worldToClip()));
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    return {view, resources.geometry.blendedBounds()};
}

} // namespace

FrameInputs withShadowPlans(RenderResources& resources, FrameInputs inputs, const ForwardOptions& options)
{
    constexpr int widestSurvey = 4096;
    const View survey =
        inputs.view.reduced((std::max(inputs.view.size.x, inputs.view.size.y) + widestSurvey - 1) / widestSurvey);
    const TileGrid grid = depthPrePass(resources, gl::RenderTarget(survey.size, withDepth({})), survey);
    const std::int64_t budget = resources.shadows.budget();
    std::int64_t texels = ShadowPlanner(grid, resources.geometry.bounds()).plan(inputs.lights, budget);
    // Finer maps take four times the space, and are used only if the coarser maps for edits still fit beside them.
    if (options.antiAliased && 5 * texels <= budget)
        texels += ShadowPlanner(grid, resources.geometry.bounds(), 2).plan(inputs.lights, budget - texels);
    resources.shadows.reserve(texels);
    return inputs;
}

ForwardPicture::ForwardPicture(RenderResources& resources, FrameInputs inputs, const ForwardOptions& options)
    : m_resources(resources), m_inputs(std::move(inputs)), m_options(options),
      m_sample(m_inputs.view.size, withDepth(sideFormats(m_inputs.shading))),
      m_sum(m_inputs.view.size, sideFormats(m_inputs.shading))
{
    m_sum.clear();
}

void ForwardPicture::advance(QDeadlineTimer deadline)
{
    // Another picture has used the atlas since the last call, so the maps that this sample relied on may be gone.
    if (m_lease && m_lease->isRevoked())
        m_task.reset();
    while (!isDone()) {
        ResumableTask& task = m_task ? *m_task : m_task.emplace(drawSample());
        task.resume();
        if (task.isDone()) {
            m_task.reset();
            ++m_samples;
        }
        glFinish();
        if (deadline.hasExpired())
            break;
    }
}

int ForwardPicture::sampleCount() const
{
    return m_options.antiAliased ? int(samplePattern.size()) : 1;
}

float ForwardPicture::progress() const
{
    return (float(m_samples) + (m_task ? m_task->progress() : 0)) / float(sampleCount());
}

ResumableTask ForwardPicture::drawSample()
{
    const float spread = m_options.antiAliased ? 1 : 0;
    const std::vector<FrameLight>& lights = m_inputs.lights;
    const float perLight = 1 / std::max(float(lights.size()), 1.0f);
    const View view = m_inputs.view.shifted(spread * sampleOffset(m_samples));
    const TileGrid grid = depthPrePass(m_resources, m_sample, view);
    std::size_t next = 0;
    do {
        const std::size_t first = next;
        LightBatch batch(m_resources, grid, view.rect(), m_options.cullLights);
        m_lease = batch.lease();
        for (QDeadlineTimer pause(0); next < lights.size(); ++next) {
            while (m_samples == 0 && batch.drawLargeShadowMap(lights[next]))
                co_yield perLight* float(first);
            if (!batch.add(lights[next]))
                break;
            if (pause.hasExpired()) {
                co_yield perLight* float(first);
                pause.setRemainingTime(10);
            }
        }
        batch.upload();
        for (PixelRect band; band.max.y < view.size.y;) {
            band = nextBand(batch, band.max.y);
            // The samples filter the textures too, so each can take a finer mip level.
            batch.shade(m_sample, band, m_inputs.shading,
                        {first == 0, true, spread * shadowShiftOf(m_samples), -int(spread)});
            co_yield perLight* glm::mix(float(first), float(next), float(band.min.y) / float(view.size.y));
        }
    } while (next < lights.size());
    addSampleToSum();
}

void ForwardPicture::addSampleToSum()
{
    const AdditiveBlending additive;
    gl::Program& program =
        m_resources.programs.use({"copy.vert", "copy.frag", {{"PAIRED", m_inputs.shading.isPaired()}}});
    program.set("sourceA", 1, m_sample.texture(0));
    program.set("sourceB", 2, m_sample.texture(m_sum.colorCount() - 1));
    m_resources.squares.fill(m_sum, program, {{0, 0}, m_sum.size()});
}

PixelRect ForwardPicture::nextBand(const LightBatch& batch, int fromPixelRow) const
{
    constexpr int surfaceCost = 2; // in lights
    const glm::ivec2 size = m_inputs.view.size;
    int end = fromPixelRow;
    for (std::int64_t work = 0; end < size.y && work < m_options.workPerStep; end += glsl::tileSize)
        work += (std::int64_t(batch.lightsInRow(end / glsl::tileSize)) * glsl::tileSize +
                 std::int64_t(surfaceCost) * size.x) *
                glsl::tileSize;
    return {{0, fromPixelRow}, {size.x, std::min(end, size.y)}};
}

} // namespace chiaro::render
