#pragma once

#include "model/io/import/imported_model.h"

namespace chiaro {

/// The position and direction of a light or a camera, in metres with Y up.
struct Pose {
    glm::dvec3 position{0};
    glm::dvec3 direction{0, 0, -1}; ///< It need not be normalised.
    glm::dvec3 up{0};               ///< Where the top of a camera points. If it is zero, the camera is level.

    Pose transformed(const glm::dmat4& transform) const
    {
        return {transform * glm::dvec4(position, 1), transform * glm::dvec4(direction, 0),
                transform * glm::dvec4(up, 0)};
    }
};

/// Adds a file's lights and cameras to an imported model. One with impossible values is left out, with a warning.
class LightCameraImporter {
public:
    /// `imported` must already have its geometry.
    explicit LightCameraImporter(ImportedModel& imported);

    /// These three return whether the item was added.
    bool addLight(Light light, const Pose& pose);
    /// `fov` is vertical, in degrees.
    bool addCamera(const QString& name, const Pose& pose, float fov);
    /// `halfHeight` is half the height of the picture, in metres.
    bool addOrthographicCamera(const QString& name, const Pose& pose, double halfHeight);
    void warn(const QString& warning) { m_imported.warnings << warning; }

private:
    double focusDistance(const Pose& pose) const;

    ImportedModel& m_imported;
    Bounds m_bounds;
};

} // namespace chiaro
