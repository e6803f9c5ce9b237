#pragma once

#include "model/scene/scene.h"
#include "viewport/layout/presentation.h"

#include <QImage>

#include <memory>

namespace chiaro {

enum class DrawMode {
    Complete,    ///< Full resolution with every light and shadow, however long it takes.
    Interactive, ///< The same if that is quick; else a reduced picture, which refine() improves on.
};

struct RenderStatistics {
    float frameMs = 0;       ///< Of the last draw() that had anything to shade.
    int lightsShaded = 0;    ///< In that frame. Moving a light counts twice: out and in.
    int shadowMapsDrawn = 0; ///< In that frame.
    float meanLightsPerPixel = 0;
    int maxLightsPerPixel = 0;
    int resolutionDivisor = 1;
    int samples = 0;
    std::int64_t shadowBytes = 0;
    int programs = 0;              ///< Compiled so far.
    std::int64_t shadedFrames = 0; ///< How many draw() calls have had anything to shade.
};

/// Draws a changing scene, and works out by itself what each change leaves stale.
/// One OpenGL 3.3 context must be current for all its life. Its calls throw Error if the driver fails.
class Renderer {
public:
    Renderer();
    ~Renderer();
    Q_DISABLE_COPY_MOVE(Renderer)

    /// Fills `framebuffer`, which is `canvas` pixels large, and waits until it is finished.
    /// Returns whether anything had to be shaded, or has to be traced anew.
    bool draw(const Scene& scene, const Camera& camera, const Presentation& presentation, QSize canvas,
              unsigned framebuffer, DrawMode mode);

    /// Works for some 30 ms towards the anti-aliased or traced picture of what was last drawn.
    /// Returns whether draw() now has a better picture to show.
    bool refine();
    /// Whether refine() has nothing left to do.
    bool isSettled() const;
    /// Whether refine() only waits for the path tracer's threads, so that there is no hurry to call it.
    bool isWaiting() const;
    /// Whether the picture last drawn lacks some of its lights, because their shadows took too long.
    bool isIncomplete() const;
    float progress() const;

    /// For each pane of the last draw().
    std::vector<TracedSamples> tracedSamples() const;
    /// The whole displayed picture of each pane, which may be a reduced one.
    std::vector<QImage> sideImages() const;
    /// Changes whenever those do.
    std::int64_t revision() const;

    RenderStatistics statistics() const;
    /// Linear and before exposure, at a few thousand points of the picture last drawn (of side B, in a comparison).
    /// The background is left out.
    std::vector<glm::vec3> meteredColors() const;
    static QString driverName();

private:
    class Pictures;
    std::unique_ptr<Pictures> m_pictures;
};

} // namespace chiaro
