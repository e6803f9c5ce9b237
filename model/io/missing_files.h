#pragma once

#include "model/scene/progress.h"
#include "model/scene/scene.h"

namespace chiaro {

/// A model that cannot be read, or a file that a model has to do without.
struct BrokenLink {
    QString source;    ///< Of the objects that it affects.
    QString reference; ///< As the model names the file; empty for the model itself.
    QString cause;     ///< What a warning of it contains, when the scene is loaded.

    bool operator==(const BrokenLink&) const = default;
};

/// Each once, however many objects share it.
std::vector<BrokenLink> brokenLinks(const std::vector<Object>& objects);

/// The objects with `path` in the place of the missing file, and their models read again. Other missing textures of
/// the same model are looked for beside it. Throws Error if that file does not help, or whatever `progress` throws.
std::vector<Object> relinked(std::vector<Object> objects, const BrokenLink& link, const QString& path,
                             const Progress& progress = ignoreProgress);

} // namespace chiaro
