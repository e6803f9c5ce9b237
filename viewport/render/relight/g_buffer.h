#pragma once

#include "viewport/render/frame/render_resources.h"

namespace chiaro::render {

/// Each pixel's nearest surface, stored so that lights can be drawn without the geometry, and the sum of the light on
/// it.
class GBuffer {
public:
    /// Leaves in the sum only what the surfaces emit.
    void draw(RenderResources& resources, const View& view, const Shading& shading);
    /// The same for a part of the picture, whose view and geometry have not changed.
    void redraw(RenderResources& resources, const PixelRect& rect, const Shading& shading);
    /// See-through surfaces cannot be stored, so the forward shader draws them, with all of their lights.
    void drawBlended(RenderResources& resources, const PixelRect& rect, const Shading& shading,
                     std::span<const FrameLight> lights);

    const TileGrid& grid() const { return m_grid; }
    /// A texture for each side. Alpha is coverage.
    const gl::RenderTarget& sum() const { return m_targets.value().sum; }
    /// What goes over the sum, multiplied by its alpha; null if there is nothing.
    const gl::RenderTarget* blended() const { return m_hasBlended ? &m_targets.value().blended.value() : nullptr; }
    /// Those of shaders/relight.frag.
    void setUniforms(gl::Program& program) const;

private:
    struct Targets {
        Targets(glm::ivec2 size, const Shading& shading);

        gl::RenderTarget all;
        gl::RenderTarget sum;
        std::optional<gl::RenderTarget> blended;
    };

    std::optional<Targets> m_targets;
    TileGrid m_grid;
    bool m_hasBlended = false;
};

} // namespace chiaro::render
