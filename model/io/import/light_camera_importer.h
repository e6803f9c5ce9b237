#pragma once

#include "model/io/import/file_finder.h"
#include "model/io/import/imported_model.h"

#include <QDir>

namespace chiaro {

/// The position and direction of a light or a camera, in metres with Y up.
struct Pose {
    glm::dvec3 position{0};
    glm::dvec3 direction{0, 0, -1}; ///< It need not be normalised.
    glm::dvec3 up{0}; ///< Where a camera's top, or a light's height axis, points. If it is zero, it is level.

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
    LightCameraImporter(ImportedModel& imported, const ImportRequest& request);

    /// These three return whether the item was added.
    bool addLight(Light light, const Pose& pose);
    /// `fov` is vertical, in degrees.
    bool addCamera(const QString& name, const Pose& pose, float fov);
    /// `halfHeight` is half the height of the picture, in metres.
    bool addOrthographicCamera(const QString& name, const Pose& pose, double halfHeight);
    /// The path of a file that a light names. If it is not found, this is where it should be.
    QString findFile(const QString& reference);
    void warn(const QString& warning) { m_imported.warnings << warning; }

private:
    double focusDistance(const Pose& pose) const;

    ImportedModel& m_imported;
    Bounds m_bounds;
    QDir m_folder;
    FileFinder m_finder;
};

} // namespace chiaro
