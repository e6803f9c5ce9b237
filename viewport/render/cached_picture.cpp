#include "viewport/render/cached_picture.h"

namespace chiaro {
namespace {

bool isDark(const LightColors& colors)
{
    return colors == LightColors(0);
}

} // namespace

bool CachedPicture::hasSurfacesOf(const Shot& shot) const
{
    return m_geometryRevision == shot.geometryRevision && grid().view() == shot.view;
}

void CachedPicture::aim(const Shot& shot, float shadowSharpness)
{
    const bool hadSurfaces = hasSurfacesOf(shot);
    if (!hadSurfaces) {
        m_surfaces.draw(m_stage, shot.view);
        m_geometryRevision = shot.geometryRevision;
        m_planner.emplace(grid(), m_stage.geometry.bounds(), shadowSharpness);
    }
    if (!m_sum || m_sum->size() != shot.view.size || m_shading.isPaired() != shot.shading.isPaired())
        m_sum.emplace(shot.view.size, sideFormats(shot.shading));

    std::vector<Emitter> emitters = shot.emitters;
    m_stage.shadows.reserve(m_planner.value().plan(emitters, m_stage.shadows.budget()));
    if (shadowSharpness < 1)
        for (Emitter& emitter : emitters)
            m_stage.shadows.preferResident(emitter);

    const bool sumHolds = hadSurfaces && m_shading == shot.shading;
    m_shading = shot.shading;
    if (sumHolds)
        carryOver(std::move(emitters));
    else
        m_emitters = std::move(emitters);
    if (!sumHolds || stepsLeft() > lightCount())
        restart();
}

void CachedPicture::restart()
{
    m_leaving.clear();
    m_shares.assign(m_emitters.size(), {});
    m_pending.clear();
    for (int i = lightCount() - 1; i >= 0; --i)
        m_pending.push_back(i);
    m_wear = Wear(grid());
    m_lightsPerTile.assign(grid().tileCount(), 0);
    m_stage.copy(m_surfaces.emissive(), m_surfaces.emissive(), sum(), m_shading, whole());
    m_changed = whole();
}

void CachedPicture::carryOver(std::vector<Emitter> emitters)
{
    const std::vector<int> matches = matchShapes(m_emitters, emitters);
    std::vector<Share> shares(emitters.size());
    m_pending.clear();
    for (int i = int(emitters.size()) - 1; i >= 0; --i) {
        if (matches[i] >= 0 && m_emitters[matches[i]].shadow == emitters[i].shadow)
            shares[i] = std::exchange(m_shares[matches[i]], {});
        if (shares[i].colors != emitters[i].colors)
            m_pending.push_back(i);
    }
    for (int i = 0; i < lightCount(); ++i)
        if (!isDark(m_shares[i].colors))
            m_leaving.emplace_back(m_emitters[i], m_shares[i]);
    m_emitters = std::move(emitters);
    m_shares = std::move(shares);
}

void CachedPicture::advance(float exposure, QDeadlineTimer deadline)
{
    // OpenGL works behind our back, so under a deadline the clock is only true after waiting for it now and then.
    constexpr std::int64_t pixelsBetweenWaits = 1'000'000;
    RelightPass pass(m_stage, m_surfaces, m_shading, sum());
    while (stepsLeft() > 0) {
        if (!m_leaving.empty()) {
            step(pass, m_leaving.back().first, m_leaving.back().second, LightColors(0));
            m_leaving.pop_back();
        } else {
            const int index = m_pending.back();
            m_pending.pop_back();
            step(pass, m_emitters[index], m_shares[index], m_emitters[index].colors);
        }
        if (!deadline.isForever() && pass.queuedPixels() > pixelsBetweenWaits) {
            pass.flush();
            glFinish();
        }
        if (deadline.hasExpired())
            break;
    }
    pass.flush();
    if (stepsLeft() == 0)
        renew(m_wear.takeWorn(grid(), exposure));
}

void CachedPicture::step(RelightPass& pass, const Emitter& emitter, Share& share, const LightColors& to)
{
    if (share.colors == to)
        return;
    if (isDark(share.colors))
        share.since = m_lightsShaded;
    ++m_lightsShaded;
    grid().trace(emitter.shape, m_footprint);
    pass.add({emitter.shape, to - share.colors, emitter.shadow}, m_footprint);
    m_wear.record(grid(), m_stage.geometry, emitter.shape, m_footprint, share.colors, to, m_lightsShaded - share.since);

    const int arrivals = int(isDark(share.colors)) - int(isDark(to));
    for (const Square& square : m_footprint.squares) {
        m_changed.add(square.rect());
        grid().forEachTile(square, [&](int tile) { m_lightsPerTile[tile] += arrivals; });
    }
    share.colors = to;
}

void CachedPicture::renew(const PixelRect& rect)
{
    if (rect.isEmpty())
        return;
    m_stage.copy(m_surfaces.emissive(), m_surfaces.emissive(), sum(), m_shading, rect);
    RelightPass pass(m_stage, m_surfaces, m_shading, sum());
    for (const Emitter& emitter : m_emitters) {
        grid().trace(emitter.shape, m_footprint, rect);
        pass.add(emitter, m_footprint);
        m_wear.record(grid(), m_stage.geometry, emitter.shape, m_footprint, LightColors(0), emitter.colors, 0);
    }
    pass.flush();
    m_changed.add(rect);
}

} // namespace chiaro
