#pragma once

#include "model/base/progress.h"
#include "model/scene/scene.h"

#include <QImage>

#include <span>

namespace chiaro {

constexpr int maxStillPixelsPerSide = 16384;

enum class StillFormat {
    Display, ///< RGBX8888, after exposure, tone mapping and sRGB encoding: what the viewport shows.
    Linear,  ///< RGBX32FPx4, as the lighting equations give it, before exposure.
};

struct StillOptions {
    Camera camera;
    QSize size{1280, 720};
    StillFormat format = StillFormat::Display;
    bool compare = false;    ///< Draw the two sides of Scene::comparison in place of the look.
    bool antiAliased = true; ///< Else one sample a pixel: what the viewport shows during an edit.
    bool cullLights = true;  ///< Culling changes only the time taken.
};

/// Draws anti-aliased pictures with the forward shader or the path tracer: one, or sides A and B. They equal the
/// settled viewport. Needs an OpenGL 3.3 context that is current on this thread. Throws Error, or whatever `progress`
/// throws.
std::vector<QImage> renderStill(const Scene& scene, const StillOptions& options,
                                const Progress& progress = ignoreProgress);

/// The same, with one picture of each scene. `options.compare` has no effect.
std::vector<QImage> renderStills(std::span<const Scene> scenes, const StillOptions& options,
                                 const Progress& progress = ignoreProgress);

/// A StillFormat::Linear picture in StillFormat::Display. Needs a context too.
QImage displayedStill(const QImage& linear, const Look& look);

} // namespace chiaro
