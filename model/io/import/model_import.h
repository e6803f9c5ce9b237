#pragma once

#include "model/io/gltf_extras.h"
#include "model/scene/progress.h"
#include "model/scene/scene.h"

#include <QStringList>

#include <list>
#include <map>

namespace chiaro {

enum class ImportScope { Geometry, Everything };

/// What a model file holds, in metres with Y up. Names are the file's: they may be empty or repeat.
struct ImportedModel {
    std::shared_ptr<const Model> model;
    std::vector<Light> lights;
    std::vector<Camera> cameras;
    QStringList warnings;
    GltfExtras extras;
};

/// `path` is absolute, or a Qt resource. Throws Error with the cause alone, or whatever `progress` throws.
ImportedModel importModel(const QString& path, ImportScope scope, const Progress& progress,
                          const Relinks& relinks = {});

/// Reads the geometry of objects, once for all that share a source and relinks.
class ModelCache {
public:
    /// Throws as importModel() does.
    const ImportedModel& modelFor(const Object& object, const Progress& progress);

private:
    struct Entry {
        Relinks relinks;
        ImportedModel imported;
        QString failure;
    };
    std::map<QString, std::list<Entry>> m_entries;
};

} // namespace chiaro
