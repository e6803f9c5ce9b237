#pragma once

#include "viewport/render/light_record.h"
#include "viewport/render/tile_grid.h"

namespace chiaro {

/// The lights of one forward pass, in buffers, with a list for each tile. What does not fit goes into another batch.
class LightBatch {
public:
    /// `grid` must outlive the batch. Without `cull`, every light is listed in every tile.
    LightBatch(ShadowAtlas& shadows, const TileGrid& grid, bool cull);

    /// Directional lights must come first. Returns false if there is no room, which is never so for the first light.
    bool add(const Emitter& emitter);
    void upload();

    /// Those of shaders/forward.frag.
    void setUniforms(gl::Program& program) const;
    /// The sum over one row's tiles of the lights that each will shade.
    int lightsInRow(int row) const;

private:
    ShadowAtlas& m_shadows;
    const TileGrid& m_grid;
    bool m_cull;
    std::size_t m_mostTexels;
    Footprint m_footprint;
    std::vector<LightRecord> m_records;
    int m_directionalCount = 0;
    std::vector<std::pair<int, int>> m_entries; ///< Tile and light.
    std::vector<std::int32_t> m_lists;
    gl::Buffer m_recordBuffer;
    gl::Buffer m_listBuffer;
    gl::Texture m_recordTexture;
    gl::Texture m_listTexture;
};

} // namespace chiaro
