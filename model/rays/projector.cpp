#include "model/rays/projector.h"

namespace chiaro {

Projector::Projector(const Camera& camera, QSizeF size)
    : m_camera(camera), m_size(size.expandedTo({1, 1})), m_basis(lookBasis(camera)),
      m_focalLength(float(m_size.height()) / 2 / halfExtent(camera, 1).y)
{
}

std::optional<QPointF> Projector::pixelOf(const glm::vec3& point) const
{
    const glm::vec3 seen = (point - m_camera.position) * m_basis;
    if (seen.z >= 0)
        return std::nullopt;
    return center() + QPointF(seen.x, -seen.y) * (m_focalLength / -double(seen.z));
}

glm::vec3 Projector::pointAt(QPointF pixel, float depth) const
{
    return m_camera.position + depth * offsetAtUnitDepth(pixel);
}

Ray Projector::rayAt(QPointF pixel) const
{
    return {m_camera.position, glm::normalize(offsetAtUnitDepth(pixel))};
}

glm::vec3 Projector::offsetAtUnitDepth(QPointF pixel) const
{
    const QPointF offset = (pixel - center()) / m_focalLength;
    return m_basis * glm::vec3(offset.x(), -offset.y(), -1);
}

} // namespace chiaro
