#include "viewport/render/forward/traced_shadows.h"

#include <epoxy/gl.h>
#include <glm/gtc/packing.hpp>

namespace chiaro::render {
namespace {

using TilePaths = std::array<std::optional<Segment>, pixelsPerTile>;

glm::ivec2 pixelInTile(int index)
{
    constexpr int side = 4;
    constexpr int packetsPerRow = glsl::tileSize / side;
    static_assert(side * side == RayScene::packetSize);
    const int packet = index / RayScene::packetSize;
    const int lane = index % RayScene::packetSize;
    return side * glm::ivec2(packet % packetsPerRow, packet / packetsPerRow) + glm::ivec2(lane % side, lane / side);
}

/// The piece of a pixel's camera ray around a value of the depth buffer. `margin` is a fraction of the distance.
Segment cameraRayAround(const View& view, glm::vec2 pixel, float bufferValue, float margin)
{
    const float depth = view.depthAt(bufferValue);
    const glm::vec3 start = view.offsetAt(pixel, 0);
    const glm::vec3 way = view.isOrthographic ? -depth * view.basis[2] : view.offsetAt(pixel, depth);
    const float distance = glm::length(way);
    constexpr float bufferRounding = 4e-7f;
    const float slack =
        margin * distance + (depth - view.depthAt(bufferValue - bufferRounding)) + 5e-7f * glm::length(view.eye);
    return {{view.eye + start, view.isOrthographic ? -view.basis[2] : way / distance},
            distance + slack,
            std::max(distance - slack, 0.0f)};
}

} // namespace

DepthImage::DepthImage(const PixelRect& rect) : m_rect(rect), m_values(std::size_t(rect.size().x) * rect.size().y)
{
    glReadPixels(rect.min.x, rect.min.y, rect.size().x, rect.size().y, GL_DEPTH_COMPONENT, GL_FLOAT, m_values.data());
}

TileShadowTracer::TileShadowTracer(const RayScene& rays, const View& view, const DepthImage& depths, glm::ivec2 corner)
    : m_rays(rays)
{
    // The narrowest margin keeps close surfaces apart. The wider ones are for surfaces that are seen almost edge on. A
    // pixel that still finds nothing lies on the very edge of a silhouette, and takes no direct light of its own.
    for (const float margin : {1e-4f, 3e-3f, 0.1f}) {
        TilePaths paths;
        bool isDone = true;
        for (int index = 0; index < pixelsPerTile; ++index) {
            const glm::ivec2 pixel = corner + pixelInTile(index);
            if (const float value = m_hits[index] ? 1 : depths.at(pixel); value < 1) {
                paths[index] = cameraRayAround(view, glm::vec2(pixel) + 0.5f, value, margin);
                isDone = false;
            }
        }
        if (isDone)
            break;
        std::array<std::optional<Hit>, pixelsPerTile> found;
        rays.firstTriangles(paths, found);
        for (int index = 0; index < pixelsPerTile; ++index)
            if (const std::optional<Hit>& hit = found[index])
                m_origins[index].emplace(rays, m_hits[index].emplace(*hit));
    }
}

TileShadowTracer::Result TileShadowTracer::trace(const LightShape& light, VisibilityBlock& block)
{
    TilePaths paths;
    int reached = 0;
    for (int index = 0; index < pixelsPerTile; ++index) {
        std::optional<ShadowRays>& origin = m_origins[index];
        if (origin && light.incidenceAt(origin->position()).strength > 0) {
            paths[index] = origin->to(light);
            ++reached;
        }
    }
    std::array<glm::vec3, pixelsPerTile> visibility{};
    m_rays.transmittances(paths, visibility);
    if (std::ranges::count(visibility, glm::vec3(0)) == pixelsPerTile)
        return Result::Dark;
    if (std::ranges::count(visibility, glm::vec3(1)) == reached)
        return Result::Lit;
    for (int index = 0; index < pixelsPerTile; ++index) {
        const glm::ivec2 pixel = pixelInTile(index);
        block[pixel.y * glsl::tileSize + pixel.x] = glm::packUnorm3x10_1x2({visibility[index], 1});
    }
    return Result::Mixed;
}

} // namespace chiaro::render
