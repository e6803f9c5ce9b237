#pragma once

#include "viewport/render/forward/see_through_layers.h"

namespace chiaro::render {

/// The G-buffer, which stores each pixel's nearest solid surface so that lights can be drawn without the meshes,
/// together with the light accumulation buffer, here called the sum.
class GBuffer {
public:
    /// Draws the meshes into the G-buffer, and resets the sum to the surfaces' emission.
    void draw(RenderResources& resources, const View& view, const Shading& shading);
    /// Like draw(), for a part of a picture whose view and geometry have not changed.
    void redraw(RenderResources& resources, const PixelRect& rect, const Shading& shading);
    /// Draws the see-through surfaces with the forward shader and all of their lights, since a G-buffer cannot hold
    /// them.
    void drawSeeThrough(RenderResources& resources, const PixelRect& rect, const Shading& shading,
                        std::span<const FrameLight> lights);

    const TileGrid& grid() const { return m_grid; }
    ShadowLattices& lattices() const { return *m_lattices; }
    /// A target with the colours of another, and the depth of the solid surfaces.
    gl::RenderTarget withDepth(const gl::RenderTarget& colors) const { return {colors, m_targets.value().all}; }
    /// It has one texture for each side. Alpha is coverage.
    const gl::RenderTarget& sum() const { return m_targets.value().sum; }
    /// It is null if no see-through surface is in view.
    const SeeThroughLayers* seeThrough() const
    {
        return m_hasSeeThrough ? &m_targets.value().seeThrough.value() : nullptr;
    }
    /// Binds the G-buffer and sets the camera for shaders/relight.frag.
    void setUniforms(gl::Program& program) const;

private:
    struct Targets {
        Targets(glm::ivec2 size, const Shading& shading);

        gl::RenderTarget all;
        gl::RenderTarget sum;
        std::optional<SeeThroughLayers> seeThrough;
    };

    std::optional<Targets> m_targets;
    TileGrid m_grid;
    std::unique_ptr<ShadowLattices> m_lattices;
    bool m_hasSeeThrough = false;
};

} // namespace chiaro::render
