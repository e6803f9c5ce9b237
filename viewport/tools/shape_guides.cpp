#include "viewport/tools/shape_guides.h"

#include "model/lights/light_pose.h"
#include "model/shading/light_image.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <array>

namespace chiaro {
namespace {

/// A closed loop, which starts at the top right.
std::array<glm::vec3, 5> rectanglePoints(const glm::vec3& center, const glm::mat3& axes, glm::vec2 half)
{
    const auto corner = [&](float x, float y) { return center + axes * glm::vec3(half * glm::vec2(x, y), 0); };
    return {corner(1, 1), corner(-1, 1), corner(-1, -1), corner(1, -1), corner(1, 1)};
}

void addFlatOutline(OverlayShapes& shapes, const Light& light, const Projector& view)
{
    const glm::mat3 axes = axesOf(light);
    const glm::vec2 half = halfSizeOf(light);
    const bool isDisc = light.shape == AreaShape::Disc;
    const auto corners = rectanglePoints(light.position, axes, isDisc ? half * glm::one_over_root_two<float>() : half);
    if (isDisc)
        addLine(shapes, view, circlePoints(light.position, light.direction, half.x), ShapeStyle::Guide);
    else
        addLine(shapes, view, corners, ShapeStyle::Guide);
    const float stroke = std::min(22 * std::abs(view.metresPerPixel(light.position)), std::max(half.x, half.y));
    for (const glm::vec3& corner : std::span(corners).first<4>())
        addLine(shapes, view, std::array{corner, corner - stroke * axes[2]}, ShapeStyle::Guide);
}

void addTubeOutline(OverlayShapes& shapes, const Light& light, const Projector& view)
{
    const Ray axis{light.position, axesOf(light)[0]};
    const glm::vec3 side = light.radius * outlineSide(axis, view);
    for (const float sign : {-1.0f, 1.0f}) {
        addLine(shapes, view, circlePoints(axis.at(sign * light.width / 2), axis.direction, light.radius),
                ShapeStyle::Guide);
        addLine(shapes, view,
                std::array{axis.at(-light.width / 2) + sign * side, axis.at(light.width / 2) + sign * side},
                ShapeStyle::Guide);
    }
}

void addBallOutline(OverlayShapes& shapes, const Light& light, const Projector& view)
{
    const glm::vec3 toEye = view.camera().position - light.position;
    const float sine = light.radius / glm::length(toEye);
    // In perspective, the circle that bounds a ball lies in front of its centre.
    if (view.camera().projection == Projection::Orthographic)
        addLine(shapes, view, circlePoints(light.position, view.forward(), light.radius), ShapeStyle::Guide);
    else if (sine < 1)
        addLine(shapes, view,
                circlePoints(light.position + sine * sine * toEye, toEye, light.radius * std::sqrt(1 - sine * sine)),
                ShapeStyle::Guide);
    addLine(shapes, view, circlePoints(light.position, {0, 1, 0}, light.radius), ShapeStyle::Faint);
}

} // namespace

glm::vec3 outlineSide(const Ray& axis, const Projector& view)
{
    const glm::vec3 side = glm::cross(axis.direction, view.camera().position - axis.origin);
    return glm::length(side) > 1e-6f ? glm::normalize(side) : lookBasis(axis.direction)[0];
}

void addShapeOutline(OverlayShapes& shapes, const Light& light, const Projector& view)
{
    if (halfSizeOf(light) == glm::vec3(0))
        return;
    if (!hasSurface(light))
        addBallOutline(shapes, light, view);
    else if (light.shape == AreaShape::Tube)
        addTubeOutline(shapes, light, view);
    else
        addFlatOutline(shapes, light, view);
}

void addProfileCurves(OverlayShapes& shapes, const Light& light, const Projector& view)
{
    constexpr float peakPixels = 100;
    constexpr int steps = 90;
    const float peak = peakPixels * view.metresPerPixel(light.position);
    if (!hasProfile(light) || !light.profile.loaded || peak <= 0)
        return;
    const LightImage& image = static_cast<const Profile&>(*light.profile.loaded).image;
    const glm::mat3 axes = axesOf(light);
    for (const int axis : {1, 0}) {
        std::vector<glm::vec3> points;
        for (int step = -steps; step <= steps; ++step) {
            const int x = image.width * (step < 0 ? axis + 2 : axis) / 4;
            const int y = std::min(image.height * std::abs(step) / steps, image.height - 1);
            const float angle = glm::pi<float>() * float(step) / steps;
            const float reach = peak * image.texels[std::size_t(y) * image.width + x].g;
            points.push_back(light.position + reach * (std::sin(angle) * axes[axis] - std::cos(angle) * axes[2]));
        }
        addLine(shapes, view, points, axis == 0 ? ShapeStyle::Guide : ShapeStyle::Faint);
    }
}

void addGoboFrame(OverlayShapes& shapes, const glm::vec3& center, const glm::mat3& axes, float halfSide,
                  const Projector& view)
{
    const auto at = [&](float x, float y) { return center + halfSide * (axes * glm::vec3(x, y, 0)); };
    addLine(shapes, view, rectanglePoints(center, axes, glm::vec2(halfSide)), ShapeStyle::Guide);
    addLine(shapes, view, std::array{at(1 - goboPeak, 1), at(0, goboPeak), at(goboPeak - 1, 1)}, ShapeStyle::Guide);
}

} // namespace chiaro
