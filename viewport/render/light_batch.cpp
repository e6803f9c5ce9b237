#include "viewport/render/light_batch.h"

#include "viewport/render/shadow_fit.h"

#include <numeric>

namespace chiaro {

LightBatch::LightBatch(ShadowAtlas& shadows, const TileGrid& grid, bool cull)
    : m_shadows(shadows), m_grid(grid), m_cull(cull), m_mostTexels(gl::limit(GL_MAX_TEXTURE_BUFFER_SIZE))
{
    m_shadows.beginBatch();
}

bool LightBatch::add(const Emitter& emitter)
{
    // Bounds the lists' memory and the time that one row of tiles can take.
    constexpr std::size_t mostMeanLightsPerTile = 256;
    const std::size_t tiles = m_grid.tileCount();
    const bool isFull = m_entries.size() + m_directionalCount * tiles >= mostMeanLightsPerTile * tiles ||
                        m_entries.size() + 2 * tiles >= m_mostTexels ||
                        (m_records.size() + 1) * glsl::recordSize > m_mostTexels;
    if (isFull && !m_records.empty())
        return false;

    m_grid.trace(m_cull ? emitter.shape : LightShape(), m_footprint);
    if (m_footprint.squares.empty() || emitter.colors == LightColors(0))
        return true;
    const unsigned maps = mapsInUse(emitter, m_footprint, m_grid.view());
    const std::optional<ShadowTiles> shadow = m_shadows.acquire(emitter, maps);
    if (!shadow && !m_records.empty())
        return false;

    if (emitter.shape.isDirectional())
        ++m_directionalCount;
    else
        for (const Square& square : m_footprint.squares)
            m_grid.forEachTile(square, [this](int tile) { m_entries.emplace_back(tile, int(m_records.size())); });
    m_records.push_back(packLight(emitter, maps, shadow.value(), m_grid.view().eye));
    return true;
}

void LightBatch::upload()
{
    m_shadows.flush();

    // A counting sort by tile, which leaves each tile's start at its index.
    const int starts = m_grid.tileCount() + 1;
    m_lists.assign(starts + m_entries.size(), 0);
    m_lists[0] = starts;
    for (const auto& [tile, light] : m_entries)
        ++m_lists[tile];
    std::partial_sum(m_lists.begin(), m_lists.begin() + starts, m_lists.begin());
    for (auto entry = m_entries.rbegin(); entry != m_entries.rend(); ++entry)
        m_lists[--m_lists[entry->first]] = entry->second;

    m_records.emplace_back(); // a buffer texture needs some storage
    const auto attach = [](const gl::Texture& texture, GLenum format, const gl::Buffer& buffer, const auto& items) {
        gl::upload(buffer, GL_TEXTURE_BUFFER, items);
        glBindTexture(GL_TEXTURE_BUFFER, texture.id());
        glTexBuffer(GL_TEXTURE_BUFFER, format, buffer.id());
    };
    attach(m_recordTexture, GL_RGBA32F, m_recordBuffer, m_records);
    attach(m_listTexture, GL_R32I, m_listBuffer, m_lists);
}

void LightBatch::setUniforms(gl::Program& program) const
{
    program.set("lightRecords", 4, m_recordTexture, GL_TEXTURE_BUFFER);
    program.set("tileLists", 5, m_listTexture, GL_TEXTURE_BUFFER);
    program.set("tileColumns", m_grid.size().x);
    program.set("directionalCount", m_directionalCount);
}

int LightBatch::lightsInRow(int row) const
{
    const std::size_t columns = m_grid.size().x;
    return m_lists[(row + 1) * columns] - m_lists[row * columns] + m_directionalCount * int(columns);
}

} // namespace chiaro
