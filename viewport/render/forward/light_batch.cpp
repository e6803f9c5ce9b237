#include "viewport/render/forward/light_batch.h"

#include "model/base/in_parallel.h"
#include "viewport/render/shadows/shadow_fit.h"
#include "viewport/render/traced/tile_shadow.h"

#include <algorithm>
#include <numeric>

namespace chiaro::render {
namespace {

// Most tiles are wholly lit or wholly dark for a light, and share these two pairs of blocks.
constexpr int litBlock = 0;
constexpr int darkBlock = 2;
constexpr int sharedBlocks = 4;
constexpr int blocksPerTextureRow = glsl::visibilityTextureWidth / pixelsPerTile;

template <typename Items>
void uploadBufferTexture(const gl::Texture& texture, GLenum format, const gl::Buffer& buffer, const Items& items)
{
    gl::upload(buffer, GL_TEXTURE_BUFFER, items);
    glBindTexture(GL_TEXTURE_BUFFER, texture.id());
    glTexBuffer(GL_TEXTURE_BUFFER, format, buffer.id());
}

} // namespace

LightBatch::LightBatch(const ForwardInputs& inputs, std::span<const FrameLight* const> lights, const PixelRect& within)
    : m_inputs(inputs), m_kind(lights.empty() ? LightKind() : LightKind(*lights.front())),
      m_isSoft(inputs.tracesShadows && m_kind.form != glsl::formPoint),
      m_lightCost(!m_isSoft                              ? 1
                  : m_kind.form == glsl::formEnvironment ? 32
                                                         : 12),
      m_maxBandEntries(inputs.resources.limits.bufferTexels / 2), m_rowEntries(inputs.grid.size().y)
{
    if (inputs.tracesShadows)
        m_maxBandEntries =
            std::min(m_maxBandEntries,
                     (inputs.resources.limits.textureSize * blocksPerTextureRow - sharedBlocks) / (m_isSoft ? 2 : 1));
    else
        m_lease = inputs.resources.shadows.lease();
    while (m_taken < lights.size() && LightKind(*lights[m_taken]) == m_kind && (m_records.empty() || !isFull()) &&
           add(*lights[m_taken], within))
        ++m_taken;
    inputs.resources.shadows.flush();
    sortEntries();
    uploadRecords();
    m_lattices.upload();
}

void LightBatch::uploadRecords()
{
    if (!m_kind.isPlain()) {
        std::vector<const Emitter*> emitters(m_shapes.size());
        std::ranges::transform(m_shapes, emitters.begin(),
                               [](const LightShape* shape) { return shape->emitter.get(); });
        m_images = m_inputs.resources.lightImages.textureFor(emitters);
        for (std::size_t i = 0; i < emitters.size(); ++i)
            packEmitter(m_records[i], *emitters[i], *m_images);
    }
    std::vector<glm::vec4> texels;
    for (const LightRecord& record : m_records)
        texels.insert(texels.end(), record.begin(), record.begin() + m_kind.recordSize());
    texels.resize(texels.size() + m_kind.recordSize(), glm::vec4(0)); // A buffer texture needs some storage.
    uploadBufferTexture(m_recordTexture, GL_RGBA32F, m_recordBuffer, texels);
}

bool LightBatch::isFull() const
{
    // This bounds the lists' memory, and the time that one row of tiles can take.
    constexpr int maxMeanLightsPerTile = 128;
    const int columns = m_inputs.grid.size().x;
    return std::ranges::max(m_rowEntries) + columns >
               std::min(m_maxBandEntries, maxMeanLightsPerTile / m_lightCost * columns) ||
           std::ssize(m_records) + 2 > m_inputs.resources.limits.bufferTexels / m_kind.recordSize();
}

/// Returns false if the shadow atlas or the lattice texture has no room, which never happens for the first light.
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
    const auto lattice = m_kind.hasLattice ? m_inputs.lattices.latticeOf(light.shape) : nullptr;
    if (lattice && !m_lattices.hasRoomFor(*lattice, m_inputs.resources.limits.textureSize))
        return false;
    for (const Square& square : m_footprint.squares) {
        grid.forEachTile(square, [&](int tile) {
            m_entries.push_back({2 * tile + (light.shape.isSun() ? 0 : 1), int(m_records.size())});
            ++m_rowEntries[tile / grid.size().x];
        });
    }
    m_shapes.push_back(&light.shape);
    m_records.push_back(packLight(light, maps, shadow.value(), grid.view().eye));
    if (lattice)
        m_lattices.add(*lattice, m_records.back());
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
    const auto workOf = [&](int index) { return std::int64_t(m_rowEntries[index]) * m_lightCost + surfaceCost; };
    std::int64_t work = workOf(row++);
    while (row < std::ssize(m_rowEntries) && (work += workOf(row)) <= budget)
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
    const int blocksPerEntry = m_isSoft ? 2 : 1;
    // Memory that is never written costs nothing, so there can be room for the worst case.
    const std::unique_ptr<VisibilityBlock[]> blocks(
        new VisibilityBlock[(lists.size() - tiles) * blocksPerEntry + sharedBlocks + blocksPerTextureRow]);
    for (int block = 0; block < sharedBlocks; ++block)
        blocks[block].fill(block < darkBlock ? ~0U : 0);
    std::atomic<int> blockCount = sharedBlocks;
    inParallel(tiles, ignoreProgress, [&](std::size_t tile) {
        std::optional<TileSurfaces> surfaces;
        std::array<VisibilityBlock, 2> traced; // NOLINT(*-member-init): the tracers fill it.
        for (glm::ivec2& entry : lists.subspan(lists[tile].x, lists[tile + 1].x - lists[tile].x)) {
            const LightShape& light = *m_shapes[entry.x];
            if (!light.castsShadows)
                continue;
            if (!surfaces)
                surfaces.emplace(*m_inputs.rays, m_inputs.grid.view(), depths,
                                 m_inputs.grid.rectOf(firstTile + int(tile)).min);
            const TileShadow shadow =
                m_isSoft ? traceSoftShadow(*surfaces, light, m_inputs.shading.model, m_inputs.sampleSet, traced)
                         : traceHardShadow(*surfaces, light, traced[0]);
            if (shadow == TileShadow::Mixed)
                std::copy_n(traced.begin(), blocksPerEntry, &blocks[entry.y = blockCount.fetch_add(blocksPerEntry)]);
            else if (shadow == TileShadow::Dark)
                entry.y = darkBlock;
        }
    });
    while (blockCount % blocksPerTextureRow != 0)
        blocks[blockCount++].fill(0);
    glBindTexture(GL_TEXTURE_2D, m_visibilityTexture.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB10_A2, glsl::visibilityTextureWidth, blockCount / blocksPerTextureRow, 0,
                 GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV, blocks.get());
    gl::useNearestTexel();
}

void LightBatch::setUniforms(gl::Program& program) const
{
    m_inputs.resources.shadows.setUniforms(program);
    program.set("lightRecords", 4, m_recordTexture, GL_TEXTURE_BUFFER);
    program.set("tileLists", 5, m_listTexture, GL_TEXTURE_BUFFER);
    program.set("visibilityBlocks", 6, m_visibilityTexture);
    program.set("tileColumns", m_inputs.grid.size().x);
    program.set("firstTileRow", m_firstRow);
    program.set("sampleSet", m_inputs.sampleSet);
    m_lattices.setUniforms(program);
    if (m_images)
        m_images->setUniforms(program);
}

} // namespace chiaro::render
