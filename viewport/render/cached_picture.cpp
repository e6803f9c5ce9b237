#include "viewport/render/cached_picture.h"

namespace chiaro::render {
namespace {

bool isDark(const LightColors& colors)
{
    return colors == LightColors(0);
}

/// A layer that takes nearly all of a light away would leave little but the sum's rounding error, unseen by Wear.
bool keepsEnough(const LightColors& from, const LightColors& to)
{
    for (int term = 0; term < 3; ++term)
        if (glm::any(glm::lessThan(to[term], from[term] / 256.0f)))
            return false;
    return true;
}

} // namespace

bool CachedPicture::hasSurfacesOf(const Shot& shot) const
{
    return m_geometryRevision == shot.geometryRevision && grid().view() == shot.view && m_shading == shot.shading;
}

void CachedPicture::aim(const Shot& shot, float shadowSharpness)
{
    const bool hadSurfaces = hasSurfacesOf(shot);
    if (!hadSurfaces) {
        m_surfaces.draw(m_stage, shot.view, shot.shading);
        m_geometryRevision = shot.geometryRevision;
        m_shading = shot.shading;
        m_planner.emplace(grid(), m_stage.geometry.bounds(), shadowSharpness);
    }

    std::vector<Emitter> emitters = shot.emitters;
    m_stage.shadows.reserve(m_planner.value().plan(emitters, m_stage.shadows.budget()));
    if (shadowSharpness < 1)
        for (Emitter& emitter : emitters)
            m_stage.shadows.preferResident(emitter);

    if (!hadSurfaces) {
        m_emitters = std::move(emitters);
        restart();
        return;
    }
    carryOver(std::move(emitters));
    constexpr int surfacesCost = 3; // in lights
    if (stepsLeft() > lightCount() + surfacesCost) {
        m_surfaces.redraw(m_stage, shot.view.rect(), m_shading);
        restart();
    }
}

void CachedPicture::restart()
{
    m_leaving.clear();
    m_shares.assign(m_emitters.size(), {});
    m_pending.clear();
    for (int i = lightCount() - 1; i >= 0; --i)
        m_pending.push_back(i);
    m_edited = -1;
    m_layer.drop();
    m_wear = Wear(grid());
    m_summedPerTile.assign(grid().tileCount(), 0);
    markChanged(grid().view().rect());
}

void CachedPicture::carryOver(std::vector<Emitter> emitters)
{
    const std::vector<int> matches = matchShapes(m_emitters, emitters);
    std::vector<Share> shares(emitters.size());
    std::vector<int> changed;
    m_pending.clear();
    for (int i = int(emitters.size()) - 1; i >= 0; --i) {
        if (matches[i] >= 0 && m_emitters[matches[i]].shadow == emitters[i].shadow)
            shares[i] = std::exchange(m_shares[matches[i]], {});
        if (shares[i].colors != emitters[i].colors)
            m_pending.push_back(i);
        if (matches[i] < 0 || m_emitters[matches[i]] != emitters[i])
            changed.push_back(i);
    }
    for (int i = 0; i < lightCount(); ++i)
        if (!isDark(m_shares[i].colors))
            m_leaving.emplace_back(m_emitters[i], m_shares[i]);
    m_emitters = std::move(emitters);
    m_shares = std::move(shares);

    markChanged(m_layer.rect());
    const auto edited = changed.size() == 1 ? std::ranges::find(m_pending, changed[0]) : m_pending.end();
    if (edited != m_pending.end() && keepsEnough(m_shares[*edited].colors, m_emitters[*edited].colors)) {
        m_edited = *edited;
        std::rotate(m_pending.begin(), edited, edited + 1); // goes last, when the pass over the sum is done
    } else {
        m_edited = -1;
        m_layer.drop();
    }
}

void CachedPicture::advance(float exposure, QDeadlineTimer deadline)
{
    // OpenGL works behind our back, so under a deadline the clock is only true after waiting for it now and then.
    constexpr std::int64_t pixelsBetweenWaits = 1'000'000;
    RelightPass pass(m_stage, m_surfaces, m_shading, sum());
    while (stepsLeft() > 0) {
        if (!m_leaving.empty()) {
            addToSum(pass, m_leaving.back().first, m_leaving.back().second, LightColors(0));
            m_leaving.pop_back();
        } else if (const int index = m_pending.back(); index != m_edited) {
            addToSum(pass, m_emitters[index], m_shares[index], m_emitters[index].colors);
            m_pending.pop_back();
        } else {
            pass.flush();
            showInLayer(m_emitters[index], m_shares[index]);
            m_pending.pop_back();
        }
        if (!deadline.isForever() && pass.queuedPixels() > pixelsBetweenWaits) {
            pass.flush();
            glFinish();
        }
        if (deadline.hasExpired())
            break;
    }
    pass.flush();
    if (stepsLeft() > 0)
        return;
    renew(m_wear.takeWorn(grid(), exposure));
    m_changed.add(m_staleBlended);
    m_surfaces.drawBlended(m_stage, std::exchange(m_staleBlended, {}), m_shading, m_emitters);
}

void CachedPicture::addToSum(RelightPass& pass, const Emitter& emitter, Share& share, const LightColors& to)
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
        markChanged(square.rect());
        grid().forEachTile(square, [&](int tile) { m_summedPerTile[tile] += arrivals; });
    }
    share.colors = to;
}

void CachedPicture::showInLayer(const Emitter& emitter, const Share& share)
{
    const Emitter difference{emitter.shape, emitter.colors - share.colors, emitter.shadow};
    if (!m_layer.rescale(difference, emitter.colors)) {
        ++m_lightsShaded;
        grid().trace(emitter.shape, m_footprint);
        m_layer.draw(m_stage, m_surfaces, m_shading, difference, m_footprint);
    }
    markChanged(m_layer.rect());
}

void CachedPicture::renew(const PixelRect& rect)
{
    if (rect.isEmpty())
        return;
    m_surfaces.redraw(m_stage, rect, m_shading);
    RelightPass pass(m_stage, m_surfaces, m_shading, sum());
    for (int i = 0; i < lightCount(); ++i) {
        const Emitter summed{m_emitters[i].shape, m_shares[i].colors, m_emitters[i].shadow};
        grid().trace(summed.shape, m_footprint, rect);
        pass.add(summed, m_footprint);
        m_wear.record(grid(), m_stage.geometry, summed.shape, m_footprint, LightColors(0), summed.colors, 0);
    }
    pass.flush();
    markChanged(rect);
}

void CachedPicture::markChanged(const PixelRect& rect)
{
    m_changed.add(rect);
    m_staleBlended.add(rect);
}

std::vector<int> CachedPicture::lightsPerTile() const
{
    std::vector<int> counts = m_summedPerTile;
    if (m_edited >= 0 && isDark(m_shares[m_edited].colors)) {
        Footprint footprint;
        grid().trace(m_emitters[m_edited].shape, footprint);
        for (const Square& square : footprint.squares)
            grid().forEachTile(square, [&](int tile) { ++counts[tile]; });
    }
    return counts;
}

} // namespace chiaro::render
