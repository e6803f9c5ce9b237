#pragma once

#include "viewport/render/cached_picture.h"
#include "viewport/render/forward_picture.h"
#include "viewport/render/preview_scale.h"
#include "viewport/render/renderer.h"
#include "viewport/render/screen.h"
#include "viewport/render/traced_picture.h"

namespace chiaro::render {

/// One shot, of one side or of two that share their shading, as pictures from quick to final: a reduced preview, the
/// full cached picture, and then the forward one or the traced one.
class LivePicture {
public:
    LivePicture(Stage& stage, TracingCrew& crew) : m_stage(stage), m_crew(crew) {}
    Q_DISABLE_COPY_MOVE(LivePicture)

    /// The stage must hold the scene's objects. There is a side for each of the `ambients`.
    /// Returns whether the picture is stale.
    bool aim(const Scene& scene, std::vector<AmbientModel> ambients, const Camera& camera, QSize size, bool heatMap);
    /// Makes the picture presentable. Returns whether that took shading, and thereby used the stage's shadows.
    /// `sharers` is the number of pictures that share the time of a frame.
    bool shade(Pace pace, int sharers);
    /// Brings the screen up to date. `shadowsAreFree` unless some picture isSampling().
    void show(bool shadowsAreFree);

    /// Whether a forward picture is under way. Only this picture may use the stage's shadows then.
    bool isSampling() const { return m_forward && !m_forward->isDone(); }
    /// For when another picture has used them.
    void dropUnfinishedSamples();

    /// As in Renderer.
    bool refine();
    bool isSettled() const { return isRasterised() && (!m_traced || m_traced->isDone()); }
    bool isIncomplete() const { return m_shown && !isFullReady() && m_shown->stepsLeft() > 0; }
    float progress() const;
    std::vector<glm::vec3> meteredColors() const;

    /// Whether refine() has nothing left to do, though the tracing may go on.
    bool isRasterised() const;
    bool isFullReady() const { return m_fullIsAimed && m_full.stepsLeft() == 0; }
    /// Returns whether there is a better traced picture to show.
    bool pollTracing() { return m_traced && m_traced->poll(); }

    const Screen& screen() const { return m_screen; }
    const std::optional<TracedPicture>& traced() const { return m_traced; }
    std::int64_t lightsShaded() const { return m_full.lightsShaded() + m_preview.lightsShaded(); }
    /// Fills in the figures that describe the picture on the screen.
    void describe(RenderStatistics& statistics) const;

private:
    void aimFull();
    bool isSmallEdit();
    void drawFluidly(int sharers);
    int samplesShown() const;

    Stage& m_stage;
    TracingCrew& m_crew;
    Camera m_camera;
    Shot m_shot;
    bool m_isStale = false;
    Display m_display;
    PreviewScale m_scale;
    CachedPicture m_preview{m_stage};
    CachedPicture m_full{m_stage};
    bool m_fullIsAimed = false;
    CachedPicture* m_shown = nullptr;
    std::optional<ForwardPicture> m_forward;
    std::optional<TracedPicture> m_traced;
    int m_tracedSamplesShown = 0;
    Screen m_screen{m_stage};
};

} // namespace chiaro::render
