#pragma once

#include "viewport/render/stage.h"

namespace chiaro {

/// Each pixel's nearest surface, stored so that lights can be drawn without the geometry.
class StoredSurfaces {
public:
    void draw(Stage& stage, const View& view);

    const TileGrid& grid() const { return m_grid; }
    /// Alpha is coverage.
    const gl::Texture& emissive() const { return m_target->texture(2); }
    /// Those of shaders/relight.frag.
    void setUniforms(gl::Program& program) const;

private:
    std::optional<gl::Target> m_target;
    TileGrid m_grid;
};

/// Adds lights to a sum, each over just the tiles that it reaches. Each is one draw with its values in uniforms,
/// which a software rasteriser shades several times faster than a loop over a buffer.
class RelightPass {
public:
    RelightPass(Stage& stage, const StoredSurfaces& surfaces, const Shading& shading, const gl::Target& sum);

    /// Queues a light, first drawing those of its shadow maps that are missing.
    void add(const Emitter& emitter, const Footprint& footprint);
    /// How many pixels are waiting to be shaded.
    std::int64_t queuedPixels() const { return m_queuedPixels; }
    /// Draws what is queued.
    void flush();

private:
    struct Draw {
        LightRecord record;
        int firstSquare;
        int squareCount;
    };

    Stage& m_stage;
    const StoredSurfaces& m_surfaces;
    const Shading& m_shading;
    const gl::Target& m_sum;
    std::array<std::array<std::vector<Draw>, 2>, 2> m_draws; ///< By whether directional, then whether shadowed.
    std::vector<Square> m_squares;
    std::int64_t m_queuedPixels = 0;
};

} // namespace chiaro
