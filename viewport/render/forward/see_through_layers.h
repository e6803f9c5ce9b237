#pragma once

#include "viewport/render/forward/forward_pass.h"

namespace chiaro::render {

/// Draws the see-through surfaces in the right order at every pixel, by depth peeling from front to back. The picture
/// is then overlay() plus transmittance() times whatever is behind them.
class SeeThroughLayers {
public:
    /// Each layer costs two passes over the see-through meshes, and peeling stops at the first empty one.
    static constexpr int maxInteractiveLayers = 8;
    static constexpr int maxFinalLayers = 256;

    SeeThroughLayers(glm::ivec2 size, const Shading& shading);

    /// Draws those in front of `solidDepth` within `rect`, in place of what was there. Layers beyond the first
    /// `maxLayers` at a pixel are left out. The task is as for shadeLayer().
    ResumableTask draw(const ForwardInputs& inputs, const gl::Texture& solidDepth, PixelRect rect, int maxLayers);
    /// Erases all that has been drawn.
    void clear();

    /// The light of the surfaces themselves, with one texture for each side.
    const gl::RenderTarget& overlay() const { return m_overlay; }
    const gl::Texture& transmittance() const { return m_layer.texture(0); }

private:
    void erase(const PixelRect& rect) const;
    bool peel(const ForwardInputs& inputs, const gl::Texture& solidDepth, const PixelRect& rect);

    gl::RenderTarget m_layer;   ///< The depth of the latest layer, and the transmittance up to and including it.
    gl::RenderTarget m_inFront; ///< The same for the layer before it.
    gl::RenderTarget m_overlay; ///< It shares the depth of m_layer.
    gl::Query m_anyFragments;
    PixelRect m_drawn;
};

} // namespace chiaro::render
