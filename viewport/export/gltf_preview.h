#pragma once

#include "model/io/gltf/gltf_export.h"
#include "model/io/images/image_difference.h"

namespace chiaro {

/// An export that has not been written yet, and how it will look.
struct GltfPreview {
    QByteArray bytes; ///< The file's contents.
    QImage original;
    QImage exported; ///< As a plain viewer reads `bytes`: PBR, no ambient, no extras.
    ImageDifference difference;
};

/// Exposure, tone mapping, background and shadows are a viewer's own settings, so both pictures have the scene's.
/// Needs an OpenGL 3.3 context that is current on this thread. Throws Error, or whatever `progress` throws.
GltfPreview previewGltf(const Scene& scene, GltfContent content, GltfForm form, const Camera& camera, QSize size,
                        const Progress& progress = ignoreProgress);

} // namespace chiaro
