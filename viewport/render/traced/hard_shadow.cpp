#include "viewport/render/traced/tile_shadow.h"

#include <glm/gtc/packing.hpp>

#include <algorithm>

namespace chiaro::render {

TileShadow traceHardShadow(TileSurfaces& tile, const LightShape& light, VisibilityBlock& block)
{
    TilePaths paths;
    int reached = 0;
    for (int index = 0; index < pixelsPerTile; ++index) {
        ShadowPoint* point = tile.pointAt(index);
        if (point && light.incidenceAt(point->rays.position()).strength > 0) {
            paths[index] = point->rays.to(light);
            ++reached;
        }
    }
    std::array<glm::vec3, pixelsPerTile> visibility{};
    tile.rays().transmittances(paths, visibility);
    if (std::ranges::count(visibility, glm::vec3(0)) == pixelsPerTile)
        return TileShadow::Dark;
    if (std::ranges::count(visibility, glm::vec3(1)) == reached)
        return TileShadow::Lit;
    for (int index = 0; index < pixelsPerTile; ++index) {
        const glm::ivec2 pixel = TileSurfaces::pixelOf(index);
        block[pixel.y * glsl::tileSize + pixel.x] = glm::packUnorm3x10_1x2({visibility[index], 1});
    }
    return TileShadow::Mixed;
}

} // namespace chiaro::render
