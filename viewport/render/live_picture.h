#pragma once

#include "viewport/render/display/display_buffer.h"
#include "viewport/render/forward/forward_picture.h"
#include "viewport/render/preview_scale.h"
#include "viewport/render/reference/traced_picture.h"
#include "viewport/render/relight/cached_picture.h"
#include "viewport/render/renderer.h"

namespace chiaro::render {

/// The picture of one side of a comparison, or of two sides that share their shading, refined progressively: a reduced
/// preview, then the full-size cached picture, then the anti-aliased forward picture or the path-traced one.
class LivePicture {
public:
    /// How far the rasterised picture has come. It moves down this list, and back to Stale when the inputs change.
    enum class Phase {
        Stale,         ///< Nothing has been drawn for the current inputs.
        MissingLights, ///< The picture on screen ran out of time before all of its lights were added.
        Preview,       ///< A complete picture is on screen, at reduced resolution.
        Sharpening,    ///< The full-size picture is being drawn behind the preview.
        Sharp,         ///< The full-size picture is complete, with one sample per pixel.
        AntiAliasing,  ///< The forward picture is collecting samples.
        AntiAliased,
    };

    LivePicture(RenderResources& resources, TraceThreadPool& threadPool)
        : m_resources(resources), m_threadPool(threadPool)
    {
    }
    Q_DISABLE_COPY_MOVE(LivePicture)

    /// Sets what is to be drawn, and returns whether that makes the picture stale. The resources must already hold the
    /// scene's objects. The picture has one side for each of the `ambients`.
    bool setInputs(const Scene& scene, std::vector<AmbientModel> ambients, const Camera& camera, QSize size,
                   bool heatMap);
    /// Shades as much as `mode` asks for. `pictureCount` is the number of pictures that share the time of one frame.
    void shade(DrawMode mode, int pictureCount);
    /// Runs the display pass on the best picture that there is.
    void updateDisplay();
    /// Works for one time slice towards the next phase, and returns whether there is a better picture to display.
    bool refine();
    /// Returns whether the path tracer has delivered a better picture.
    bool pollTracing() { return m_traced && m_traced->poll(); }

    Phase phase() const { return m_phase; }
    /// Whether refine() has nothing left to do. The path tracer may still be working.
    bool isRasterised() const;
    bool isSettled() const { return isRasterised() && (!m_traced || m_traced->isDone()); }
    float progress() const;
    std::vector<glm::vec3> meteredColors() const;

    const DisplayBuffer& displayBuffer() const { return m_displayBuffer; }
    const std::optional<TracedPicture>& traced() const { return m_traced; }
    std::int64_t lightsShaded() const { return m_full.lightsShaded() + m_preview.lightsShaded(); }
    /// Fills in the figures that describe the picture on screen.
    void describe(RenderStatistics& statistics) const;

private:
    void shadeInteractively(int pictureCount);
    bool isSmallEdit() const;
    void advanceShown(CachedPicture& picture, QDeadlineTimer deadline);
    int samplesShown() const;

    RenderResources& m_resources;
    TraceThreadPool& m_threadPool;
    Camera m_camera;
    FrameInputs m_inputs;
    Display m_display;
    Phase m_phase = Phase::Stale;

    PreviewScale m_scale;
    CachedPicture m_preview{m_resources};
    CachedPicture m_full{m_resources};
    CachedPicture* m_shown = nullptr;        ///< Whichever of those two was last put on screen.
    std::optional<ForwardPicture> m_forward; ///< It exists from Phase::AntiAliasing on.
    std::optional<TracedPicture> m_traced;   ///< It exists while the look asks for the reference renderer.
    int m_tracedSamplesShown = 0;
    DisplayBuffer m_displayBuffer{m_resources};
};

} // namespace chiaro::render
