#include "viewport/tools/environment_dial.h"

#include "model/scene/property.h"

#include <QLineF>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace chiaro {
namespace {

constexpr double dialInset = EnvironmentDial::radius + 20;

/// The camera's level right axis gives a heading even when it looks straight down.
double headingOf(const Projector& view)
{
    const glm::vec3 right = lookBasis(view.forward())[0];
    return glm::degrees(std::atan2(-right.z, right.x));
}

} // namespace

EnvironmentDial::EnvironmentDial(const Projector& view, int slot)
    : m_center(view.size().width() - dialInset, view.size().height() - dialInset * (slot + 1)),
      m_heading(headingOf(view)), m_halfField(glm::degrees(std::atan(halfExtent(view.camera(), view.aspect()).x)))
{
}

EnvironmentDial::EnvironmentDial(const Projector& view, const std::vector<Light>& lights, int row)
    : EnvironmentDial(view, int(std::count_if(lights.begin(), lights.begin() + row, isEnvironment)))
{
}

QPointF EnvironmentDial::pixelOf(float rotation) const
{
    return m_center + QLineF::fromPolar(radius, 90 + rotation - m_heading).p2();
}

float EnvironmentDial::rotationAt(QPointF pixel) const
{
    return float(QLineF(m_center, pixel).angle() - 90 + m_heading);
}

void EnvironmentDial::addGuide(OverlayShapes& shapes, float rotation) const
{
    OverlayShape wedge{QPolygonF({m_center}), ShapeStyle::Translucent};
    for (int step = -6; step <= 6; ++step)
        wedge.points.append(pixelOf(float(m_heading + m_halfField * step / 6)));
    shapes.push_back(wedge);
    shapes.push_back(discShape(m_center, radius, ShapeStyle::Guide));
    shapes.push_back({QPolygonF({m_center, pixelOf(rotation)})});
}

bool hasRotation(const Light& light)
{
    return findProperty<Light>(u"rotation")->appliesTo(light);
}

} // namespace chiaro
