#pragma once

#include "viewport/render/relight/relight_pass.h"

namespace chiaro::render {

/// What the light being edited adds to a sum, kept apart and added only for display.
///
/// A light that is being dragged need then not be taken out of the sum again for each frame, and a change of its
/// intensity or colour only changes the layer's scale, which shades nothing.
class EditLayer {
public:
    /// Tries to show `difference`, a light whose colours are what the sum lacks, by scaling the layer as it is.
    /// `whole` is the light's own colours, which the tolerance is measured against.
    bool rescale(const FrameLight& difference, const LightColors& whole);
    void draw(RenderResources& resources, const GBuffer& surfaces, const Shading& shading, const FrameLight& difference,
              const Footprint& footprint);
    void drop() { m_light.reset(); }

    bool isShown() const { return m_light.has_value(); }
    /// A texture for each side.
    const gl::RenderTarget& target() const { return m_target.value(); }
    const glm::vec3& scale() const { return m_scale; }
    /// It is zero outside this.
    PixelRect rect() const { return isShown() ? m_rect : PixelRect(); }

private:
    std::optional<gl::RenderTarget> m_target;
    std::optional<FrameLight> m_light;
    glm::vec3 m_scale{1};
    PixelRect m_rect;
};

} // namespace chiaro::render
