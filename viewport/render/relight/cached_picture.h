#pragma once

#include "viewport/render/relight/edit_layer.h"
#include "viewport/render/relight/rounding_error.h"
#include "viewport/render/shadows/shadow_planner.h"

#include <QDeadlineTimer>

namespace chiaro::render {

/// A picture of one sample a pixel that is kept up to date by additive differences.
///
/// It stores the surfaces and the sum of all lights on them. A change of colour is one pass that adds the difference;
/// any other change takes the old light away and adds the new one. The other lights are not touched. While just one
/// light keeps changing, its difference stays in an EditLayer.
class CachedPicture {
public:
    explicit CachedPicture(RenderResources& resources) : m_resources(resources) {}
    Q_DISABLE_COPY_MOVE(CachedPicture)

    bool hasGBufferFor(const FrameInputs& inputs) const;

    /// Sets what the picture is to become, drawing the surfaces if they are stale. A `shadowSharpness` below 1 marks a
    /// passing preview, which makes do with shadow maps that are already drawn.
    void setInputs(const FrameInputs& inputs, float shadowSharpness = 1);
    /// Works towards that until done or, roughly, the deadline. `exposure` sets how much rounding error can stay.
    void advance(float exposure, QDeadlineTimer deadline = QDeadlineTimer::Forever);

    /// How many lights are still to be added or taken away.
    int stepsLeft() const { return int(m_toRemove.size() + m_pending.size()); }
    int lightCount() const { return int(m_lights.size()); }

    /// The picture is the first two added, under the third if there is one. Each has a texture for each side.
    const gl::RenderTarget& sum() const { return m_gBuffer.sum(); }
    const EditLayer& layer() const { return m_layer; }
    const gl::RenderTarget* blended() const { return m_gBuffer.blended(); }
    /// What has changed in the picture since the last call.
    PixelRect takeChanged() { return std::exchange(m_changed, {}); }

    const TileGrid& grid() const { return m_gBuffer.grid(); }
    std::vector<int> lightsPerTile() const;
    std::int64_t lightsShaded() const { return m_lightsShaded; }

private:
    /// What the sum holds of one light.
    struct SummedLight {
        LightColors colors{0};
        std::int64_t since = 0; ///< m_lightsShaded when it came in.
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
    std::vector<SummedLight> m_summed; ///< For each of m_lights.
    std::vector<int> m_pending; ///< Emitters that the picture does not yet show as they are; the last goes first.
    int m_edited = -1;          ///< The light that goes into the layer, if any.
    std::vector<std::pair<FrameLight, SummedLight>> m_toRemove;
    RoundingError m_roundingError;
    Footprint m_footprint;
    PixelRect m_changed;
    PixelRect m_staleBlended;
    std::vector<int> m_summedPerTile;
    std::int64_t m_lightsShaded = 0;
};

} // namespace chiaro::render
