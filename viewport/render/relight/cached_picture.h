#pragma once

#include "viewport/render/relight/edit_layer.h"
#include "viewport/render/relight/rounding_error.h"
#include "viewport/render/shadows/shadow_planner.h"

#include <QDeadlineTimer>

namespace chiaro::render {

/// A deferred-shaded picture, with one sample per pixel, that is kept up to date incrementally.
///
/// It holds a G-buffer and the sum of all lights on it. When a light's colour changes, one pass adds the difference.
/// Any other change subtracts the old light and adds the new one. The other lights are not touched. While just one
/// light keeps changing, its difference stays in an EditLayer.
class CachedPicture {
public:
    explicit CachedPicture(RenderResources& resources) : m_resources(resources) {}
    Q_DISABLE_COPY_MOVE(CachedPicture)

    bool hasGBufferFor(const FrameInputs& inputs) const;

    /// Sets what is to be drawn, and redraws the G-buffer if it is stale. A `shadowSharpness` below 1 marks a
    /// short-lived preview, which reuses shadow maps of any resolution that are already in the atlas.
    void setInputs(const FrameInputs& inputs, float shadowSharpness = 1);
    /// Shades the outstanding lights until all are done or the deadline has roughly passed. `exposure` decides how much
    /// rounding error would be visible.
    void advance(float exposure, QDeadlineTimer deadline = QDeadlineTimer::Forever);

    /// How many lights are still to be added or subtracted.
    int stepsLeft() const { return int(m_toRemove.size() + m_pending.size()); }
    int lightCount() const { return int(m_lights.size()); }

    /// The picture is sum() plus layer(), with seeThrough() over them if there is one. Each has one texture for each
    /// side.
    const gl::RenderTarget& sum() const { return m_gBuffer.sum(); }
    const EditLayer& layer() const { return m_layer; }
    const SeeThroughLayers* seeThrough() const { return m_gBuffer.seeThrough(); }
    /// Returns the pixels that have changed since the last call.
    PixelRect takeChanged() { return std::exchange(m_changed, {}); }

    const TileGrid& grid() const { return m_gBuffer.grid(); }
    std::vector<int> lightsPerTile() const;
    std::int64_t lightsShaded() const { return m_lightsShaded; }

private:
    /// The colours with which one light is currently in the sum.
    struct SummedLight {
        LightColors colors{0};
        std::int64_t since = 0; ///< The value of m_lightsShaded when it was first added.
    };

    void restart();
    void carryOver(std::vector<FrameLight> lights);
    void addToSum(RelightPass& pass, const FrameLight& light, SummedLight& summed, const LightColors& to);
    void showInLayer(const FrameLight& light, const SummedLight& summed);
    void reshade(const PixelRect& rect);
    void markChanged(const PixelRect& rect);

    RenderResources& m_resources;
    int m_geometryRevision = -1;
    Shading m_shading;
    GBuffer m_gBuffer;
    EditLayer m_layer;
    std::optional<ShadowPlanner> m_planner;
    std::vector<FrameLight> m_lights;
    std::vector<SummedLight> m_summed; ///< One for each of m_lights.
    /// Indices of the lights that are not up to date. They are shaded from the back.
    std::vector<int> m_pending;
    int m_edited = -1; ///< The index of the light that goes into the edit layer, or -1.
    std::vector<std::pair<FrameLight, SummedLight>> m_toRemove;
    RoundingError m_roundingError;
    Footprint m_footprint;
    PixelRect m_changed;
    PixelRect m_staleSeeThrough;
    std::vector<int> m_summedPerTile;
    std::int64_t m_lightsShaded = 0;
};

} // namespace chiaro::render
