#include "viewport/render/forward/forward_picture.h"

#include "viewport/render/frame/glow_pass.h"
#include "viewport/render/shadows/shadow_planner.h"

#include <algorithm>

namespace chiaro::render {
namespace {

// The standard 8x multisampling pattern, in sixteenths of a pixel. Each pair is nearly balanced, so partial sums look
// right too.
constexpr std::array<std::array<int, 2>, 8> samplePattern{
    {{5, 1}, {-3, -5}, {-5, 5}, {1, -3}, {3, 7}, {-7, -1}, {7, -7}, {-1, 3}}};

static_assert(samplePattern.size() == glsl::sampleSets);

glm::vec2 sampleOffset(int sample)
{
    const auto [x, y] = samplePattern.at(sample);
    return glm::vec2(x, y) / 16.0f;
}

TileGrid depthPrePass(RenderResources& resources, const gl::RenderTarget& target, const View& view,
                      const SampleOptions& sample)
{
    target.clear();
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    drawSolidDepth(resources.programs, resources.geometry, view, sample);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    return {view, resources.geometry.seeThroughBounds()};
}

std::optional<SeeThroughLayers> layersFor(const SceneGeometry& geometry, const FrameInputs& inputs)
{
    if (geometry.seeThroughBounds().empty())
        return std::nullopt;
    return std::optional<SeeThroughLayers>(std::in_place, inputs.view.size, inputs.shading);
}

} // namespace

FrameInputs withShadowPlans(RenderResources& resources, FrameInputs inputs)
{
    const int widest = std::min(4096, resources.limits.textureSize);
    const View survey = inputs.view.reduced((std::max(inputs.view.size.x, inputs.view.size.y) + widest - 1) / widest);
    const TileGrid grid = depthPrePass(resources, gl::RenderTarget(survey.size, withDepth({})), survey, {});
    resources.shadows.reserve(
        ShadowPlanner(grid, resources.geometry.bounds()).plan(inputs.lights, resources.shadows.budget()));
    return inputs;
}

ForwardPicture::ForwardPicture(RenderResources& resources, FrameInputs inputs, const ForwardOptions& options)
    : m_resources(resources), m_inputs(std::move(inputs)), m_options(options),
      m_needsRays(
          options.isFinal &&
          std::ranges::any_of(m_inputs.lights, [](const FrameLight& light) { return light.shape.castsShadows; })),
      m_solids(m_inputs.view.size, withDepth(sideFormats(m_inputs.shading))),
      m_layers(layersFor(resources.geometry, m_inputs)),
      m_allSums(m_inputs.view.size, std::vector<GLenum>(m_solids.colorCount() + (m_layers ? 1 : 0), GL_RGBA32F)),
      m_sum(m_allSums, 0, m_solids.colorCount())
{
    m_allSums.clear();
}

void ForwardPicture::advance(QDeadlineTimer deadline)
{
    if (m_needsRays && !m_rays && !(m_rays = m_resources.rays.waitFor(m_resources.geometry.objects(), deadline)))
        return;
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
    return m_options.isFinal ? int(samplePattern.size()) : 1;
}

float ForwardPicture::progress() const
{
    return (float(m_samples) + (m_task ? m_task->progress() : 0)) / float(sampleCount());
}

ResumableTask ForwardPicture::drawSample()
{
    const bool isFinal = m_options.isFinal;
    // The samples filter the textures too, so each can take a finer mip level. Their dither offsets are in bit-reversed
    // order, so that the first four are evenly spread as well.
    const SampleOptions sample =
        isFinal ? SampleOptions{true, float(glm::bitfieldReverse(unsigned(m_samples))) * 0x1p-32f, -1}
                : SampleOptions();
    const View view = m_inputs.view.shifted(isFinal ? sampleOffset(m_samples) : glm::vec2(0));
    const TileGrid grid = depthPrePass(m_resources, m_solids, view, sample);
    ShadowLattices lattices(m_resources, grid, m_inputs.shading.model);
    const ForwardInputs inputs{
        m_resources,  grid,      m_inputs.shading,     m_inputs.lights,      lattices, sample, isFinal,
        m_rays.get(), m_samples, m_options.cullLights, m_options.workPerStep};
    const float solidsPart = grid.seeThroughRect().isEmpty() ? 1 : 0.7f;
    for (ResumableTask task = shadeLayer(inputs, m_solids, view.rect()); !task.isDone();) {
        task.resume();
        co_yield solidsPart* task.progress();
    }
    drawGlows(m_resources, m_inputs.lights, view, m_inputs.shading, m_solids, view.rect(),
              isFinal ? GlowBlending::Replace : GlowBlending::Add);
    if (m_layers) {
        m_layers->clear();
        const int maxLayers = isFinal ? SeeThroughLayers::maxFinalLayers : SeeThroughLayers::maxInteractiveLayers;
        for (ResumableTask task = m_layers->draw(inputs, m_solids.depthTexture(), view.rect(), maxLayers);
             !task.isDone();) {
            task.resume();
            co_yield glm::mix(solidsPart, 1.0f, task.progress());
        }
    }
    addSampleToSum();
}

void ForwardPicture::addSampleToSum()
{
    const AdditiveBlending additive;
    gl::Program& program =
        m_resources.programs.use({"square.vert",
                                  "accumulate.frag",
                                  {{"PAIRED", m_inputs.shading.isPaired()}, {"SEE_THROUGH", m_layers.has_value()}}});
    const int lastSide = m_sum.colorCount() - 1;
    program.set("solidA", 1, m_solids.texture(0));
    program.set("solidB", 2, m_solids.texture(lastSide));
    if (m_layers) {
        program.set("overlayA", 3, m_layers->overlay().texture(0));
        program.set("overlayB", 4, m_layers->overlay().texture(lastSide));
        program.set("transmittance", 5, m_layers->transmittance());
    }
    m_resources.squares.fill(m_allSums, program, m_inputs.view.rect());
}

} // namespace chiaro::render
