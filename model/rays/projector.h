#pragma once

#include "model/rays/ray.h"
#include "model/scene/camera.h"

#include <QPointF>
#include <QSizeF>

namespace chiaro {

/// Maps between the world and a camera's picture. Pixels count from the picture's top left corner.
class Projector {
public:
    Projector(const Camera& camera, QSizeF size);

    const Camera& camera() const { return m_camera; }
    QSizeF size() const { return m_size; }
    QPointF center() const { return {m_size.width() / 2, m_size.height() / 2}; }
    float aspect() const { return float(m_size.width() / m_size.height()); }

    /// The camera's axes, as the columns right, up and back.
    const glm::mat3& basis() const { return m_basis; }
    glm::vec3 forward() const { return -m_basis[2]; }

    /// How far a point is in front of the camera, along its axis.
    float depthOf(const glm::vec3& point) const { return glm::dot(point - m_camera.position, forward()); }
    float metresPerPixel(const glm::vec3& point) const { return scaleAt(depthOf(point)) / m_focalLength; }

    /// Returns nothing for a point that is not in front of the camera.
    std::optional<QPointF> pixelOf(const glm::vec3& point) const;
    glm::vec3 pointAt(QPointF pixel, float depth) const;
    Ray rayAt(QPointF pixel) const;

private:
    bool isOrthographic() const { return m_camera.projection == Projection::Orthographic; }
    /// The depth at which a perspective camera would show things as large as this one shows them at `depth`.
    float scaleAt(float depth) const { return isOrthographic() ? targetDistance(m_camera) : depth; }
    glm::vec3 offsetAt(QPointF pixel, float depth) const;

    Camera m_camera;
    QSizeF m_size;
    glm::mat3 m_basis;
    float m_focalLength; ///< In pixels.
};

} // namespace chiaro
