#include "viewport/render/shadows/shadow_map.h"

#include "viewport/render/geometry/scene_geometry.h"
#include "viewport/render/shadows/shadow_fit.h"

#include <QHashFunctions>
#include <glm/gtc/matrix_transform.hpp>

namespace chiaro::render {

ShadowMap::ShadowMap(const FrameLight& light, int index)
    : origin(light.shape.position), axis(light.shadow.axis), reach(light.shape.range),
      face(light.shape.isSun() ? cascade : index), window(light.shadow.windows.at(light.shape.isSun() ? index : 0))
{
}

float ShadowMap::texelDensity() const
{
    return (0.5f * float(window.texels) - glsl::shadowBorder) / window.halfWidth;
}

std::size_t qHash(const ShadowMap& map)
{
    return qHashMulti(0, map.origin.x, map.origin.y, map.origin.z, map.axis.x, map.axis.z, map.face, map.window.texels);
}

ShadowDepth::ShadowDepth(const ShadowMap& map, const SceneGeometry& geometry)
{
    if (map.face == ShadowMap::cascade) {
        const float radius = 1.01f * geometry.bounds().radius() + 1e-6f;
        start = glm::dot(geometry.bounds().center(), map.axis) - radius;
        scale = 0.5f / radius;
        return;
    }
    // Depth is more precise the farther out the near plane is. A cube face's corner is 1.73 times as far as its centre.
    const float farthest = std::isinf(map.reach) ? geometry.farthestFrom(map.origin) : map.reach;
    const float nearest = geometry.nearestTo(map.origin, farthest);
    start = std::max(0.4f * nearest, std::min(farthest / 8192, 0.1f));
    // A surface that the light lies on is seen edge on. If it were clamped, rounding would make it cover half a face or
    // none.
    clamped = 0.4f * nearest < start && nearest > start / 256;
}

glm::dmat4 worldToClip(const ShadowMap& map, const ShadowDepth& depth)
{
    const glm::dmat4 axes = glm::dmat4(glm::transpose(shadowAxes(map.axis)));
    const double zoom = map.texelDensity() / (0.5 * map.window.texels);
    glm::dmat4 rows(0);
    if (map.face == ShadowMap::cascade) {
        rows[0] = zoom * glm::dvec4(1, 0, 0, -map.window.center.x);
        rows[1] = zoom * glm::dvec4(0, 1, 0, -map.window.center.y);
        rows[2] = {0, 0, 2.0 * depth.scale, -2.0 * depth.scale * depth.start - 1};
        rows[3].w = 1;
    } else {
        const int along = map.face % 3;
        rows[0][(along + 1) % 3] = zoom;
        rows[1][(along + 2) % 3] = zoom;
        rows[2][along] = rows[3][along] = map.face < 3 ? 1 : -1;
        rows[2].w = -2.0 * depth.start;
    }
    return glm::translate(glm::transpose(rows) * axes, -glm::dvec3(map.origin));
}

} // namespace chiaro::render
