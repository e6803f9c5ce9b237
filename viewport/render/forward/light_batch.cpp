#include "viewport/render/forward/light_batch.h"

#include "model/base/in_parallel.h"
#include "viewport/render/shadows/shadow_fit.h"

#include <algorithm>
#include <numeric>

namespace chiaro::render {
namespace {

// Most tiles are wholly lit or wholly dark for a light, and share these two blocks.
constexpr int litBlock = 0;
constexpr int darkBlock = 1;
constexpr int sharedBlocks = 2;
constexpr int blocksPerTextureRow = glsl::visibilityTextureWidth / pixelsPerTile;

template <typename Items>
void uploadBufferTexture(const gl::Texture& texture, GLenum format, const gl::Buffer& buffer, const Items& items)
{
    gl::upload(buffer, GL_TEXTURE_BUFFER, items);
    glBindTexture(GL_TEXTURE_BUFFER, texture.id());
    glTexBuffer(GL_TEXTURE_BUFFER, format, buffer.id());
}

} // namespace

LightBatch::LightBatch(const ForwardInputs& inputs, std::span<const FrameLight> lights, const PixelRect& within)
    : m_inputs(inputs), m_maxBandEntries(inputs.resources.limits.bufferTexels / 2), m_rowEntries(inputs.grid.size().y)
{
    if (inputs.tracesShadows)
        m_maxBandEntries =
            std::min(m_maxBandEntries, inputs.resources.limits.textureSize * blocksPerTextureRow - sharedBlocks);
    else
        m_lease = inputs.resources.shadows.lease();
    while (m_taken < lights.size() && (m_records.empty() || !isFull()) && add(lights[m_taken], within))
        ++m_taken;
    inputs.resources.shadows.flush();
    sortEntries();
    m_records.emplace_back(); // A buffer texture needs some storage.
    uploadBufferTexture(m_recordTexture, GL_RGBA32F, m_recordBuffer, m_records);
}

bool LightBatch::isFull() const
{
    // This bounds the lists' memory, and the time that one row of tiles can take.
    constexpr int maxMeanLightsPerTile = 128;
    const int columns = m_inputs.grid.size().x;
    return std::ranges::max(m_rowEntries) + columns > std::min(m_maxBandEntries, maxMeanLightsPerTile * columns) ||
           std::ssize(m_records) + 2 > m_inputs.resources.limits.bufferTexels / glsl::recordSize;
}

/// Returns false if the shadow atlas has no room, which never happens for the first light.
bool LightBatch::add(const FrameLight& light, const PixelRect& within)
{
    const TileGrid& grid = m_inputs.grid;
    grid.cull(m_inputs.cullLights ? light.shape : LightShape(), m_footprint, within);
    if (m_footprint.squares.empty() || light.colors == LightColors(0))
        return true;
    const unsigned maps = m_lease ? mapsInUse(light, m_footprint, grid.view()) : 0;
    const std::optional<ShadowTiles> shadow = m_lease ? m_lease->acquire(light, maps) : ShadowTiles();
    if (!shadow && !m_records.empty())
        return false;
    for (const Square& square : m_footprint.squares) {
        grid.forEachTile(square, [&](int tile) {
            m_entries.push_back({2 * tile + (light.shape.isSun() ? 0 : 1), int(m_records.size())});
            ++m_rowEntries[tile / grid.size().x];
        });
    }
    m_shapes.push_back(&light.shape);
    m_records.push_back(packLight(light, maps, shadow.value(), grid.view().eye));
    return true;
}

/// A counting sort, which keeps the lights of each list in their order.
void LightBatch::sortEntries()
{
    m_starts.assign(2 * std::size_t(m_inputs.grid.tileCount()) + 1, 0);
    for (const Entry& entry : m_entries)
        ++m_starts[entry.list];
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_listed.resize(m_entries.size());
    std::for_each(m_entries.rbegin(), m_entries.rend(),
                  [this](const Entry& entry) { m_listed[--m_starts[entry.list]] = entry.light; });
}

int LightBatch::bandEnd(int from) const
{
    // Drawing a tile's surfaces costs about as much as two lights. That also leaves room for its texel in the buffer.
    const int surfaceCost = 2 * m_inputs.grid.size().x;
    const std::int64_t budget = std::min<std::int64_t>(m_inputs.workPerStep / pixelsPerTile, m_maxBandEntries);
    int row = from / glsl::tileSize;
    std::int64_t work = m_rowEntries[row++] + surfaceCost;
    while (row < std::ssize(m_rowEntries) && (work += m_rowEntries[row] + surfaceCost) <= budget)
        ++row;
    return row * glsl::tileSize;
}

void LightBatch::prepareBand(const PixelRect& band, const DepthImage* depths)
{
    const int columns = m_inputs.grid.size().x;
    m_firstRow = band.min.y / glsl::tileSize;
    const int firstTile = m_firstRow * columns;
    const int tiles = (band.size().y + glsl::tileSize - 1) / glsl::tileSize * columns;
    const std::span starts = std::span(m_starts).subspan(2 * std::size_t(firstTile), 2 * std::size_t(tiles) + 1);
    const int shift = tiles + 1 - starts.front();

    std::vector<glm::ivec2> lists;
    for (std::size_t list = 0; list + 1 < starts.size(); list += 2)
        lists.emplace_back(starts[list] + shift, starts[list + 1] + shift);
    lists.emplace_back(starts.back() + shift);
    for (int entry = starts.front(); entry < starts.back(); ++entry)
        lists.emplace_back(m_listed[entry], litBlock);
    if (depths)
        traceShadows(firstTile, lists, *depths);
    uploadBufferTexture(m_listTexture, GL_RG32I, m_listBuffer, lists);
}

/// Sets the block of each entry in `lists`, which is laid out as forward.frag's tileLists, and uploads the blocks.
void LightBatch::traceShadows(int firstTile, std::span<glm::ivec2> lists, const DepthImage& depths)
{
    const int tiles = lists.front().x - 1;
    // Memory that is never written costs nothing, so there can be room for the worst case.
    const std::unique_ptr<VisibilityBlock[]> blocks(
        new VisibilityBlock[lists.size() - tiles + sharedBlocks + blocksPerTextureRow]);
    blocks[litBlock].fill(~0U);
    blocks[darkBlock].fill(0);
    std::atomic<int> blockCount = sharedBlocks;
    inParallel(tiles, ignoreProgress, [&](std::size_t tile) {
        std::optional<TileShadowTracer> tracer;
        VisibilityBlock block;
        for (glm::ivec2& entry : lists.subspan(lists[tile].x, lists[tile + 1].x - lists[tile].x)) {
            const LightShape& light = *m_shapes[entry.x];
            if (!light.castsShadows)
                continue;
            if (!tracer)
                tracer.emplace(*m_inputs.rays, m_inputs.grid.view(), depths,
                               m_inputs.grid.rectOf(firstTile + int(tile)).min);
            const TileShadowTracer::Result result = tracer->trace(light, block);
            if (result == TileShadowTracer::Result::Mixed)
                blocks[entry.y = blockCount++] = block;
            else if (result == TileShadowTracer::Result::Dark)
                entry.y = darkBlock;
        }
    });
    while (blockCount % blocksPerTextureRow != 0)
        blocks[blockCount++].fill(0);
    glBindTexture(GL_TEXTURE_2D, m_visibilityTexture.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB10_A2, glsl::visibilityTextureWidth, blockCount / blocksPerTextureRow, 0,
                 GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV, blocks.get());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void LightBatch::setUniforms(gl::Program& program) const
{
    m_inputs.resources.shadows.setUniforms(program);
    program.set("lightRecords", 4, m_recordTexture, GL_TEXTURE_BUFFER);
    program.set("tileLists", 5, m_listTexture, GL_TEXTURE_BUFFER);
    program.set("visibilityBlocks", 6, m_visibilityTexture);
    program.set("tileColumns", m_inputs.grid.size().x);
    program.set("firstTileRow", m_firstRow);
}

} // namespace chiaro::render
