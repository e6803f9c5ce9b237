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
    return center() + QPointF(seen.x, -seen.y) * (m_focalLength / double(scaleAt(-seen.z)));
}

glm::vec3 Projector::pointAt(QPointF pixel, float depth) const
{
    return m_camera.position + offsetAt(pixel, depth);
}

Ray Projector::rayAt(QPointF pixel) const
{
    if (isOrthographic())
        return {pointAt(pixel, 0), forward()};
    return {m_camera.position, glm::normalize(offsetAt(pixel, 1))};
}

glm::vec3 Projector::offsetAt(QPointF pixel, float depth) const
{
    const QPointF offset = (pixel - center()) * scaleAt(depth) / m_focalLength;
    return m_basis * glm::vec3(offset.x(), -offset.y(), -depth);
}

} // namespace chiaro
