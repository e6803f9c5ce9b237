#include "viewport/render/traced/tile_shadow.h"

#include "model/base/color_measures.h"
#include "model/trace/openings.h"

#include <algorithm>

namespace chiaro::render {
namespace {

/// A rectangle of a tile's pixels. Its corners, `min` and `max` among them, are nodes: pixels that trace all samples.
struct Cell {
    glm::ivec2 min;
    glm::ivec2 max;

    int corner(int index) const
    {
        return TileSurfaces::indexOf({index & 1 ? max.x : min.x, index & 2 ? max.y : min.y});
    }
};

std::vector<Cell> coarsestCells()
{
    constexpr int step = (glsl::tileSize - 1) / 3;
    std::vector<Cell> cells;
    for (int y = 0; y + step < glsl::tileSize; y += step)
        for (int x = 0; x + step < glsl::tileSize; x += step)
            cells.push_back({{x, y}, {x + step, y + step}});
    return cells;
}

bool liesOnSameSurface(const Hit& a, const Hit& b)
{
    return a.instance == b.instance && liesInSamePlane(a, b, 0.9f);
}

class SoftShadowTracer {
public:
    SoftShadowTracer(TileSurfaces& tile, const LightShape& light, int shading, int sampleSet)
        : m_tile(tile), m_light(light), m_shading(shading), m_specular{usualCount, sampleSet, glsl::sampleSets},
          m_diffuse(m_specular)
    {
    }

    TileShadow trace(std::span<VisibilityBlock, 2> blocks)
    {
        for (int index = 0; index < pixelsPerTile; ++index) {
            const ShadowPoint* point = m_tile.pointAt(index);
            m_isDone[index] = !point || !m_light.shinesOn(m_tile.rays().instanceOf(point->rays.hit()).number);
        }
        m_isEmpty = m_isDone;
        if (m_isDone.all())
            return TileShadow::Dark;

        std::vector<Cell> cells = coarsestCells();
        chooseCounts(cells);
        traceScouts();
        while (!cells.empty()) {
            traceCorners(cells);
            for (const Cell& cell : cells)
                interpolate(cell);
            cells = unfinishedPartsOf(cells);
        }
        return pack(blocks);
    }

private:
    static constexpr int usualCount = 4 * glsl::fewestBeams;

    bool isEnvironment() const { return m_light.form() == glsl::formEnvironment; }

    /// How many samples of the diffuse term a node takes, or would take if all were as dense as the densest.
    int diffuseRays() const
    {
        const SampleRun* run = std::get_if<SampleRun>(&m_diffuse);
        return run ? run->size() : glsl::mostBeams / glsl::sampleSets;
    }

    /// The corners that are not yet nodes, and have a surface.
    std::vector<int> newCornersOf(const std::vector<Cell>& cells) const
    {
        std::bitset<pixelsPerTile> known = m_isNode | m_isEmpty;
        std::vector<int> corners;
        for (const Cell& cell : cells) {
            for (int corner = 0; corner < 4; ++corner) {
                if (const int index = cell.corner(corner); !known[index]) {
                    known[index] = true;
                    corners.push_back(index);
                }
            }
        }
        return corners;
    }

    std::vector<ShadowPoint*> pointsAt(const std::vector<int>& pixels)
    {
        std::vector<ShadowPoint*> points(pixels.size());
        std::ranges::transform(pixels, points.begin(),
                               [this](int index) { return m_tile.shadedPointAt(index, m_shading); });
        return points;
    }

    int firstSurface() const
    {
        int index = 0;
        while (m_isEmpty[index])
            ++index;
        return index;
    }

    void chooseCounts(const std::vector<Cell>& cells)
    {
        const Emitter& emitter = *m_light.emitter;
        if (!isEnvironment()) {
            // A small light has narrow penumbras, which need fewer steps.
            const glm::vec3& position = m_tile.pointAt(firstSurface())->rays.position();
            const float size = glsl::apparentSize(emitter, glsl::apertureOf(m_light, emitter, position));
            m_specular.count = usualCount / (size < 0.03f ? 4 : size < 0.1f ? 2 : 1);
            m_diffuse = m_specular;
            return;
        }
        // Light that comes through a window is found by few samples, so it needs more. Another set makes the decision,
        // or a set that found the window by luck would be kept for that very reason, and be too bright.
        const int set = m_specular.first;
        const SampleRun pilot{usualCount, (set + glsl::sampleSets / 2) % glsl::sampleSets, glsl::sampleSets};
        const std::vector<ShadowPoint*> points = pointsAt(newCornersOf(cells));
        float openness = points.empty() ? 1 : 0;
        for (const SoftVisibility& visibility : softVisibilities(m_tile.rays(), points, m_light, m_shading, pilot, {}))
            openness += std::min(visibility.openness, 0.5f) / float(points.size());
        if (openness < 0.22f) {
            const bool alike =
                points.size() == RayScene::packetSize && std::ranges::all_of(points, [&](const ShadowPoint* point) {
                    return liesInSamePlane(point->rays.hit(), points.front()->rays.hit(), 0.9f);
                });
            m_diffuse = samplesThroughOpenings(m_tile.rays(), points, alike, m_light, set);
        } else if (openness < 0.38f) {
            m_diffuse = SampleRun{4 * usualCount, set, glsl::sampleSets};
        }
    }

    /// Traces one sample from every pixel, to find the thin shadows that pass between the nodes.
    void traceScouts()
    {
        const Emitter& emitter = *m_light.emitter;
        const auto sampleFrom = [&](const ShadowPoint& point, int index) {
            return glsl::nthSample(m_light, emitter, glsl::apertureOf(m_light, emitter, point.rays.position()),
                                   m_specular.count, index);
        };
        const ShadowPoint& first = *m_tile.pointAt(firstSurface());
        glsl::LightSample scout = sampleFrom(first, m_specular.first + m_specular.count / 2);
        for (int index = m_specular.first; isEnvironment() && index < m_specular.count; index += m_specular.stride)
            if (const glsl::LightSample beam = sampleFrom(first, index); beam.span < scout.span)
                scout = beam;
        const glm::vec3 target = first.rays.position() + scout.l * scout.reach;

        TilePaths paths;
        for (int index = 0; index < pixelsPerTile; ++index) {
            if (m_isEmpty[index])
                continue;
            ShadowRays& rays = m_tile.pointAt(index)->rays;
            if (!m_light.isDistant()) {
                scout.reach = std::max(glm::distance(target, rays.position()), 1e-12f);
                scout.l = (target - rays.position()) / scout.reach;
            }
            paths[index] = rays.to(scout);
        }
        m_tile.rays().transmittances(paths, m_scouts);
    }

    void traceCorners(const std::vector<Cell>& cells)
    {
        const std::vector<int> corners = newCornersOf(cells);
        const std::vector<SoftVisibility> results =
            softVisibilities(m_tile.rays(), pointsAt(corners), m_light, m_shading, m_diffuse, m_specular);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            m_values[corners[i]] = results[i];
            m_isNode[corners[i]] = m_isDone[corners[i]] = true;
        }
    }

    /// Whether the nodes differ by no more than a ray or two, or by a small part of their light.
    bool agree(std::span<const int> nodes) const
    {
        Bounds diffuse;
        Bounds specular;
        float gloss = 0;
        float matte = 0;
        for (const int node : nodes) {
            diffuse.add(m_values[node].diffuse);
            specular.add(m_values[node].specular);
            gloss = std::max(gloss, m_values[node].glossShare);
            matte = std::max(matte, 1 - m_values[node].glossShare);
        }
        // Half of an environment's samples are below the horizon.
        const float rays = isEnvironment() ? 3 : 1.5f;
        const auto excess = [rays](const Bounds& range, int count) {
            return maxComponent(range.max - range.min) - std::min(rays / float(count), 0.1f) -
                   0.12f * maxComponent(range.max);
        };
        return matte * excess(diffuse, diffuseRays()) + gloss * excess(specular, m_specular.size()) <= 0;
    }

    bool scoutsMatch(int a, int b) const { return maxComponent(glm::abs(m_scouts[a] - m_scouts[b])) < 0.1f; }

    /// Finishes those of the cell's pixels that its corners can speak for.
    void interpolate(const Cell& cell)
    {
        std::array<int, 4> corners{};
        for (int corner = 0; corner < 4; ++corner)
            corners[corner] = cell.corner(corner);
        // Where all corners are wholly lit or wholly dark, it does not matter what surface they lie on.
        const SoftVisibility& first = m_values[corners[0]];
        const bool isUniform = (first.diffuse == glm::vec3(0) || first.diffuse == glm::vec3(1)) &&
                               std::ranges::all_of(corners, [&](int node) {
                                   return m_isNode[node] && m_values[node].diffuse == first.diffuse &&
                                          m_values[node].specular == first.diffuse;
                               });
        // Indoors, where nodes take many rays, a pixel beside an edge makes do with the corners on its own side. In the
        // open that would carry light into the shadows under things.
        const bool isIndoors = isEnvironment() && std::ranges::all_of(corners, [this](int node) {
                                   return m_values[node].openness < 0.1f;
                               });
        const float leastWeight = isIndoors && diffuseRays() > m_specular.size() ? 0.03f : 0.999f;
        std::array<std::optional<bool>, 16> agreements;

        const glm::vec2 perPixel = 1.0f / glm::vec2(glm::max(cell.max - cell.min, 1));
        for (int y = cell.min.y; y <= cell.max.y; ++y) {
            for (int x = cell.min.x; x <= cell.max.x; ++x) {
                const int index = TileSurfaces::indexOf({x, y});
                if (m_isDone[index])
                    continue;
                if (isUniform && scoutsMatch(index, corners[0])) {
                    m_values[index] = first;
                    m_isDone[index] = true;
                    continue;
                }
                const glm::vec2 along = glm::vec2(glm::ivec2(x, y) - cell.min) * perPixel;
                SoftVisibility sum;
                std::array<int, 4> used{};
                std::size_t usedCount = 0;
                unsigned mask = 0;
                float total = 0;
                bool isScouted = false;
                for (int corner = 0; corner < 4; ++corner) {
                    const int node = corners[corner];
                    if (!m_isNode[node] ||
                        !liesOnSameSurface(m_tile.pointAt(index)->rays.hit(), m_tile.pointAt(node)->rays.hit()))
                        continue;
                    const float weight = (corner & 1 ? along.x : 1 - along.x) * (corner & 2 ? along.y : 1 - along.y);
                    sum.diffuse += weight * m_values[node].diffuse;
                    sum.specular += weight * m_values[node].specular;
                    total += weight;
                    isScouted |= scoutsMatch(index, node);
                    used[usedCount++] = node;
                    mask |= 1U << corner;
                }
                if (total < leastWeight || !isScouted)
                    continue;
                std::optional<bool>& agreement = agreements[mask];
                if (agreement ? *agreement : agreement.emplace(agree(std::span(used).first(usedCount)))) {
                    m_values[index] = {sum.diffuse / total, sum.specular / total};
                    m_isDone[index] = true;
                }
            }
        }
    }

    bool isDone(const Cell& cell) const
    {
        for (int y = cell.min.y; y <= cell.max.y; ++y)
            for (int x = cell.min.x; x <= cell.max.x; ++x)
                if (!m_isDone[TileSurfaces::indexOf({x, y})])
                    return false;
        return true;
    }

    std::vector<Cell> unfinishedPartsOf(const std::vector<Cell>& cells) const
    {
        std::vector<Cell> parts;
        for (const Cell& cell : cells) {
            const glm::ivec2 middle = (cell.min + cell.max + 1) / 2;
            for (int quarter = 0; quarter < 4; ++quarter) {
                const glm::bvec2 isUpper(quarter & 1, quarter & 2);
                const Cell part{glm::mix(cell.min, middle, isUpper), glm::mix(middle, cell.max, isUpper)};
                if (part.min.x < part.max.x && part.min.y < part.max.y && !isDone(part))
                    parts.push_back(part);
            }
        }
        return parts;
    }

    TileShadow pack(std::span<VisibilityBlock, 2> blocks) const
    {
        std::uint32_t any = 0;
        std::uint32_t all = ~0U;
        for (int index = 0; index < pixelsPerTile; ++index) {
            const glm::ivec2 pixel = TileSurfaces::pixelOf(index);
            const std::uint32_t diffuse = blocks[0][pixel.y * glsl::tileSize + pixel.x] =
                packedRoots(m_values[index].diffuse);
            const std::uint32_t specular = blocks[1][pixel.y * glsl::tileSize + pixel.x] =
                packedRoots(m_values[index].specular);
            any |= diffuse | specular;
            all &= m_isEmpty[index] ? all : diffuse & specular;
        }
        return any == 0 ? TileShadow::Dark : all == packedRoots(glm::vec3(1)) ? TileShadow::Lit : TileShadow::Mixed;
    }

    TileSurfaces& m_tile;
    const LightShape& m_light;
    int m_shading;
    SampleRun m_specular;
    DiffuseSamples m_diffuse;
    std::bitset<pixelsPerTile> m_isEmpty; ///< It has no surface that the light shines on.
    std::bitset<pixelsPerTile> m_isNode;
    std::bitset<pixelsPerTile> m_isDone;
    std::array<glm::vec3, pixelsPerTile> m_scouts{};
    std::array<SoftVisibility, pixelsPerTile> m_values;
};

} // namespace

TileShadow traceSoftShadow(TileSurfaces& tile, const LightShape& light, int shading, int sampleSet,
                           std::span<VisibilityBlock, 2> blocks)
{
    return SoftShadowTracer(tile, light, shading, sampleSet).trace(blocks);
}

} // namespace chiaro::render
