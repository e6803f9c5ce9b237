#include "viewport/tools/overlay_shape.h"

#include <QLineF>
#include <glm/gtc/constants.hpp>

#include <array>

namespace chiaro {
namespace {

/// Inward-facing planes, relative to the eye, that enclose a little more than the picture.
std::array<glm::vec4, 5> pictureSides(const Projector& view)
{
    const Camera& camera = view.camera();
    const glm::vec2 extent = 1.1f * halfExtent(camera, view.aspect());
    const auto side = [&](glm::vec2 inwards) {
        const float half = glm::dot(glm::abs(inwards), extent);
        return camera.projection == Projection::Orthographic
                   ? glm::vec4(view.basis() * glm::vec3(inwards, 0), half * targetDistance(camera))
                   : glm::vec4(view.basis() * glm::vec3(inwards, -half), 0);
    };
    return {
        side({1, 0}), side({-1, 0}), side({0, 1}), side({0, -1}), {view.forward(), -1e-5f * targetDistance(camera)}};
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
        for (const glm::vec4& side : sides) {
            const float from = glm::dot(glm::vec4(points[i - 1] - view.camera().position, 1), side);
            const float to = glm::dot(glm::vec4(points[i] - view.camera().position, 1), side);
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

OverlayShape discShape(QPointF center, double radius, ShapeStyle style, ColorRole colorRole)
{
    OverlayShape disc{{}, style, colorRole};
    for (int degrees = 0; degrees <= 360; degrees += radius > 20 ? 5 : 15)
        disc.points.append(center + QLineF::fromPolar(radius, degrees).p2());
    return disc;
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
