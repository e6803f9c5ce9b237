#pragma once

#include "viewport/render/edit_layer.h"
#include "viewport/render/shadow_planner.h"
#include "viewport/render/wear.h"

#include <QDeadlineTimer>

namespace chiaro::render {

/// A picture of one sample a pixel that is kept up to date by adding differences.
///
/// It stores the surfaces and the sum of all lights on them. A change of colour is one pass that adds the difference;
/// any other change takes the old light away and adds the new one. The other lights are not touched. While just one
/// light keeps changing, its difference stays in an EditLayer.
class CachedPicture {
public:
    explicit CachedPicture(Stage& stage) : m_stage(stage) {}
    Q_DISABLE_COPY_MOVE(CachedPicture)

    bool hasSurfacesOf(const Shot& shot) const;

    /// Sets what the picture is to become, drawing the surfaces if they are stale. A `shadowSharpness` below 1 marks a
    /// passing preview, which makes do with shadow maps that are already drawn.
    void aim(const Shot& shot, float shadowSharpness = 1);
    /// Works towards that until done or, roughly, the deadline. `exposure` sets how much rounding error can stay.
    void advance(float exposure, QDeadlineTimer deadline = QDeadlineTimer::Forever);

    /// How many lights are still to be added or taken away.
    int stepsLeft() const { return int(m_leaving.size() + m_pending.size()); }
    int lightCount() const { return int(m_emitters.size()); }

    /// The picture is the first two added, under the third if there is one. Each has a texture for each side.
    const gl::Target& sum() const { return m_surfaces.sum(); }
    const EditLayer& layer() const { return m_layer; }
    const gl::Target* blended() const { return m_surfaces.blended(); }
    /// What has changed in the picture since the last call.
    PixelRect takeChanged() { return std::exchange(m_changed, {}); }

    const TileGrid& grid() const { return m_surfaces.grid(); }
    std::vector<int> lightsPerTile() const;
    std::int64_t lightsShaded() const { return m_lightsShaded; }

private:
    /// What the sum holds of one light.
    struct Share {
        LightColors colors{0};
        std::int64_t since = 0; ///< m_lightsShaded when it came in.
    };

    void restart();
    void carryOver(std::vector<Emitter> emitters);
    void addToSum(RelightPass& pass, const Emitter& emitter, Share& share, const LightColors& to);
    void showInLayer(const Emitter& emitter, const Share& share);
    void renew(const PixelRect& rect);
    void markChanged(const PixelRect& rect);

    Stage& m_stage;
    int m_geometryRevision = -1;
    Shading m_shading;
    StoredSurfaces m_surfaces;
    EditLayer m_layer;
    std::optional<ShadowPlanner> m_planner;
    std::vector<Emitter> m_emitters;
    std::vector<Share> m_shares; ///< For each of m_emitters.
    std::vector<int> m_pending;  ///< Emitters that the picture does not yet show as they are; the last goes first.
    int m_edited = -1;           ///< The emitter that goes into the layer, if any.
    std::vector<std::pair<Emitter, Share>> m_leaving;
    Wear m_wear;
    Footprint m_footprint;
    PixelRect m_changed;
    PixelRect m_staleBlended;
    std::vector<int> m_summedPerTile;
    std::int64_t m_lightsShaded = 0;
};

} // namespace chiaro::render
