#pragma once

#include "model/scene/progress.h"
#include "model/scene/scene.h"

#include <QStringList>

namespace chiaro {

enum class ImportScope { Geometry, Everything };

/// What a model file holds, in metres with Y up. Names are the file's: they may be empty or repeat.
struct ImportedModel {
    std::shared_ptr<const Model> model;
    std::vector<Light> lights;
    std::vector<Camera> cameras;
    QStringList warnings;
};

/// `path` is absolute, or a Qt resource. Throws Error with the cause alone, or whatever `progress` throws.
ImportedModel importModel(const QString& path, ImportScope scope, const Progress& progress);

} // namespace chiaro
