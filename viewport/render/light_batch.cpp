#include "viewport/render/light_batch.h"

#include "viewport/render/shadow_fit.h"

#include <numeric>

namespace chiaro::render {

LightBatch::LightBatch(Stage& stage, const TileGrid& grid, const PixelRect& within, bool cull)
    : m_stage(stage), m_grid(grid), m_within(within), m_cull(cull), m_mostTexels(gl::limit(GL_MAX_TEXTURE_BUFFER_SIZE))
{
    m_stage.shadows.beginBatch();
}

bool LightBatch::add(const Emitter& emitter)
{
    // Bounds the lists' memory and the time that one row of tiles can take.
    constexpr std::size_t mostMeanLightsPerTile = 256;
    const std::size_t tiles = m_grid.tileCount();
    const std::size_t count = m_records.size() + m_directional.size();
    const bool isFull = m_entries.size() + m_directional.size() * tiles >= mostMeanLightsPerTile * tiles ||
                        m_entries.size() + 2 * tiles >= m_mostTexels || (count + 2) * glsl::recordSize > m_mostTexels;
    if (isFull && count > 0)
        return false;

    m_grid.trace(m_cull ? emitter.shape : LightShape(), m_footprint, m_within);
    if (m_footprint.squares.empty() || emitter.colors == LightColors(0))
        return true;
    const unsigned maps = mapsInUse(emitter, m_footprint, m_grid.view());
    const std::optional<ShadowTiles> shadow = m_stage.shadows.acquire(emitter, maps);
    if (!shadow && count > 0)
        return false;

    const bool isDirectional = emitter.shape.isDirectional();
    if (!isDirectional)
        for (const Square& square : m_footprint.squares)
            m_grid.forEachTile(square, [this](int tile) { m_entries.emplace_back(tile, int(m_records.size())); });
    (isDirectional ? m_directional : m_records).push_back(packLight(emitter, maps, shadow.value(), m_grid.view().eye));
    return true;
}

bool LightBatch::drawLargeShadowMap(const Emitter& emitter)
{
    constexpr int largeTexels = 1024;
    if (emitter.shadow.windows[0].texels < largeTexels || emitter.colors == LightColors(0))
        return false;
    m_grid.trace(emitter.shape, m_footprint, m_within);
    const std::int64_t before = m_stage.shadows.mapsDrawn();
    for (unsigned maps = mapsInUse(emitter, m_footprint, m_grid.view()); maps != 0; maps &= maps - 1)
        if (m_stage.shadows.acquire(emitter, maps & -maps) && m_stage.shadows.mapsDrawn() != before)
            return true;
    return false;
}

void LightBatch::upload()
{
    m_stage.shadows.flush();

    // A counting sort by tile, which leaves each tile's start at its index.
    const int starts = m_grid.tileCount() + 1;
    m_lists.assign(starts + m_entries.size(), 0);
    m_lists[0] = starts;
    for (const auto& [tile, light] : m_entries)
        ++m_lists[tile];
    std::partial_sum(m_lists.begin(), m_lists.begin() + starts, m_lists.begin());
    std::for_each(m_entries.rbegin(), m_entries.rend(),
                  [this](const auto& entry) { m_lists[--m_lists[entry.first]] = entry.second; });

    m_records.insert(m_records.end(), m_directional.begin(), m_directional.end());
    m_records.emplace_back(); // a buffer texture needs some storage
    const auto attach = [](const gl::Texture& texture, GLenum format, const gl::Buffer& buffer, const auto& items) {
        gl::upload(buffer, GL_TEXTURE_BUFFER, items);
        glBindTexture(GL_TEXTURE_BUFFER, texture.id());
        glTexBuffer(GL_TEXTURE_BUFFER, format, buffer.id());
    };
    attach(m_recordTexture, GL_RGBA32F, m_recordBuffer, m_records);
    attach(m_listTexture, GL_R32I, m_listBuffer, m_lists);
}

void LightBatch::shade(const gl::Target& target, const PixelRect& rect, const Shading& shading,
                       const ForwardSample& sample) const
{
    {
        const Scissor scissor(rect);
        const GLboolean colorsToo = sample.isFirstBatch;
        glColorMask(colorsToo, colorsToo, colorsToo, GL_TRUE);
        target.clearColors();
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    }
    SurfacePass pass{"forward.frag", shading, MeshSet::Blended, GL_LEQUAL, sample.mipBias};
    pass.prepare = [&](gl::Program& program) {
        m_grid.view().setUniforms(program);
        shading.setUniforms(program);
        m_stage.shadows.setUniforms(program);
        program.set("lightRecords", 4, m_recordTexture, GL_TEXTURE_BUFFER);
        program.set("tileLists", 5, m_listTexture, GL_TEXTURE_BUFFER);
        program.set("tileColumns", m_grid.size().x);
        const int end = int(m_records.size()) - 1;
        program.set("directionalLights", glm::ivec2(end - int(m_directional.size()), end));
        program.set("sampleShadowShift", sample.shadowShift);
        program.set("emissionWeight", sample.isFirstBatch ? 1.0f : 0.0f);
    };
    const gl::Enabled blending(GL_BLEND);
    glBlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_ONE);
    glDepthMask(GL_FALSE);
    if (const PixelRect blended = rect.intersected(m_grid.blendedRect()); !blended.isEmpty())
        drawSurfaces(m_stage.programs, m_stage.geometry, m_grid.view(), blended, pass);
    pass.meshes = MeshSet::Solid;
    if (sample.withSolids)
        drawSurfaces(m_stage.programs, m_stage.geometry, m_grid.view(), rect, pass);
    glDepthMask(GL_TRUE);
}

int LightBatch::lightsInRow(int row) const
{
    const std::size_t columns = m_grid.size().x;
    return m_lists[(row + 1) * columns] - m_lists[row * columns] + int(m_directional.size() * columns);
}

} // namespace chiaro::render
