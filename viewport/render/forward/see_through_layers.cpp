#include "viewport/render/forward/see_through_layers.h"

#include <QScopeGuard>

namespace chiaro::render {

SeeThroughLayers::SeeThroughLayers(glm::ivec2 size, const Shading& shading)
    : m_layer(size, withDepth({GL_RGBA32F})), m_inFront(size, withDepth({GL_RGBA32F})),
      m_overlay(sideFormats(shading), m_layer)
{
    erase({{0, 0}, size});
}

ResumableTask SeeThroughLayers::draw(const ForwardInputs& inputs, const gl::Texture& solidDepth, PixelRect rect,
                                     int maxLayers)
{
    rect = rect.intersected(inputs.grid.seeThroughRect()).intersected(inputs.grid.view().rect());
    if (rect.isEmpty())
        co_return;
    m_drawn.add(rect);
    erase(rect);
    for (int layer = 0; layer < maxLayers && peel(inputs, solidDepth, rect); ++layer) {
        for (ResumableTask task = shadeLayer(inputs, m_overlay, rect, &m_inFront.texture(0)); !task.isDone();) {
            task.resume();
            // The number of layers is not known, so each takes half of what is left.
            co_yield 1 - std::exp2(-float(layer) - task.progress());
        }
    }
}

void SeeThroughLayers::clear()
{
    if (!m_drawn.isEmpty())
        erase(std::exchange(m_drawn, {}));
}

/// Leaves no light, full transmittance, and a depth in front of everything.
void SeeThroughLayers::erase(const PixelRect& rect) const
{
    const Scissor scissor(rect);
    m_overlay.clearColors();
    m_layer.clearColors(1);
    constexpr GLfloat nearest = 0;
    glClearBufferfv(GL_DEPTH, 0, &nearest);
}

/// Finds the next layer, and returns whether it has any pixels.
bool SeeThroughLayers::peel(const ForwardInputs& inputs, const gl::Texture& solidDepth, const PixelRect& rect)
{
    m_layer.bind();
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, m_inFront.framebuffer());
    glBlitFramebuffer(rect.min.x, rect.min.y, rect.max.x, rect.max.y, rect.min.x, rect.min.y, rect.max.x, rect.max.y,
                      GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    m_layer.bind();
    {
        const Scissor scissor(rect);
        glClear(GL_DEPTH_BUFFER_BIT);
    }
    const SurfacePass pass{
        "peel.frag", inputs.shading, MeshSet::SeeThrough, GL_LESS, inputs.sample, {}, [&](gl::Program& program) {
            inputs.grid.view().setUniforms(program);
            program.set("solidDepth", 1, solidDepth);
            program.set("depthInFront", 2, m_inFront.depthTexture());
            program.set("transmittanceInFront", 7, m_inFront.texture(0));
        }};
    {
        glBeginQuery(GL_ANY_SAMPLES_PASSED, m_anyFragments.id());
        const auto endQuery = qScopeGuard([] { glEndQuery(GL_ANY_SAMPLES_PASSED); });
        drawSurfaces(inputs.resources.programs, inputs.resources.geometry, inputs.grid.view(), rect, pass);
    }
    GLuint any = GL_FALSE;
    glGetQueryObjectuiv(m_anyFragments.id(), GL_QUERY_RESULT, &any);
    return any != GL_FALSE;
}

} // namespace chiaro::render
