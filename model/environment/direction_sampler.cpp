#include "model/environment/direction_sampler.h"

#include "model/shading/shared_shading.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace chiaro {
namespace {

/// The luminance of each cell, with a little of its neighbours', since interpolation spreads a bright texel into them.
std::vector<float> cellLuminances(const LightImage& cells)
{
    std::vector<float> plain(cells.texels.size());
    std::ranges::transform(cells.texels, plain.begin(), glsl::luminance);
    const auto alongRow = [&](int x, int y) {
        const float* row = &plain[std::size_t(std::clamp(y, 0, cells.height - 1)) * cells.width];
        return 0.75f * row[x] + 0.125f * (row[x > 0 ? x - 1 : cells.width - 1] + row[x + 1 < cells.width ? x + 1 : 0]);
    };
    std::vector<float> spread;
    spread.reserve(plain.size());
    for (int y = 0; y < cells.height; ++y)
        for (int x = 0; x < cells.width; ++x)
            spread.push_back(0.75f * alongRow(x, y) + 0.125f * (alongRow(x, y - 1) + alongRow(x, y + 1)));
    return spread;
}

/// Appends the cumulative probabilities of `weights`, and returns their total.
double appendCumulative(std::vector<float>& table, std::span<const float> weights)
{
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    double sum = 0;
    table.push_back(0);
    for (const float weight : weights)
        table.push_back(float((sum += weight) / total));
    return total;
}

/// The interval of `cumulative` that holds `random`, and how far into it that lies.
std::pair<int, float> intervalOf(std::span<const float> cumulative, float random)
{
    const auto end = std::upper_bound(cumulative.begin() + 1, cumulative.end() - 1, random);
    return {int(end - cumulative.begin()) - 1, (random - end[-1]) / std::max(end[0] - end[-1], 1e-30f)};
}

glm::vec3 directionAt(float u, float y)
{
    const float azimuth = 2 * glsl::pi * (u - 0.5f);
    const float level = std::sqrt(std::max(1 - y * y, 0.0f));
    return {level * std::sin(azimuth), y, -level * std::cos(azimuth)};
}

} // namespace

glm::vec3 equirectangularDirection(glm::vec2 uv)
{
    return directionAt(uv.x, std::cos(glsl::pi * uv.y));
}

DirectionSampler::DirectionSampler(const LightImage& image, Aim aim)
{
    constexpr int mostColumns = 1024;
    const LightImage* cells = &image;
    LightImage smaller;
    while (cells->width > mostColumns)
        cells = &(smaller = halved(*cells));
    m_width = cells->width;
    m_height = cells->height;
    for (int line = 0; line <= m_height; ++line)
        m_heights.push_back(std::cos(glsl::pi * float(line) / float(m_height)));

    m_densities = cellLuminances(*cells);
    const auto rowOf = [this](int y) { return std::span(m_densities).subspan(std::size_t(y) * m_width, m_width); };
    const auto shareOfSphere = [this](int y) { return 0.5 * (m_heights[y] - m_heights[y + 1]) / m_width; };
    const auto meanOfCells = [&] {
        double mean = 0;
        for (int y = 0; y < m_height; ++y)
            mean += std::accumulate(rowOf(y).begin(), rowOf(y).end(), 0.0) * shareOfSphere(y);
        return float(mean);
    };
    constexpr float black = 1e-20f;
    m_meanLuminance = std::max(meanOfCells(), black);
    // The second is the compensation of Karlík and others, 2019.
    for (float& cell : m_densities)
        cell = aim == Aim::Everywhere ? glsl::environmentDensity(m_meanLuminance, glm::vec3(cell))
                                      : std::max(cell / m_meanLuminance - 1, 0.01f);
    const float whole = 4 * glsl::pi * meanOfCells();
    for (float& cell : m_densities)
        cell /= whole;

    std::vector<float> rows(m_height);
    for (int y = 0; y < m_height; ++y)
        rows[y] = float(appendCumulative(m_cells, rowOf(y)) * shareOfSphere(y));
    appendCumulative(m_rows, rows);
}

DirectionSampler::Pick DirectionSampler::pick(glm::vec2 random) const
{
    const auto [row, down] = intervalOf(m_rows, random.x);
    const auto [column, across] =
        intervalOf(std::span(m_cells).subspan(std::size_t(row) * (m_width + 1), m_width + 1), random.y);
    const float u = (float(column) + across) / float(m_width);
    const float y = std::clamp(glm::mix(m_heights[row], m_heights[row + 1], down), -1.0f, 1.0f);
    return {directionAt(u, y), {u, std::acos(y) / glsl::pi}, m_densities[std::size_t(row) * m_width + column]};
}

float DirectionSampler::densityAt(glm::vec2 uv) const
{
    const glm::ivec2 size(m_width, m_height);
    const glm::ivec2 cell = glm::clamp(glm::ivec2(uv * glm::vec2(size)), glm::ivec2(0), size - 1);
    return m_densities[std::size_t(cell.y) * m_width + cell.x];
}

} // namespace chiaro
