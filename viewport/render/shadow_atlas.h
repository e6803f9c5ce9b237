#pragma once

#include "viewport/gl/program.h"
#include "viewport/gl/target.h"
#include "viewport/render/shadow_map.h"
#include "viewport/render/tile_allocator.h"

#include <list>

namespace chiaro::render {

/// Where one light's shadow maps lie.
struct ShadowTiles {
    std::array<float, 6> tiles{}; ///< Indexed as in mapsInUse(), and packed as shared_layout.glsl says.
    ShadowDepth depth;
};

/// A cache of shadow maps in one texture. A map is drawn when first needed and stays until its room is.
class ShadowAtlas {
public:
    /// 8192 x 8192 floats are 256 MiB. Scenes that need less get a quarter of that.
    static constexpr int fullWidth = glsl::atlasCell << glsl::atlasCellBits;

    ShadowAtlas(gl::Programs& programs, const Geometry& geometry);

    /// The texels that shadow plans may add up to. The rest is slack for maps that are on their way out.
    std::int64_t budget() const { return std::int64_t(m_widest) * m_widest * 7 / 8; }
    /// Grows the texture, emptying it, if it is too small for plans that need so many texels.
    void reserve(std::int64_t texels);

    /// Forgets the maps that changed geometry may show in.
    void invalidate(const std::vector<Bounds>& disturbed);

    /// Changes a point or spot light's plan to the resolution of a map that is already here, if there is one.
    void preferResident(Emitter& emitter) const;

    /// The maps acquired from here to the next call stay in place, so that one pass can read them all.
    void beginBatch() { ++m_batch; }
    /// Draws those of `maps` (see mapsInUse()) that are missing. Returns nothing if this batch leaves no room, which
    /// never happens to a batch's first light.
    std::optional<ShadowTiles> acquire(const Emitter& emitter, unsigned maps);

    /// Completes the maps drawn since the last call. Changes the framebuffer binding.
    void flush();
    /// For shaders/shadow.glsl. Takes texture unit 3.
    void setUniforms(gl::Program& program) const;

    std::int64_t mapsDrawn() const { return m_mapsDrawn; }
    std::int64_t bytes() const { return std::int64_t(m_atlas.size().x) * m_atlas.size().y * 4; }

private:
    struct Entry {
        ShadowMap map;
        ShadowDepth depth;
        glm::ivec2 corner;
        std::int64_t batch;
    };
    using Entries = std::list<Entry>;
    struct MapHash {
        std::size_t operator()(const ShadowMap& map) const { return qHash(map); }
    };

    void resize(int width);
    std::optional<glm::ivec2> makeRoom(int texels);
    Entries::iterator evict(Entries::iterator entry);
    void draw(const Entry& entry);

    gl::Programs& m_programs;
    const Geometry& m_geometry;
    int m_widest;
    gl::Target m_atlas{{1, 1}, {GL_DEPTH_COMPONENT32F}};
    TileAllocator m_allocator{0};
    Entries m_entries; ///< The least recently used comes first.
    std::unordered_map<ShadowMap, Entries::iterator, MapHash> m_index;
    std::multimap<int, gl::Target> m_idleScratch; ///< By width.
    std::vector<std::pair<gl::Target, glm::ivec2>> m_drawnScratch;
    std::int64_t m_batch = 0;
    std::int64_t m_mapsDrawn = 0;
};

} // namespace chiaro::render
