#pragma once

#include "viewport/render/relight/g_buffer.h"

namespace chiaro::render {

/// The deferred lighting pass: adds lights on a G-buffer to a target, each over only the tiles that it reaches. Each
/// light is one draw with its values in uniforms, which a software rasteriser shades faster than a loop over a buffer.
class RelightPass {
public:
    enum class Onto {
        Target,
        ClearedTarget, ///< Clears the target first. This is for a single light, which then needs no blending.
    };

    /// `target` must have one texture for each side.
    RelightPass(RenderResources& resources, const GBuffer& gBuffer, const Shading& shading,
                const gl::RenderTarget& target);

    /// Draws the light's missing shadow maps or traces its lattice, and queues it for shading. If it is visible, the
    /// part of it that lies `within` a rectangle is drawn too.
    void add(const FrameLight& light, const Footprint& footprint, const PixelRect& within);
    /// How many pixels are waiting to be shaded.
    std::int64_t queuedPixels() const { return m_queuedPixels; }
    /// Draws what is queued.
    void flush(Onto onto = Onto::Target);

private:
    /// The compile-time options of shaders/relight.frag. Lights are sorted by them, to switch programs less often.
    struct Kind {
        bool directional = false;
        bool shadowed = false;
        bool cube = false;
        LightKind light{};

        auto operator<=>(const Kind&) const = default; // NOLINT(modernize-use-nullptr): a false alarm
    };
    struct Draw {
        LightRecord record;
        int firstSquare;
        int squareCount;
        std::shared_ptr<const Emitter> emitter;
    };

    std::optional<ShadowTiles> acquireShadow(const FrameLight& light, unsigned maps);

    std::shared_ptr<const LightImageTexture> packEmitters();
    gl::Program& programFor(const Kind& kind) const;

    RenderResources& m_resources;
    const GBuffer& m_gBuffer;
    const Shading& m_shading;
    const gl::RenderTarget& m_target;
    /// It is taken with the first light, so that a pass with nothing to draw does not interrupt a ForwardPicture.
    std::optional<ShadowAtlas::Lease> m_lease;
    std::map<Kind, std::vector<Draw>> m_draws;
    std::vector<Square> m_squares;
    LatticeTexture m_lattices;
    std::vector<std::pair<FrameLight, PixelRect>> m_glows;
    std::int64_t m_queuedPixels = 0;
};

} // namespace chiaro::render
