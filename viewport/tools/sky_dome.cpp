#include "viewport/tools/sky_dome.h"

#include "model/lights/sun_angles.h"

#include <QLineF>
#include <glm/gtc/constants.hpp>
#include <glm/trigonometric.hpp>

namespace chiaro {

SkyDome::SkyDome(const Projector& view)
    : m_basis(view.basis()), m_center(view.center()),
      m_radius(0.42f * float(std::min(view.size().width(), view.size().height())))
{
}

QPointF SkyDome::pixelOf(const glm::vec3& direction) const
{
    return pixelOfOffset(lookBasis(direction)[2]);
}

glm::vec3 SkyDome::directionAt(QPointF pixel, const glm::vec3& start) const
{
    const glm::vec2 offset = glm::vec2(pixel.x() - m_center.x(), m_center.y() - pixel.y()) / m_radius;
    const float reach = glm::length(offset);
    const float fromPole =
        reach <= 1 ? std::asin(reach) : std::min(glm::half_pi<float>() + 2 * (reach - 1), glm::pi<float>());
    const glm::vec2 across = reach > 0 ? offset / reach * std::sin(fromPole) : offset;
    const float pole = glm::dot(start, m_basis[2]) <= 0 ? 1 : -1;
    return -(m_basis * glm::vec3(across, pole * std::cos(fromPole)));
}

void SkyDome::addGuide(OverlayShapes& shapes, const glm::vec3& direction) const
{
    OverlayShape horizon{{}, ShapeStyle::Faint};
    for (const glm::vec3& point : circlePoints({}, {0, 1, 0}, 1))
        horizon.points.append(pixelOfOffset(point));
    shapes.push_back(horizon);

    constexpr int segments = 24;
    const SunAngles angles = sunAngles(direction);
    OverlayShape height{QPolygonF({m_center}), ShapeStyle::Faint};
    for (int i = 0; i <= segments; ++i)
        height.points.append(pixelOf(directionOf({angles.azimuth, angles.elevation * float(i) / segments})));
    shapes.push_back(height);

    const QLineF shaft(m_center, pixelOf(direction));
    if (shaft.length() < 24)
        return;
    const auto barb = [&](double turn) { return m_center + QLineF::fromPolar(11, shaft.angle() + turn).p2(); };
    shapes.push_back({QPolygonF({shaft.p1(), shaft.p2()})});
    shapes.push_back({QPolygonF({m_center, barb(20), barb(-20)}), ShapeStyle::Solid});
}

void SkyDome::addDisc(OverlayShapes& shapes, const glm::vec3& direction, float diameter) const
{
    if (diameter == 0)
        return;
    const glm::vec3 toSun = lookBasis(direction)[2];
    const float angle = glm::radians(diameter / 2);
    OverlayShape disc{{}, ShapeStyle::Translucent};
    for (const glm::vec3& point : circlePoints(std::cos(angle) * toSun, toSun, std::sin(angle)))
        disc.points.append(pixelOfOffset(point));
    shapes.push_back(disc);
}

QPointF SkyDome::pixelOfOffset(const glm::vec3& offset) const
{
    const glm::vec3 seen = offset * m_basis;
    return m_center + m_radius * QPointF(seen.x, -seen.y);
}

} // namespace chiaro
