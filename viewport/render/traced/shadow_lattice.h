#pragma once

#include "model/trace/soft_visibility.h"
#include "viewport/render/frame/light_record.h"
#include "viewport/render/frame/render_resources.h"

#include <list>

namespace chiaro::render {

/// The soft shadow of one light during an edit, traced for every few pixels. See shaders/shadow_lattice.glsl.
struct ShadowLattice {
    PixelRect rect; ///< It counts in nodes.
    int spacing = 0;
    std::vector<glm::uvec4> nodes;
};

/// Traces the shadow lattices of one view, and keeps the latest few. The same light always gets the same lattice, so
/// that it can be subtracted from a sum again.
class ShadowLattices {
public:
    /// `resources` and `grid` must outlive it, and the geometry must not change meanwhile.
    ShadowLattices(RenderResources& resources, const TileGrid& grid, int shading);
    Q_DISABLE_COPY_MOVE(ShadowLattices)

    /// Returns whether the ray scene is built, waiting for it until the deadline.
    bool isReady(QDeadlineTimer deadline);
    std::shared_ptr<const ShadowLattice> latticeOf(const LightShape& light);

private:
    struct Node {
        std::optional<Hit> hit;
        std::optional<ShadowPoint> point;
        bool isFound = false;
    };

    Node& nodeAt(glm::ivec2 place) { return m_nodes[std::size_t(place.y) * m_size.x + place.x]; }
    void findSurface(glm::ivec2 place);
    void traceBlock(const LightShape& light, const PixelRect& block, const PixelRect& whole,
                    std::span<SoftVisibility> values);
    glm::uvec4 filteredNode(glm::ivec2 place, const PixelRect& whole, std::span<const SoftVisibility> values);
    ShadowLattice trace(const LightShape& light);

    RenderResources& m_resources;
    const TileGrid& m_grid;
    int m_shading;
    int m_spacing;
    glm::ivec2 m_size;
    std::shared_ptr<const RayScene> m_rays;
    std::vector<Node> m_nodes; ///< Each is found when a light first needs it.
    std::list<std::pair<LightShape, std::shared_ptr<const ShadowLattice>>> m_latest; ///< The last used comes first.
};

/// The lattices of one pass, in a texture.
class LatticeTexture {
public:
    /// Whether a texture this many texels high has room for one more.
    bool hasRoomFor(const ShadowLattice& lattice, int maxHeight) const;
    /// Adds the lattice, and tells the light's record where it is.
    void add(const ShadowLattice& lattice, LightRecord& record);
    void upload();
    /// Binds it on texture unit 16.
    void setUniforms(gl::Program& program) const;

private:
    std::vector<glm::uvec4> m_nodes;
    std::optional<gl::Texture> m_texture;
};

} // namespace chiaro::render
