#include "model/io/import/light_camera_importer.h"

#include "model/base/messages.h"
#include "model/lights/light_pose.h"
#include "model/scene/property.h"

#include <glm/glm.hpp>

namespace chiaro {
namespace {

/// Zeroes the tiny components, such as 4e-8, that rotations in floats leave where a zero belongs.
glm::vec3 withoutRoundingNoise(const glm::dvec3& vector)
{
    return glm::mix(vector, glm::dvec3(0), glm::lessThan(glm::abs(vector), glm::dvec3(5e-7 * glm::length(vector))));
}

/// A node that is scaled to nothing has no direction.
glm::dvec3 unitDirection(const Pose& pose)
{
    return glm::length(pose.direction) > 0 ? glm::normalize(pose.direction) : Pose().direction;
}

float allowedFov(float fov)
{
    const Interval limits = findProperty<Camera>(u"fov")->limits;
    return std::clamp(fov, limits.min, limits.max);
}

Camera cameraAt(const QString& name, const Pose& pose, float fov, double focusDistance)
{
    Camera camera;
    camera.name = name;
    camera.position = withoutRoundingNoise(pose.position);
    camera.target = withoutRoundingNoise(pose.position + unitDirection(pose) * focusDistance);
    camera.fov = fov;
    // The roll is measured about the rounded line of sight, which decides what is level when looking straight down.
    if (glm::length(pose.up) > 0)
        camera.roll = rollOf(camera.target - camera.position, glm::normalize(pose.up));
    return camera;
}

template <typename Item>
bool addIfValid(const Item& item, std::vector<Item>& items, QStringList& warnings)
{
    try {
        validate(item);
        items.push_back(item);
        return true;
    } catch (const Error& error) {
        warnings << IoText::tr("\"%1\" is left out: %2").arg(item.name, error.message());
        return false;
    }
}

} // namespace

LightCameraImporter::LightCameraImporter(ImportedModel& imported, const ImportRequest& request)
    : m_imported(imported), m_folder(QFileInfo(request.path).dir()), m_finder(request.path, request.relinks)
{
    Object object;
    object.source.loaded = imported.model;
    m_bounds = worldBounds(object);
}

bool LightCameraImporter::addLight(Light light, const Pose& pose)
{
    light.position = withoutRoundingNoise(pose.position);
    if (hasDirection(light))
        light.direction = withoutRoundingNoise(unitDirection(pose));
    if (glm::length(pose.up) > 0)
        rollTowards(light, glm::normalize(pose.up));
    light.outerAngle = std::clamp(light.outerAngle, 0.0f, 90.0f);
    light.innerAngle = std::clamp(light.innerAngle, 0.0f, light.outerAngle);
    return addIfValid(light, m_imported.lights, m_imported.warnings);
}

bool LightCameraImporter::addCamera(const QString& name, const Pose& pose, float fov)
{
    return addIfValid(cameraAt(name, pose, allowedFov(fov), focusDistance(pose)), m_imported.cameras,
                      m_imported.warnings);
}

bool LightCameraImporter::addOrthographicCamera(const QString& name, const Pose& pose, double halfHeight)
{
    // The field of view and the target's distance give the height together. If the first is limited, the second yields.
    const float fov = allowedFov(float(glm::degrees(2 * std::atan(std::abs(halfHeight) / focusDistance(pose)))));
    Camera camera = cameraAt(name, pose, fov, std::abs(halfHeight) / std::tan(glm::radians(double(fov)) / 2));
    camera.projection = Projection::Orthographic;
    return addIfValid(camera, m_imported.cameras, m_imported.warnings);
}

QString LightCameraImporter::findFile(const QString& reference)
{
    const QString found = m_finder.find(reference);
    return QDir::cleanPath(found.isEmpty() ? m_folder.filePath(QString(reference).replace('\\', '/')) : found);
}

/// The distance along the view direction to the model's centre, which is a good point to orbit.
double LightCameraImporter::focusDistance(const Pose& pose) const
{
    if (m_bounds.isEmpty() || m_bounds.radius() == 0)
        return 1;
    return std::max(glm::dot(glm::dvec3(m_bounds.center()) - pose.position, unitDirection(pose)),
                    0.25 * m_bounds.radius());
}

} // namespace chiaro
