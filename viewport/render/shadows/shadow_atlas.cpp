#include "viewport/render/shadows/shadow_atlas.h"

#include "viewport/gl/driver.h"
#include "viewport/render/geometry/mesh_pass.h"
#include "viewport/render/shadows/shadow_fit.h"

#include <bit>

namespace chiaro::render {
namespace {

float packedTile(glm::ivec2 corner, int texels)
{
    const glm::ivec2 cell = corner / glsl::atlasCell;
    const int octave = std::countr_zero(unsigned(texels / glsl::atlasCell));
    return float(cell.x | cell.y << glsl::atlasCellBits | octave << 2 * glsl::atlasCellBits);
}

} // namespace

ShadowAtlas::ShadowAtlas(gl::Programs& programs, const SceneGeometry& geometry)
    : m_programs(programs), m_geometry(geometry), m_widest(std::min(fullWidth, gl::driverLimits().textureSize))
{
    resize(1);
}

void ShadowAtlas::reserve(std::int64_t texels)
{
    const int half = m_widest / 2;
    const int width = texels == 0 ? 1 : texels <= budget() / 5 ? half : m_widest;
    if (width > m_atlas.size().x)
        resize(width);
}

void ShadowAtlas::resize(int width)
{
    flush();
    ++m_leaseId;
    m_index.clear();
    m_entries.clear();
    m_allocator = TileAllocator(width);
    m_atlas = gl::RenderTarget({width, width}, {GL_DEPTH_COMPONENT32F});
    glBindTexture(GL_TEXTURE_2D, m_atlas.texture(0).id());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_FUNC, GL_LEQUAL);
}

void ShadowAtlas::invalidate(const std::vector<Bounds>& changedBounds)
{
    if (changedBounds.empty())
        return;
    ++m_leaseId;
    for (auto entry = m_entries.begin(); entry != m_entries.end();) {
        // The test uses the light's whole range and not each face's frustum, since all of its maps share one
        // ShadowDepth.
        const bool isStale = std::ranges::any_of(changedBounds, [&](const Bounds& box) {
            return box.distanceTo(entry->map.origin) <= 1.001f * entry->map.reach;
        });
        entry = isStale ? evict(entry) : std::next(entry);
    }
}

void ShadowAtlas::preferResident(FrameLight& light) const
{
    if (light.shadow.windows[0].texels == 0 || light.shape.isSun())
        return;
    ShadowMap map(light, faceAhead);
    for (; map.window.texels <= maxShadowTexels; map.window.texels *= 2) {
        for (int i = 0; i < (light.shadow.isCube ? 6 : 1); ++i) {
            map.face = (faceAhead + i) % 6;
            if (m_index.contains(map)) {
                light.shadow.windows[0] = map.window;
                return;
            }
        }
    }
}

std::optional<ShadowTiles> ShadowAtlas::Lease::acquire(const FrameLight& light, unsigned maps) const
{
    Q_ASSERT(!isRevoked());
    return m_atlas->acquire(light, maps);
}

std::optional<ShadowTiles> ShadowAtlas::acquire(const FrameLight& light, unsigned maps)
{
    ShadowTiles result;
    std::optional<ShadowDepth> depth;
    for (int index = 0; index < std::ssize(result.tiles); ++index) {
        if (!(maps >> index & 1))
            continue;
        const ShadowMap map(light, index);
        if (const auto found = m_index.find(map); found != m_index.end()) {
            m_entries.splice(m_entries.end(), m_entries, found->second);
            m_entries.back().leaseId = m_leaseId;
        } else {
            const std::optional<glm::ivec2> corner = makeRoom(map.window.texels);
            if (!corner)
                return std::nullopt;
            m_entries.push_back({map, depth ? *depth : ShadowDepth(map, m_geometry), *corner, m_leaseId});
            m_index.emplace(map, std::prev(m_entries.end()));
            draw(m_entries.back());
        }
        depth = m_entries.back().depth;
        result.depth = *depth;
        result.tiles.at(index) = packedTile(m_entries.back().corner, map.window.texels);
    }
    return result;
}

std::optional<glm::ivec2> ShadowAtlas::makeRoom(int texels)
{
    std::optional<glm::ivec2> corner;
    while (!(corner = m_allocator.allocate(texels)) && !m_entries.empty() && m_entries.front().leaseId != m_leaseId)
        evict(m_entries.begin());
    return corner;
}

ShadowAtlas::Entries::iterator ShadowAtlas::evict(Entries::iterator entry)
{
    m_allocator.release(entry->corner, entry->map.window.texels);
    m_index.erase(entry->map);
    return m_entries.erase(entry);
}

// A map is drawn in a scratch target and then copied. Drawn in place, its rounding would depend on its tile.
void ShadowAtlas::draw(const Entry& entry)
{
    const int texels = entry.map.window.texels;
    auto idle = m_idleScratch.extract(texels);
    const gl::RenderTarget& scratch =
        m_drawnScratch
            .emplace_back(idle ? std::move(idle.mapped()) : gl::RenderTarget({texels, texels}, {GL_DEPTH_COMPONENT32F}),
                          entry.corner)
            .first;
    scratch.clear();
    {
        const gl::Enabled clamp(GL_DEPTH_CLAMP, entry.depth.clamped);
        const glm::dmat4 toClip = worldToClip(entry.map, entry.depth);
        drawCasters(m_programs, m_geometry, toClip, Frustum(toClip, entry.map.origin, entry.map.reach));
    }
    ++m_mapsDrawn;

    // Copying waits for the drawing, so several small maps are drawn before any is copied.
    if (std::ssize(m_drawnScratch) >= std::min(2048 / texels, 16))
        flush();
}

void ShadowAtlas::flush()
{
    for (auto& [scratch, corner] : m_drawnScratch) {
        const int texels = scratch.size().x;
        glBindFramebuffer(GL_READ_FRAMEBUFFER, scratch.framebuffer());
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, m_atlas.framebuffer());
        glBlitFramebuffer(0, 0, texels, texels, corner.x, corner.y, corner.x + texels, corner.y + texels,
                          GL_DEPTH_BUFFER_BIT, GL_NEAREST);
        m_idleScratch.emplace(texels, std::move(scratch));
    }
    m_drawnScratch.clear();
}

void ShadowAtlas::setUniforms(gl::Program& program) const
{
    program.set("shadowAtlas", 3, m_atlas.texture(0));
    program.set("frameValues.atlasTexel", 1 / float(m_atlas.size().x));
}

} // namespace chiaro::render
