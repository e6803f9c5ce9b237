#pragma once

#include "viewport/render/relight/relight_pass.h"

namespace chiaro::render {

/// Holds the change to the one light that is being edited, separately from the sum of all lights. The display pass adds
/// the two.
///
/// A light that is being dragged then need not be subtracted from the sum in every frame, and a change of its intensity
/// or colour only changes the layer's scale, which shades nothing.
class EditLayer {
public:
    /// Tries to show `difference` by scaling what the layer already holds, and returns whether that worked.
    /// `difference` is the light with just the colours that the sum lacks. The tolerance is relative to `whole`, its
    /// full colours.
    bool rescale(const FrameLight& difference, const LightColors& whole);
    void draw(RenderResources& resources, const GBuffer& gBuffer, const Shading& shading, const FrameLight& difference,
              const Footprint& footprint);
    void drop() { m_light.reset(); }

    bool isShown() const { return m_light.has_value(); }
    /// It has one texture for each side.
    const gl::RenderTarget& target() const { return m_target.value(); }
    const glm::vec3& scale() const { return m_scale; }
    /// The layer is zero outside this rectangle.
    PixelRect rect() const { return isShown() ? m_rect : PixelRect(); }

private:
    std::optional<gl::RenderTarget> m_target;
    std::optional<FrameLight> m_light;
    glm::vec3 m_scale{1};
    PixelRect m_rect;
};

} // namespace chiaro::render
