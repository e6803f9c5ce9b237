#include "model/fit/light_sets.h"

#include "model/lights/light_mix.h"

#include <QVarLengthArray>

#include <algorithm>

namespace chiaro {
namespace {

/// Splits the lights recursively along their longest extent until there are `parts` sets.
void partitionLights(const std::vector<Light>& lights, std::span<int> rows, int parts, LightSets& sets)
{
    if (parts == 1) {
        for (const int row : rows)
            sets.setOf[row] = sets.count;
        ++sets.count;
        return;
    }
    Bounds bounds;
    for (const int row : rows)
        bounds.add(lights[row].position);
    const glm::vec3 size = bounds.max - bounds.min;
    const int axis = size.x > std::max(size.y, size.z) ? 0 : size.y > size.z ? 1 : 2;
    const std::size_t split = rows.size() * (parts / 2) / parts;
    std::ranges::nth_element(rows, rows.begin() + std::ptrdiff_t(split), {},
                             [&](int row) { return std::pair(hasPosition(lights[row]), lights[row].position[axis]); });
    partitionLights(lights, rows.first(split), parts / 2, sets);
    partitionLights(lights, rows.subspan(split), parts - parts / 2, sets);
}

} // namespace

LightSets::LightSets(const Scene& scene, int maxSets)
{
    const LightMix mix(scene);
    std::vector<int> rows;
    for (int row = 0; row < std::ssize(scene.lights); ++row)
        if (mix.shines(scene.lights[row]) && !scene.lights[row].locked)
            rows.push_back(row);
    areShared = std::ssize(rows) > maxSets;
    const int parts = areShared ? maxSets : int(rows.size());
    setOf.assign(scene.lights.size(), parts);
    if (parts > 0)
        partitionLights(scene.lights, rows, parts, *this);
}

void addTargetEquation(LeastSquares& problem, const SetContributions& contributions, int channel, float wanted,
                       float weight)
{
    QVarLengthArray<float, 512> row;
    for (const glm::vec3& contribution : contributions)
        row.push_back(weight * contribution[channel]);
    row.back() = weight * wanted - row.back();
    problem.addRow({row.data(), contributions.size()});
}

glm::vec3 mixedLight(const SetContributions& contributions, std::span<const glm::vec3> gains)
{
    glm::vec3 sum = contributions.back();
    for (std::size_t set = 0; set < gains.size(); ++set)
        sum += gains[set] * contributions[set];
    return sum;
}

} // namespace chiaro
