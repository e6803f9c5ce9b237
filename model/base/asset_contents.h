#pragma once

#include <QStringList>

#include <vector>

namespace chiaro {

/// A file that an asset refers to and that could not be read, such as a model's texture.
struct MissingFile {
    QString reference; ///< The name under which the asset asks for it.
    QString warning;   ///< What to tell the user.
};

/// The base of everything that is loaded from an asset file. The watcher and the Problems panel need only this part.
struct AssetContents {
    QStringList files{}; ///< Every file that was read: for a model, also its materials, buffers and textures.
    std::vector<MissingFile> missingFiles{};
};

} // namespace chiaro
