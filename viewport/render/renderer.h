#pragma once

#include "model/scene/scene.h"
#include "viewport/layout/presentation.h"

#include <QImage>

#include <memory>

namespace chiaro {

enum class DrawMode {
    Complete,    ///< Draws at full resolution with every light and shadow, however long that takes.
    Interactive, ///< Does the same if that is quick. Otherwise it draws a preview, which refine() improves on.
};

struct RenderStatistics {
    float frameMs = 0;       ///< The time of the last draw() that had anything to shade.
    int lightsShaded = 0;    ///< Counted in that draw(). A moved light counts twice if it is subtracted and added.
    int shadowMapsDrawn = 0; ///< Counted in that draw().
    float meanLightsPerPixel = 0;
    int maxLightsPerPixel = 0;
    int resolutionDivisor = 1;
    int samples = 0;
    std::int64_t shadowBytes = 0;
    int programs = 0;              ///< The number of shader programs compiled so far.
    std::int64_t shadedFrames = 0; ///< How many draw() calls have had anything to shade.
};

/// Draws a changing scene. It compares each scene with the last to find what is stale, so callers never invalidate
/// anything. The same OpenGL 3.3 context must be current for its whole life. Its calls throw Error if the driver fails.
class Renderer {
public:
    Renderer();
    ~Renderer();
    Q_DISABLE_COPY_MOVE(Renderer)

    /// Fills `framebuffer`, which is `canvas` pixels large, and waits for the driver to finish. Returns whether
    /// anything had to be shaded, or the path tracer had to restart.
    bool draw(const Scene& scene, const Camera& camera, const Presentation& presentation, QSize canvas,
              unsigned framebuffer, DrawMode mode);

    /// Works for about 30 ms towards the anti-aliased or traced picture of what was last drawn. Returns whether draw()
    /// now has a better picture to show.
    bool refine();
    /// Whether refine() has nothing left to do.
    bool isSettled() const;
    /// Whether refine() only waits for the path tracer's threads, so that there is no hurry to call it.
    bool isWaiting() const;
    /// Whether the picture last drawn lacks some of its lights, because their shadows took too long.
    bool isIncomplete() const;
    float progress() const;

    /// One entry for each pane of the last draw().
    std::vector<TracedSamples> tracedSamples() const;
    /// Reads back the displayed picture of each pane. During interaction it may have a reduced resolution.
    std::vector<QImage> sideImages() const;
    /// Changes whenever sideImages() would give different pictures.
    std::int64_t revision() const;

    RenderStatistics statistics() const;
    /// The linear colours, before exposure, of a few thousand points of the last picture, without the background. In a
    /// comparison they come from side B.
    std::vector<glm::vec3> meteredColors() const;
    static QString driverName();

private:
    class Pictures;
    std::unique_ptr<Pictures> m_pictures;
};

} // namespace chiaro
