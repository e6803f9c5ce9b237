#pragma once

#include "viewport/gl/program.h"
#include "viewport/gl/render_target.h"
#include "viewport/render/shadows/shadow_map.h"
#include "viewport/render/shadows/tile_allocator.h"

#include <list>

namespace chiaro::render {

/// Where one light's shadow maps lie in the atlas.
struct ShadowTiles {
    /// Indexed like the bits of mapsInUse(), and packed as shared_layout.glsl describes.
    std::array<float, 6> tiles{};
    ShadowDepth depth;
};

/// A least-recently-used cache of shadow maps in one depth texture. A map is drawn when it is first needed, and stays
/// until its space is wanted for another or the geometry around it changes.
class ShadowAtlas {
public:
    /// The right to keep maps in place, so that one pass can read them all. The atlas has one lease at a time. Taking a
    /// new one, or resizing or invalidating the atlas, revokes the old one. Copies stand for the same lease.
    class Lease {
    public:
        /// Draws those of `maps` (see mapsInUse()) that are missing, and pins them all. Returns nothing if the maps
        /// that this lease has pinned leave no room, which never happens for its first light.
        std::optional<ShadowTiles> acquire(const FrameLight& light, unsigned maps) const;
        bool isRevoked() const { return m_id != m_atlas->m_leaseId; }

    private:
        friend class ShadowAtlas;
        explicit Lease(ShadowAtlas& atlas) : m_atlas(&atlas), m_id(++atlas.m_leaseId) {}

        ShadowAtlas* m_atlas;
        std::int64_t m_id;
    };

    /// The width in texels. 8192 x 8192 floats take 256 MiB. A scene that needs less gets a texture of half the width.
    static constexpr int fullWidth = glsl::atlasCell << glsl::atlasCellBits;

    ShadowAtlas(gl::Programs& programs, const SceneGeometry& geometry);

    /// How many texels the shadow plans may need in total. The rest is slack for outdated maps that are not yet
    /// evicted.
    std::int64_t budget() const { return std::int64_t(m_widest) * m_widest * 7 / 8; }
    /// Grows the texture if it is too small for plans that need this many texels. That drops all maps.
    void reserve(std::int64_t texels);

    /// Drops the maps of every light that can reach one of these world-space boxes.
    void invalidate(const std::vector<Bounds>& changedBounds);

    /// If the atlas holds a finer map for this point or spot light than its plan asks for, changes the plan to use that
    /// map.
    void preferResident(FrameLight& light) const;

    Lease lease() { return Lease(*this); }

    /// Copies the maps drawn since the last call into the atlas. It changes the framebuffer bindings.
    void flush();
    /// Binds the atlas for shaders/shadow.glsl, on texture unit 3.
    void setUniforms(gl::Program& program) const;

    std::int64_t mapsDrawn() const { return m_mapsDrawn; }
    std::int64_t bytes() const { return std::int64_t(m_atlas.size().x) * m_atlas.size().y * 4; }

private:
    struct Entry {
        ShadowMap map;
        ShadowDepth depth;
        glm::ivec2 corner;
        std::int64_t leaseId; ///< The last lease that used it. It is pinned while that one is current.
    };
    using Entries = std::list<Entry>;
    struct MapHash {
        std::size_t operator()(const ShadowMap& map) const { return qHash(map); }
    };

    std::optional<ShadowTiles> acquire(const FrameLight& light, unsigned maps);
    void resize(int width);
    std::optional<glm::ivec2> makeRoom(int texels);
    Entries::iterator evict(Entries::iterator entry);
    void draw(const Entry& entry);

    gl::Programs& m_programs;
    const SceneGeometry& m_geometry;
    int m_widest;
    gl::RenderTarget m_atlas{{1, 1}, {GL_DEPTH_COMPONENT32F}};
    TileAllocator m_allocator{0};
    Entries m_entries; ///< The least recently used comes first.
    std::unordered_map<ShadowMap, Entries::iterator, MapHash> m_index;
    /// Scratch targets that are free for drawing a map, by width.
    std::multimap<int, gl::RenderTarget> m_idleScratch;
    std::vector<std::pair<gl::RenderTarget, glm::ivec2>> m_drawnScratch;
    std::int64_t m_leaseId = 0;
    std::int64_t m_mapsDrawn = 0;
};

} // namespace chiaro::render
