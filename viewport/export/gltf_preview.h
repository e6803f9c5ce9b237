#pragma once

#include "model/io/gltf/gltf_export.h"
#include "model/io/images/image_difference.h"

namespace chiaro {

/// An export that has not been written yet, and how it will look.
struct GltfPreview {
    QByteArray bytes; ///< The file's contents.
    QImage original;
    /// How a standard viewer shows `bytes`: with PBR, without ambient and ignoring the extras.
    QImage exported;
    ImageDifference difference;
};

/// Exports the scene in memory, reads it back and renders both versions. Exposure, tone mapping, background and shadows
/// are a viewer's own settings, so both pictures use the scene's. Needs an OpenGL 3.3 context that is current on this
/// thread. `folder` is as for writeGltf(). Throws Error, or whatever `progress` throws.
GltfPreview previewGltf(const Scene& scene, GltfContent content, GltfForm form, const Camera& camera, QSize size,
                        const Progress& progress = ignoreProgress, const QDir& folder = QDir::root());

} // namespace chiaro
