#pragma once

#include "model/base/color_measures.h"
#include "model/base/messages.h"
#include "model/io/import/light_camera_importer.h"

#include <glm/trigonometric.hpp>

/// What the readers of each format's lights and cameras share.
namespace chiaro {

/// A point light that does not fade and has no ambient term. `emitted` is its colour times its intensity.
inline Light lightEmitting(const QString& name, const glm::vec3& emitted)
{
    Light light;
    light.name = name;
    light.ambient = glm::vec3(0);
    light.constant = 1;
    light.linear = light.quadratic = 0;
    light.intensity = std::max(0.0f, maxComponent(emitted));
    if (light.intensity > 0)
        light.color = glm::max(emitted, 0.0f) / light.intensity;
    return light;
}

/// `size` is in metres.
inline void makeRectangle(Light& light, const glm::dvec2& size)
{
    light.type = LightType::Area;
    light.width = float(size.x);
    light.height = float(size.y);
}

inline void warnOfUnknownKind(const Light& light, LightCameraImporter& importer)
{
    importer.warn(IoText::tr("The light \"%1\" is of another kind and became a point light").arg(light.name));
}

/// The picture's width over its height, for a camera whose file does not say.
constexpr double usualAspect = 16.0 / 9;

/// Both angles are in degrees.
inline float verticalFov(double horizontalFov, double aspect)
{
    return float(glm::degrees(2 * std::atan(std::tan(glm::radians(horizontalFov) / 2) / aspect)));
}

/// Tips the top of a camera to its left by an angle in degrees. A level camera is taken to have its top towards +Y.
inline Pose rolled(Pose pose, double degrees)
{
    if (degrees == 0)
        return pose;
    const glm::dvec3 forward = glm::normalize(pose.direction);
    const glm::dvec3 right = pose.up == glm::dvec3(0) ? glm::dvec3(lookBasis(glm::vec3(forward))[0])
                                                      : glm::normalize(glm::cross(forward, pose.up));
    pose.up = std::cos(glm::radians(degrees)) * glm::cross(right, forward) - std::sin(glm::radians(degrees)) * right;
    return pose;
}

} // namespace chiaro
