#include "viewport/render/traced/tile_surfaces.h"

#include "model/trace/surface.h"

#include <epoxy/gl.h>
#include <glm/gtc/packing.hpp>

namespace chiaro::render {
namespace {

constexpr int packetSide = 4;
constexpr int packetsPerRow = glsl::tileSize / packetSide;
static_assert(packetSide * packetSide == RayScene::packetSize);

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

glm::ivec2 TileSurfaces::pixelOf(int index)
{
    const int packet = index / RayScene::packetSize;
    const int lane = index % RayScene::packetSize;
    return packetSide * glm::ivec2(packet % packetsPerRow, packet / packetsPerRow) +
           glm::ivec2(lane % packetSide, lane / packetSide);
}

int TileSurfaces::indexOf(glm::ivec2 pixel)
{
    const glm::ivec2 packet = pixel / packetSide;
    const glm::ivec2 lane = pixel % packetSide;
    return (packet.y * packetsPerRow + packet.x) * RayScene::packetSize + lane.y * packetSide + lane.x;
}

TileSurfaces::TileSurfaces(const RayScene& rays, const View& view, const DepthImage& depths, glm::ivec2 corner)
    : m_rays(rays), m_view(view)
{
    // The narrowest margin keeps close surfaces apart. The wider ones are for surfaces that are seen almost edge on. A
    // pixel that still finds nothing lies on the very edge of a silhouette, and takes no direct light of its own.
    for (const float margin : {1e-4f, 3e-3f, 0.1f}) {
        TilePaths paths;
        bool isDone = true;
        for (int index = 0; index < pixelsPerTile; ++index) {
            const glm::ivec2 pixel = corner + pixelOf(index);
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
                m_points[index].emplace(rays, m_hits[index].emplace(*hit));
    }
}

ShadowPoint* TileSurfaces::shadedPointAt(int index, int shading)
{
    ShadowPoint* point = pointAt(index);
    if (!m_isShaded[index])
        point->surface = surfaceSeenFrom(m_view, m_rays, point->rays.hit(), shading);
    m_isShaded[index] = true;
    return point;
}

glsl::SurfacePoint surfaceSeenFrom(const View& view, const RayScene& rays, const Hit& hit, int shading)
{
    const Ray ray{view.eye, view.isOrthographic ? -view.basis[2] : glm::normalize(hit.position - view.eye)};
    return surfaceAt(rays, hit, ray, shading == glsl::shadingArrival ? ShadingModel::Phong : ShadingModel(shading))
        .point;
}

} // namespace chiaro::render
