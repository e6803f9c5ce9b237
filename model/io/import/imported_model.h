#pragma once

#include "model/base/progress.h"
#include "model/scene/scene.h"

#include <QJsonObject>
#include <QStringList>

namespace chiaro {

/// Geometry imports only meshes and materials. Everything also imports lights and cameras.
enum class ImportScope { Geometry, Everything };

struct ImportRequest {
    QString path; ///< This is an absolute path or a Qt resource.
    ImportScope scope = ImportScope::Everything;
    Relinks relinks{};
};

/// The "extras" of a glTF file's scene and nodes, in which Chiaro stores what glTF cannot express. See gltf_extras.h.
struct GltfExtras {
    QJsonObject scene;
    std::vector<QJsonObject> lights;  ///< There is one entry for each light's node.
    std::vector<QJsonObject> cameras; ///< There is one entry for each camera's node.
    /// These two are filled only when a file is read.
    QStringList shadowlessParts; ///< The parts that cast no shadows.
    QString path;                ///< Of the file. The paths in its extras are relative to it.
};

/// What a model file holds, in metres with Y up. Names are the file's: they may be empty or repeat.
struct ImportedModel {
    std::shared_ptr<const Model> model;
    std::vector<Light> lights;
    std::vector<Camera> cameras;
    QStringList warnings;
    GltfExtras extras;
};

} // namespace chiaro
