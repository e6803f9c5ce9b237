#pragma once

#include "model/io/gltf_extras.h"
#include "model/scene/progress.h"
#include "model/scene/scene.h"

#include <QStringList>

namespace chiaro {

enum class ImportScope { Geometry, Everything };

struct ImportRequest {
    QString path; ///< Absolute, or a Qt resource.
    ImportScope scope = ImportScope::Everything;
    Relinks relinks{};
};

/// What a model file holds, in metres with Y up. Names are the file's: they may be empty or repeat.
struct ImportedModel {
    std::shared_ptr<const Model> model;
    std::vector<Light> lights;
    std::vector<Camera> cameras;
    QStringList warnings;
    GltfExtras extras;
};

/// Reads the file in this process, which a damaged one may crash: others than the worker call importModel().
/// Throws Error with the cause alone, or whatever `progress` throws.
ImportedModel readModelFile(const ImportRequest& request, const Progress& progress);

} // namespace chiaro
