#include "viewport/render/relight/g_buffer.h"

namespace chiaro::render {
namespace {

constexpr int gBufferTextures = 2;

bool needsExtras(const Shading& shading)
{
    return shading.hasLinks || shading.hasTranslucency;
}

std::vector<GLenum> surfaceAndSumFormats(const Shading& shading)
{
    std::vector<GLenum> formats = sideFormats(shading);
    formats.insert(formats.begin(), gBufferTextures, GL_RGBA32UI);
    if (needsExtras(shading))
        formats.push_back(GL_RG32F);
    return withDepth(formats);
}

SurfacePass gBufferPass(const Shading& shading)
{
    return {.fragmentShader = "g_buffer.frag", .shading = shading, .defines = {{"EXTRAS", needsExtras(shading)}}};
}

} // namespace

GBuffer::Targets::Targets(glm::ivec2 size, const Shading& shading)
    : all(size, surfaceAndSumFormats(shading)), sum(all, gBufferTextures, int(shading.sides.size()))
{
}

void GBuffer::draw(RenderResources& resources, const View& view, const Shading& shading)
{
    if (!m_targets || sum().size() != view.size || sum().colorCount() != std::ssize(shading.sides) ||
        m_targets->all.colorCount() != gBufferTextures + sum().colorCount() + int(needsExtras(shading)))
        m_targets.emplace(view.size, shading);
    m_targets.value().all.clear();
    drawSurfaces(resources.programs, resources.geometry, view, view.rect(), gBufferPass(shading));
    m_grid = TileGrid(view, resources.geometry.seeThroughBounds());
    m_lattices = std::make_unique<ShadowLattices>(resources, m_grid, shading.model);
    m_hasSeeThrough = false;
}

void GBuffer::redraw(RenderResources& resources, const PixelRect& rect, const Shading& shading)
{
    {
        const Scissor scissor(rect);
        m_targets.value().all.clear();
    }
    drawSurfaces(resources.programs, resources.geometry, m_grid.view(), rect, gBufferPass(shading));
}

void GBuffer::drawSeeThrough(RenderResources& resources, const PixelRect& rect, const Shading& shading,
                             std::span<const FrameLight> lights)
{
    if (rect.intersected(m_grid.seeThroughRect()).isEmpty())
        return;
    Targets& targets = m_targets.value();
    SeeThroughLayers& layers =
        targets.seeThrough ? *targets.seeThrough : targets.seeThrough.emplace(targets.all.size(), shading);
    if (!std::exchange(m_hasSeeThrough, true))
        layers.clear();
    const ForwardInputs inputs{resources, m_grid, shading, lights, *m_lattices};
    layers.draw(inputs, targets.all.depthTexture(), rect, SeeThroughLayers::maxInteractiveLayers).finish();
}

void GBuffer::setUniforms(gl::Program& program) const
{
    m_grid.view().setUniforms(program);
    program.set("gBufferGeometry", 1, m_targets.value().all.texture(0));
    program.set("gBufferColors", 2, m_targets.value().all.texture(1));
    if (const gl::RenderTarget& all = m_targets.value().all; all.colorCount() > gBufferTextures + sum().colorCount())
        program.set("gBufferExtras", 4, all.texture(all.colorCount() - 1));
}

} // namespace chiaro::render
