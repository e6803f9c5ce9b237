#include "viewport/tools/overlay_shape.h"

#include <glm/gtc/constants.hpp>

#include <array>

namespace chiaro {
namespace {

/// Inward normals of four planes through the eye that enclose a little more than the picture.
std::array<glm::vec3, 4> pictureSides(const Projector& view)
{
    const glm::vec2 extent = 1.1f * halfExtent(view.camera(), view.aspect());
    const glm::mat3& basis = view.basis();
    return {basis * glm::vec3(1, 0, -extent.x), basis * glm::vec3(-1, 0, -extent.x), basis * glm::vec3(0, 1, -extent.y),
            basis * glm::vec3(0, -1, -extent.y)};
}

} // namespace

void addLine(OverlayShapes& shapes, const Projector& view, std::span<const glm::vec3> points, ShapeStyle style,
             ColorRole colorRole)
{
    const auto sides = pictureSides(view);
    bool continues = false;
    for (std::size_t i = 1; i < points.size(); ++i) {
        float enter = 0;
        float leave = 1;
        for (const glm::vec3& side : sides) {
            const float from = glm::dot(points[i - 1] - view.camera().position, side);
            const float to = glm::dot(points[i] - view.camera().position, side);
            if (from < 0)
                enter = std::max(enter, to < 0 ? 1 : from / (from - to));
            else if (to < 0)
                leave = std::min(leave, from / (from - to));
        }
        const auto start = view.pixelOf(glm::mix(points[i - 1], points[i], enter));
        const auto end = view.pixelOf(glm::mix(points[i - 1], points[i], leave));
        if (enter >= leave || !start || !end) {
            continues = false;
            continue;
        }
        if (!continues)
            shapes.push_back({QPolygonF({*start}), style, colorRole});
        shapes.back().points.append(*end);
        continues = leave == 1;
    }
}

std::vector<glm::vec3> circlePoints(const glm::vec3& center, const glm::vec3& normal, float radius)
{
    constexpr int segments = 96;
    const glm::mat3 basis = lookBasis(normal);
    std::vector<glm::vec3> points;
    for (int i = 0; i <= segments; ++i) {
        const float angle = glm::two_pi<float>() * float(i) / segments;
        points.push_back(center + radius * (basis * glm::vec3(std::cos(angle), std::sin(angle), 0)));
    }
    return points;
}

} // namespace chiaro
