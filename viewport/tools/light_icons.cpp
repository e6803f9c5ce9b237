#include "viewport/tools/light_icons.h"

#include "model/lights/light_mix.h"
#include "viewport/tools/environment_dial.h"
#include "viewport/tools/sky_dome.h"

#include <algorithm>

namespace chiaro {
namespace {

/// Counts things in square cells over an area.
class CountGrid {
public:
    CountGrid(const QRectF& area, double cellSize)
        : m_origin(area.topLeft()), m_cellSize(cellSize), m_columns(int(area.width() / cellSize) + 3),
          m_counts(std::size_t(m_columns) * std::size_t(area.height() / cellSize + 3))
    {
    }

    int& at(QPointF pixel) { return m_counts[indexOf(pixel)]; }

    /// The total of the cell at `pixel` and the eight cells around it.
    int around(QPointF pixel) const
    {
        int count = 0;
        for (const int middle : {indexOf(pixel) - m_columns, indexOf(pixel), indexOf(pixel) + m_columns})
            count += m_counts[middle - 1] + m_counts[middle] + m_counts[middle + 1];
        return count;
    }

private:
    int indexOf(QPointF pixel) const
    {
        const QPointF cell = (pixel - m_origin) / m_cellSize;
        return (int(cell.y()) + 1) * m_columns + int(cell.x()) + 1;
    }

    QPointF m_origin;
    double m_cellSize;
    int m_columns;
    std::vector<int> m_counts;
};

/// More lights than this within about an icon and a half of each other are a crowd.
constexpr int maxUncrowded = 5;

/// Icons of a higher rank are drawn over the others.
int iconRank(const LightIcon& icon)
{
    return 4 * int(icon.selected) + 2 * int(!icon.crowded) + int(!icon.hidden);
}

} // namespace

std::optional<QPointF> iconPixel(const Light& light, const Projector& view, int slot)
{
    switch (light.type) {
    case LightType::Directional:
        return SkyDome(view).pixelOf(light.direction);
    case LightType::Point:
    case LightType::Spot:
    case LightType::Area:
        return view.pixelOf(light.position);
    case LightType::Environment:
        return EnvironmentDial(view, slot).center();
    }
    return std::nullopt;
}

void LightIcons::update(const Scene& scene, const std::vector<int>& selected, const Projector& view,
                        const std::shared_ptr<const RayScene>& rays)
{
    const std::vector<Light>& lights = scene.lights;
    const LightMix mix(scene);
    if (m_eye != view.camera().position || m_occlusionRays.lock() != rays)
        m_occlusions.clear();
    m_occlusions.resize(lights.size());
    m_eye = view.camera().position;
    m_occlusionRays = rays;

    constexpr double margin = LightIcon::fullRadius;
    const QRectF area = QRectF(QPointF(), view.size()).adjusted(-margin, -margin, margin, margin);
    CountGrid crowd(area, 2 * LightIcon::fullRadius);
    std::vector<LightIcon> inView;
    int environments = 0;
    for (int row = 0; row < std::ssize(lights); ++row) {
        const Light& light = lights[row];
        const int slot = isEnvironment(light) ? environments++ : 0;
        if (const auto pixel = iconPixel(light, view, slot); pixel && area.contains(*pixel)) {
            inView.push_back({row, *pixel, light.type, mix.colorOf(light), mix.shines(light),
                              std::ranges::binary_search(selected, row)});
            ++crowd.at(*pixel);
        }
    }

    const bool fewSuns = std::ranges::count_if(lights, isSun) <= fewLights;
    CountGrid dots(area, LightIcon::dotRadius);
    m_icons.clear();
    for (LightIcon& icon : inView) {
        const Light& light = lights[icon.row];
        const bool standsOut =
            (icon.selected && std::ssize(selected) <= fewLights) || (isSun(light) && fewSuns) || isEnvironment(light);
        icon.crowded = !standsOut && crowd.around(icon.pixel) > maxUncrowded;
        // Each cell shows one dot, except that a selected dot may be drawn over an unselected one.
        const int claim = icon.selected ? 2 : 1;
        if (icon.crowded) {
            if (dots.at(icon.pixel) >= claim)
                continue;
            dots.at(icon.pixel) = claim;
        }
        icon.hidden = rays && hasPosition(light) && isHidden(icon.row, light.position, *rays);
        m_icons.push_back(icon);
    }
    std::ranges::stable_sort(m_icons, {}, iconRank);
}

std::optional<int> LightIcons::lightAt(QPointF pixel) const
{
    std::optional<int> row;
    double nearest = std::numeric_limits<double>::max();
    for (const LightIcon& icon : m_icons) {
        const QPointF offset = icon.pixel - pixel;
        const double squared = QPointF::dotProduct(offset, offset);
        // Of two icons in about the same place, the one on top wins.
        const double score = std::sqrt(squared) - 0.5 * iconRank(icon);
        if (squared <= icon.radius() * icon.radius() && score <= nearest) {
            nearest = score;
            row = icon.row;
        }
    }
    return row;
}

bool LightIcons::isHidden(int row, const glm::vec3& position, const RayScene& rays)
{
    std::optional<Occlusion>& occlusion = m_occlusions[row];
    if (!occlusion || occlusion->position != position)
        occlusion = Occlusion{position, rays.isBlocked(m_eye, position)};
    return occlusion->hidden;
}

} // namespace chiaro
