#pragma once

#include "model/base/progress.h"
#include "model/scene/scene.h"

#include <QImage>

#include <span>

namespace chiaro {

constexpr int maxStillPixelsPerSide = 16384;

enum class StillFormat {
    Display, ///< RGBX8888 after exposure, tone mapping and sRGB encoding, as the viewport shows it.
    Linear,  ///< RGBX32FPx4, as the lighting equations give it, before exposure.
};

struct StillOptions {
    Camera camera;
    QSize size{1280, 720};
    StillFormat format = StillFormat::Display;
    bool compare = false;    ///< Draws the two sides of Scene::comparison in place of the look.
    bool antiAliased = true; ///< If false, takes one sample per pixel, as the viewport does during an edit.
    bool cullLights = true;  ///< Light culling changes only the time taken, not the picture.
};

/// Renders one picture, or sides A and B, with the forward shader or the path tracer. The result equals the settled
/// viewport. An OpenGL 3.3 context must be current on this thread. Throws Error, or whatever `progress` throws.
std::vector<QImage> renderStill(const Scene& scene, const StillOptions& options,
                                const Progress& progress = ignoreProgress);

/// Like renderStill(), with one picture for each scene. `options.compare` has no effect.
std::vector<QImage> renderStills(std::span<const Scene> scenes, const StillOptions& options,
                                 const Progress& progress = ignoreProgress);

/// Converts a StillFormat::Linear picture to StillFormat::Display. It needs a current context too.
QImage displayedStill(const QImage& linear, const Look& look);

} // namespace chiaro
