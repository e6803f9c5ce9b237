#include "viewport/render/relight/edit_layer.h"

#include "viewport/render/frame/glow_pass.h"

namespace chiaro::render {

bool EditLayer::rescale(const FrameLight& difference, const LightColors& whole)
{
    if (!m_light || m_light->shape != difference.shape || m_light->shadow != difference.shadow)
        return false;
    constexpr double tolerance = 1e-4;
    const glm::dmat3 drawn = glm::transpose(m_light->colors); // a column for each channel
    const glm::dmat3 wanted = glm::transpose(difference.colors);
    const glm::dmat3 allowed = tolerance * glm::dmat3(glm::transpose(whole));
    glm::vec3 scale(0);
    for (int channel = 0; channel < 3; ++channel) {
        const double size = glm::dot(drawn[channel], drawn[channel]);
        const double fit = size > 0 ? glm::dot(drawn[channel], wanted[channel]) / size : 0;
        if (glm::any(glm::greaterThan(glm::abs(fit * drawn[channel] - wanted[channel]), allowed[channel])))
            return false;
        scale[channel] = float(fit);
    }
    m_scale = scale;
    return true;
}

void EditLayer::draw(RenderResources& resources, const GBuffer& gBuffer, const Shading& shading,
                     const FrameLight& difference, const Footprint& footprint)
{
    const gl::RenderTarget& sum = gBuffer.sum();
    if (!m_target || m_target->size() != sum.size() || m_target->colorCount() != sum.colorCount())
        m_target.emplace(sum.size(), sideFormats(shading));
    RelightPass pass(resources, gBuffer, shading, *m_target);
    pass.add(difference, footprint, gBuffer.grid().view().rect());
    pass.flush(RelightPass::Onto::ClearedTarget);
    m_light = difference;
    m_scale = glm::vec3(1);
    m_rect = {};
    m_rect.add(glowRect(difference.shape, gBuffer.grid().view(), shading));
    for (const Square& square : footprint.squares)
        m_rect.add(square.rect());
}

} // namespace chiaro::render
