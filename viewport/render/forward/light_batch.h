#pragma once

#include "viewport/render/frame/render_resources.h"
#include "viewport/render/geometry/mesh_pass.h"

namespace chiaro::render {

struct ForwardSample {
    bool isFirstBatch = true;
    bool withSolids = true; ///< If false, only see-through surfaces are drawn.
    glm::vec3 shadowShift{0};
    int mipBias = 0;
};

/// The lights of one forward pass, in texture buffers, with a list for each tile. Lights that do not fit in the buffers
/// or the shadow atlas go into a further batch. Creating a batch takes the atlas's lease.
class LightBatch {
public:
    /// `grid` must outlive the batch. Only the tiles `within` the rectangle get lists. If `cull` is false, each tile
    /// lists every light.
    LightBatch(RenderResources& resources, const TileGrid& grid, const PixelRect& within, bool cull = true);

    const ShadowAtlas::Lease& lease() const { return m_lease; }

    /// Culls the light and draws its missing shadow maps. Returns false if there is no room, which never happens for
    /// the first light.
    bool add(const FrameLight& light);
    /// Draws one of the large shadow maps that add() would need, so that the caller can pause between them. Returns
    /// false if none is missing.
    bool drawLargeShadowMap(const FrameLight& light);
    void upload();

    /// Runs the forward shader into `target`, which must hold the depth of the solid surfaces. Surfaces are blended
    /// front to back. A later batch starts the alpha afresh and adds to the colours.
    void shade(const gl::RenderTarget& target, const PixelRect& rect, const Shading& shading,
               const ForwardSample& sample) const;
    /// The total length of the light lists in one row of tiles, as a measure of its cost.
    int lightsInRow(int row) const;

private:
    RenderResources& m_resources;
    ShadowAtlas::Lease m_lease;
    const TileGrid& m_grid;
    PixelRect m_within;
    bool m_cull;
    std::size_t m_maxTexels;
    Footprint m_footprint;
    std::vector<LightRecord> m_records; ///< The lights that are culled by tile. upload() appends the suns.
    std::vector<LightRecord> m_directional;
    std::vector<std::pair<int, int>> m_entries; ///< Pairs of a tile and an index into m_records.
    std::vector<std::int32_t> m_lists;
    gl::Buffer m_recordBuffer;
    gl::Buffer m_listBuffer;
    gl::Texture m_recordTexture;
    gl::Texture m_listTexture;
};

} // namespace chiaro::render
