#pragma once

#include "model/base/progress.h"
#include "model/scene/asset.h"

#include <QImage>

namespace chiaro {

/// A texture that a model asks for. If it is not embedded, it is looked for as a file.
struct TextureSource {
    QString reference;       ///< The path as the model gives it, or a name for an embedded image.
    QByteArray encoded{};    ///< An embedded image file. It may point into memory that outlives loadTextures().
    QByteArray formatHint{}; ///< The usual extension of that file, if the model states it.
    QImage decoded{};        ///< Embedded pixels.
};

/// Finds and decodes textures on all cores, each once, and returns them as RGBA8888 by their references. One that
/// cannot be read is null. Each file is added to the `files` or the `missingFiles` of `contents`.
QHash<QString, QImage> loadTextures(const QString& modelPath, const Relinks& relinks,
                                    const std::vector<TextureSource>& sources, AssetContents& contents,
                                    const Progress& progress);

} // namespace chiaro
