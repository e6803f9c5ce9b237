#include "viewport/render/traced/shadow_lattice.h"

#include "model/base/in_parallel.h"
#include "viewport/render/traced/tile_shadow.h"

#include <algorithm>

namespace chiaro::render {
namespace {

/// Neighbouring nodes take different quarters of the samples, and the filter then puts them together.
constexpr int interleaved = 4;
/// A block has one packet of nodes for each quarter.
constexpr int blockWidth = 8;

std::size_t indexIn(const PixelRect& rect, glm::ivec2 place)
{
    return std::size_t(place.y - rect.min.y) * rect.size().x + (place.x - rect.min.x);
}

std::size_t rowsFor(std::size_t texels)
{
    return (texels + glsl::visibilityTextureWidth - 1) / glsl::visibilityTextureWidth;
}

} // namespace

ShadowLattices::ShadowLattices(RenderResources& resources, const TileGrid& grid, int shading)
    : m_resources(resources), m_grid(grid), m_shading(shading),
      m_spacing(std::max(int(std::lround(0.3 * std::sqrt(grid.view().size.y))), 2)),
      m_size((grid.size() * glsl::tileSize - 1) / m_spacing + 2)
{
}

bool ShadowLattices::isReady(QDeadlineTimer deadline)
{
    return m_rays || (m_rays = m_resources.rays.waitFor(m_resources.geometry.objects(), deadline));
}

std::shared_ptr<const ShadowLattice> ShadowLattices::latticeOf(const LightShape& light)
{
    constexpr std::size_t mostKept = 64;
    const auto known = std::ranges::find_if(m_latest, [&](const auto& entry) { return entry.first == light; });
    if (known != m_latest.end())
        m_latest.splice(m_latest.begin(), m_latest, known);
    else
        m_latest.emplace_front(light, std::make_shared<const ShadowLattice>(trace(light)));
    m_latest.resize(std::min(m_latest.size(), mostKept));
    return m_latest.front().second;
}

void ShadowLattices::findSurface(glm::ivec2 place)
{
    Node& node = nodeAt(place);
    if (std::exchange(node.isFound, true))
        return;
    const View& view = m_grid.view();
    const glm::vec2 pixel = glm::vec2(glm::min(place * m_spacing, view.size - 1)) + 0.5f;
    const Ray ray{view.eye + view.offsetAt(pixel, 0),
                  view.isOrthographic ? -view.basis[2] : glm::normalize(view.offsetAt(pixel, 1))};
    // Glass with nothing solid behind it has its own shadow.
    node.hit = m_rays->firstSeen(ray);
    if (!node.hit && !m_resources.geometry.seeThroughBounds().empty())
        node.hit = m_rays->nextVisible(ray, RayKind::Camera);
    if (node.hit)
        node.point.emplace(*m_rays, *node.hit).surface = surfaceSeenFrom(view, *m_rays, *node.hit, m_shading);
}

void ShadowLattices::traceBlock(const LightShape& light, const PixelRect& block, const PixelRect& whole,
                                std::span<SoftVisibility> values)
{
    const bool isEnvironment = light.form() == glsl::formEnvironment;
    std::vector<ShadowPoint*> points;
    std::vector<std::size_t> places;
    for (int quarter = 0; quarter < interleaved; ++quarter) {
        points.clear();
        places.clear();
        for (int y = block.min.y + quarter / 2; y < block.max.y; y += 2) {
            for (int x = block.min.x + quarter % 2; x < block.max.x; x += 2) {
                findSurface({x, y});
                if (std::optional<ShadowPoint>& point = nodeAt({x, y}).point) {
                    points.push_back(&*point);
                    places.push_back(indexIn(whole, {x, y}));
                }
            }
        }
        const SampleRun diffuse{isEnvironment ? 4 * glsl::fewestBeams : 32, quarter, interleaved};
        const SampleRun specular{isEnvironment ? glsl::fewestBeams : 0, quarter, interleaved};
        const std::vector<SoftVisibility> results =
            softVisibilities(*m_rays, points, light, m_shading, diffuse, specular);
        for (std::size_t i = 0; i < places.size(); ++i)
            values[places[i]] = results[i];
    }
}

glm::uvec4 ShadowLattices::filteredNode(glm::ivec2 place, const PixelRect& whole,
                                        std::span<const SoftVisibility> values)
{
    const std::optional<Hit>& hit = nodeAt(place).hit;
    if (!hit)
        return glm::uvec4(0);
    SoftVisibility sum;
    float total = 0;
    const PixelRect around = PixelRect{place - 1, place + 2}.intersected(whole);
    for (int y = around.min.y; y < around.max.y; ++y) {
        for (int x = around.min.x; x < around.max.x; ++x) {
            const std::optional<Hit>& other = nodeAt({x, y}).hit;
            if (!other || !liesInSamePlane(*hit, *other, 0.7f))
                continue;
            const auto weight = float((x == place.x ? 2 : 1) * (y == place.y ? 2 : 1));
            sum.diffuse += weight * values[indexIn(whole, {x, y})].diffuse;
            sum.specular += weight * values[indexIn(whole, {x, y})].specular;
            total += weight;
        }
    }
    // The distance is measured along the rounded normal, as the shader will measure it.
    const glm::uvec3 normal(hit->normal * 511.0f + 511.5f);
    const float distance = glm::dot(glm::vec3(normal) / 511.0f - 1.0f, hit->position - m_grid.view().eye);
    return {normal.x | normal.y << 10 | normal.z << 20, std::bit_cast<std::uint32_t>(distance),
            packedRoots(sum.diffuse / total), packedRoots(sum.specular / total)};
}

ShadowLattice ShadowLattices::trace(const LightShape& light)
{
    isReady(QDeadlineTimer::Forever);
    m_nodes.resize(std::size_t(m_size.x) * m_size.y);
    Footprint footprint;
    m_grid.cull(light, footprint);
    PixelRect pixels;
    for (const Square& square : footprint.squares)
        pixels.add(square.rect());
    ShadowLattice lattice{
        PixelRect{pixels.min / m_spacing, (pixels.max - 1) / m_spacing + 2}.intersected({{0, 0}, m_size}),
        m_spacing,
        {}};
    const PixelRect& rect = lattice.rect;

    std::vector<SoftVisibility> values(std::size_t(rect.size().x) * rect.size().y);
    const glm::ivec2 blocks = (rect.size() + blockWidth - 1) / blockWidth;
    inParallel(std::size_t(blocks.x) * blocks.y, ignoreProgress, [&](std::size_t index) {
        const glm::ivec2 corner = rect.min + blockWidth * glm::ivec2(index % blocks.x, index / blocks.x);
        traceBlock(light, PixelRect{corner, corner + blockWidth}.intersected(rect), rect, values);
    });
    lattice.nodes.reserve(values.size());
    for (int y = rect.min.y; y < rect.max.y; ++y)
        for (int x = rect.min.x; x < rect.max.x; ++x)
            lattice.nodes.push_back(filteredNode({x, y}, rect, values));
    return lattice;
}

bool LatticeTexture::hasRoomFor(const ShadowLattice& lattice, int maxHeight) const
{
    return m_nodes.empty() || rowsFor(m_nodes.size() + lattice.nodes.size()) <= std::size_t(std::min(maxHeight, 2048));
}

void LatticeTexture::add(const ShadowLattice& lattice, LightRecord& record)
{
    record[glsl::recordLattice] = {rowsFor(m_nodes.size()), lattice.rect.min, lattice.rect.size().x};
    record[glsl::recordShadowUp].w = float(lattice.spacing);
    m_nodes.insert(m_nodes.end(), lattice.nodes.begin(), lattice.nodes.end());
    m_nodes.resize(rowsFor(m_nodes.size()) * glsl::visibilityTextureWidth, glm::uvec4(0));
}

void LatticeTexture::upload()
{
    if (m_nodes.empty())
        return;
    glBindTexture(GL_TEXTURE_2D, m_texture.emplace().id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, glsl::visibilityTextureWidth, GLsizei(rowsFor(m_nodes.size())), 0,
                 GL_RGBA_INTEGER, GL_UNSIGNED_INT, m_nodes.data());
    gl::useNearestTexel();
    m_nodes.clear();
}

void LatticeTexture::setUniforms(gl::Program& program) const
{
    if (m_texture)
        program.set("latticeNodes", 16, *m_texture);
}

} // namespace chiaro::render
