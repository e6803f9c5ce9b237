#include "viewport/render/forward/light_batch.h"

#include "viewport/render/shadows/shadow_fit.h"

#include <numeric>

namespace chiaro::render {

LightBatch::LightBatch(RenderResources& resources, const TileGrid& grid, const PixelRect& within, bool cull)
    : m_resources(resources), m_lease(resources.shadows.lease()), m_grid(grid), m_within(within), m_cull(cull),
      m_maxTexels(gl::limit(GL_MAX_TEXTURE_BUFFER_SIZE))
{
}

bool LightBatch::add(const FrameLight& light)
{
    // Bounds the lists' memory and the time that one row of tiles can take.
    constexpr std::size_t maxMeanLightsPerTile = 256;
    const std::size_t tiles = m_grid.tileCount();
    const std::size_t count = m_records.size() + m_directional.size();
    const bool isFull = m_entries.size() + m_directional.size() * tiles >= maxMeanLightsPerTile * tiles ||
                        m_entries.size() + 2 * tiles >= m_maxTexels || (count + 2) * glsl::recordSize > m_maxTexels;
    if (isFull && count > 0)
        return false;

    m_grid.cull(m_cull ? light.shape : LightShape(), m_footprint, m_within);
    if (m_footprint.squares.empty() || light.colors == LightColors(0))
        return true;
    const unsigned maps = mapsInUse(light, m_footprint, m_grid.view());
    const std::optional<ShadowTiles> shadow = m_lease.acquire(light, maps);
    if (!shadow && count > 0)
        return false;

    const bool isSun = light.shape.isSun();
    if (!isSun)
        for (const Square& square : m_footprint.squares)
            m_grid.forEachTile(square, [this](int tile) { m_entries.emplace_back(tile, int(m_records.size())); });
    (isSun ? m_directional : m_records).push_back(packLight(light, maps, shadow.value(), m_grid.view().eye));
    return true;
}

bool LightBatch::drawLargeShadowMap(const FrameLight& light)
{
    constexpr int largeTexels = 1024;
    if (light.shadow.windows[0].texels < largeTexels || light.colors == LightColors(0))
        return false;
    m_grid.cull(light.shape, m_footprint, m_within);
    const std::int64_t before = m_resources.shadows.mapsDrawn();
    for (unsigned maps = mapsInUse(light, m_footprint, m_grid.view()); maps != 0; maps &= maps - 1)
        if (m_lease.acquire(light, maps & -maps) && m_resources.shadows.mapsDrawn() != before)
            return true;
    return false;
}

void LightBatch::upload()
{
    m_resources.shadows.flush();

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

void LightBatch::shade(const gl::RenderTarget& target, const PixelRect& rect, const Shading& shading,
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
        m_resources.shadows.setUniforms(program);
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
        drawSurfaces(m_resources.programs, m_resources.geometry, m_grid.view(), blended, pass);
    pass.meshes = MeshSet::Solid;
    if (sample.withSolids)
        drawSurfaces(m_resources.programs, m_resources.geometry, m_grid.view(), rect, pass);
    glDepthMask(GL_TRUE);
}

int LightBatch::lightsInRow(int row) const
{
    const std::size_t columns = m_grid.size().x;
    return m_lists[(row + 1) * columns] - m_lists[row * columns] + int(m_directional.size() * columns);
}

} // namespace chiaro::render
