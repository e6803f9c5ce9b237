#include "viewport/render/relight/cached_picture.h"

#include "viewport/render/frame/glow_pass.h"

namespace chiaro::render {
namespace {

bool isDark(const LightColors& colors)
{
    return colors == LightColors(0);
}

/// Whether a change may go into the edit layer. A layer that cancelled nearly all of a light would leave little but the
/// sum's rounding error, which RoundingError does not track for the layer.
bool keepsEnough(const LightColors& from, const LightColors& to)
{
    for (int term = 0; term < 3; ++term)
        if (glm::any(glm::lessThan(to[term], from[term] / 256.0f)))
            return false;
    return true;
}

} // namespace

bool CachedPicture::hasGBufferFor(const FrameInputs& inputs) const
{
    return m_geometryRevision == inputs.geometryRevision && grid().view() == inputs.view && m_shading == inputs.shading;
}

void CachedPicture::setInputs(const FrameInputs& inputs, float shadowSharpness)
{
    const bool hadGBuffer = hasGBufferFor(inputs);
    if (!hadGBuffer) {
        m_gBuffer.draw(m_resources, inputs.view, inputs.shading);
        m_geometryRevision = inputs.geometryRevision;
        m_shading = inputs.shading;
        m_planner.emplace(grid(), m_resources.geometry.bounds(), shadowSharpness);
    }

    std::vector<FrameLight> lights = inputs.lights;
    m_resources.shadows.reserve(m_planner.value().plan(lights, m_resources.shadows.budget()));
    if (shadowSharpness < 1)
        for (FrameLight& light : lights)
            m_resources.shadows.preferResident(light);

    if (!hadGBuffer) {
        m_lights = std::move(lights);
        restart();
        return;
    }
    carryOver(std::move(lights));
    constexpr int gBufferCost = 3; // in lights
    if (stepsLeft() > lightCount() + gBufferCost) {
        m_gBuffer.redraw(m_resources, inputs.view.rect(), m_shading);
        restart();
    }
}

void CachedPicture::restart()
{
    m_toRemove.clear();
    m_summed.assign(m_lights.size(), {});
    m_pending.clear();
    for (int i = lightCount() - 1; i >= 0; --i)
        m_pending.push_back(i);
    m_edited = -1;
    m_layer.drop();
    m_roundingError = RoundingError(grid());
    m_summedPerTile.assign(grid().tileCount(), 0);
    markChanged(grid().view().rect());
}

void CachedPicture::carryOver(std::vector<FrameLight> lights)
{
    const std::vector<int> matches = matchShapes(m_lights, lights);
    std::vector<SummedLight> summed(lights.size());
    std::vector<int> changed;
    m_pending.clear();
    for (int i = int(lights.size()) - 1; i >= 0; --i) {
        if (matches[i] >= 0 && m_lights[matches[i]].shadow == lights[i].shadow)
            summed[i] = std::exchange(m_summed[matches[i]], {});
        if (summed[i].colors != lights[i].colors)
            m_pending.push_back(i);
        if (matches[i] < 0 || m_lights[matches[i]] != lights[i])
            changed.push_back(i);
    }
    for (int i = 0; i < lightCount(); ++i)
        if (!isDark(m_summed[i].colors))
            m_toRemove.emplace_back(m_lights[i], m_summed[i]);
    m_lights = std::move(lights);
    m_summed = std::move(summed);

    markChanged(m_layer.rect());
    const auto edited = changed.size() == 1 ? std::ranges::find(m_pending, changed[0]) : m_pending.end();
    if (edited != m_pending.end() && keepsEnough(m_summed[*edited].colors, m_lights[*edited].colors)) {
        m_edited = *edited;
        std::rotate(m_pending.begin(), edited, edited + 1); // goes last, when the pass over the sum is done
    } else {
        m_edited = -1;
        m_layer.drop();
    }
}

void CachedPicture::advance(float exposure, QDeadlineTimer deadline)
{
    // OpenGL runs asynchronously, so a deadline can only be kept by waiting for it now and then.
    constexpr std::int64_t pixelsBetweenWaits = 1'000'000;
    const bool needsRays = stepsLeft() > 0 && std::ranges::any_of(m_lights, [](const FrameLight& light) {
                               return light.shadow.isLattice;
                           });
    if (needsRays && !m_gBuffer.lattices().isReady(deadline))
        return;
    RelightPass pass(m_resources, m_gBuffer, m_shading, sum());
    while (stepsLeft() > 0) {
        if (!m_toRemove.empty()) {
            addToSum(pass, m_toRemove.back().first, m_toRemove.back().second, LightColors(0));
            m_toRemove.pop_back();
        } else if (const int index = m_pending.back(); index != m_edited) {
            addToSum(pass, m_lights[index], m_summed[index], m_lights[index].colors);
            m_pending.pop_back();
        } else {
            pass.flush();
            showInLayer(m_lights[index], m_summed[index]);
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
    reshade(m_roundingError.takeVisible(grid(), exposure));
    m_changed.add(m_staleSeeThrough);
    m_gBuffer.drawSeeThrough(m_resources, std::exchange(m_staleSeeThrough, {}), m_shading, m_lights);
}

void CachedPicture::addToSum(RelightPass& pass, const FrameLight& light, SummedLight& summed, const LightColors& to)
{
    if (summed.colors == to)
        return;
    if (isDark(summed.colors))
        summed.since = m_lightsShaded;
    ++m_lightsShaded;
    grid().cull(light.shape, m_footprint);
    pass.add({{light.shape, to - summed.colors}, light.shadow}, m_footprint, grid().view().rect());
    markChanged(glowRect(light.shape, grid().view(), m_shading));
    m_roundingError.record(grid(), m_resources.geometry, light.shape, m_footprint, summed.colors, to,
                           m_lightsShaded - summed.since);

    const int arrivals = int(isDark(summed.colors)) - int(isDark(to));
    for (const Square& square : m_footprint.squares) {
        markChanged(square.rect());
        grid().forEachTile(square, [&](int tile) { m_summedPerTile[tile] += arrivals; });
    }
    summed.colors = to;
}

void CachedPicture::showInLayer(const FrameLight& light, const SummedLight& summed)
{
    const FrameLight difference{{light.shape, light.colors - summed.colors}, light.shadow};
    if (!m_layer.rescale(difference, light.colors)) {
        ++m_lightsShaded;
        grid().cull(light.shape, m_footprint);
        m_layer.draw(m_resources, m_gBuffer, m_shading, difference, m_footprint);
    }
    markChanged(m_layer.rect());
}

void CachedPicture::reshade(const PixelRect& rect)
{
    if (rect.isEmpty())
        return;
    m_gBuffer.redraw(m_resources, rect, m_shading);
    RelightPass pass(m_resources, m_gBuffer, m_shading, sum());
    for (int i = 0; i < lightCount(); ++i) {
        const FrameLight summed{{m_lights[i].shape, m_summed[i].colors}, m_lights[i].shadow};
        grid().cull(summed.shape, m_footprint, rect);
        pass.add(summed, m_footprint, rect);
        m_roundingError.record(grid(), m_resources.geometry, summed.shape, m_footprint, LightColors(0), summed.colors,
                               0);
    }
    pass.flush();
    markChanged(rect);
}

void CachedPicture::markChanged(const PixelRect& rect)
{
    m_changed.add(rect);
    m_staleSeeThrough.add(rect);
}

std::vector<int> CachedPicture::lightsPerTile() const
{
    std::vector<int> counts = m_summedPerTile;
    if (m_edited >= 0 && isDark(m_summed[m_edited].colors)) {
        Footprint footprint;
        grid().cull(m_lights[m_edited].shape, footprint);
        for (const Square& square : footprint.squares)
            grid().forEachTile(square, [&](int tile) { ++counts[tile]; });
    }
    return counts;
}

} // namespace chiaro::render
