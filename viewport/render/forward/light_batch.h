#pragma once

#include "viewport/render/frame/render_resources.h"
#include "viewport/render/geometry/mesh_pass.h"

namespace chiaro::render {

struct ForwardSample {
    bool isFirstBatch = true;
    bool withSolids = true; ///< Else only what is see-through.
    glm::vec3 shadowShift{0};
    int mipBias = 0;
};

/// The lights of one forward pass, in buffers, with a list for each tile. What does not fit goes into another batch.
class LightBatch {
public:
    /// `grid` must outlive the batch. Only the tiles `within` get lists. Without `cull`, each lists every light.
    LightBatch(RenderResources& resources, const TileGrid& grid, const PixelRect& within, bool cull = true);

    const ShadowAtlas::Lease& lease() const { return m_lease; }

    /// Returns false if there is no room, which is never so for the first light.
    bool add(const FrameLight& light);
    /// Draws one of the slow maps that add() would, so that a caller can pause between them. False if none is left.
    bool drawLargeShadowMap(const FrameLight& light);
    void upload();

    /// Runs the forward shader into `target`, which holds the depth of the solid surfaces. Surfaces come nearest first,
    /// and each adds what the alpha so far lets through. A later batch starts alpha afresh and adds to the colours.
    void shade(const gl::RenderTarget& target, const PixelRect& rect, const Shading& shading,
               const ForwardSample& sample) const;
    /// The sum over one row's tiles of the lights that each will shade.
    int lightsInRow(int row) const;

private:
    RenderResources& m_resources;
    ShadowAtlas::Lease m_lease;
    const TileGrid& m_grid;
    PixelRect m_within;
    bool m_cull;
    std::size_t m_maxTexels;
    Footprint m_footprint;
    std::vector<LightRecord> m_records; ///< Of point and spot lights; upload() appends the directional ones.
    std::vector<LightRecord> m_directional;
    std::vector<std::pair<int, int>> m_entries; ///< Tile and light.
    std::vector<std::int32_t> m_lists;
    gl::Buffer m_recordBuffer;
    gl::Buffer m_listBuffer;
    gl::Texture m_recordTexture;
    gl::Texture m_listTexture;
};

} // namespace chiaro::render
