#include "model/fit/target_fit.h"

#include "model/fit/display_curve.h"

#include <QHash>

#include <algorithm>

namespace chiaro {
namespace {

// This keeps a single target from moving lights far to remove one 8-bit level of error. It is divided by the number of
// targets, because their rounding errors average out.
constexpr double oneTargetRegularization = 3e-4;
// Doubling a light must remove this fraction of the remaining error, and making it ten times as bright must remove 81
// times as much. Otherwise a light that hardly shows would grow without bound to chase a target that no light can
// reach.
constexpr double errorWorthDoubling = 2e-3;

/// A target pixel's colour, converted to linear light.
struct LinearTarget {
    glm::vec3 light;
    glm::vec3 weight;
    /// A clipped channel says only that there is at least this much light.
    glm::bvec3 isLowerBound;
    glm::bvec3 isInProblem{false};

    glm::vec3 errorOf(const glm::vec3& reached) const
    {
        return weight * (glm::mix(reached, glm::min(reached, light), isLowerBound) - light);
    }
};

LinearTarget linearTargetOf(QRgb color, const glm::vec3& present, const Look& look)
{
    const glm::bvec3 isClipped = glm::equal(levelsOf(color), glm::ivec3(255));
    const bool isMet = displayedColor(look, present) == color && !glm::any(isClipped);
    const glm::vec3 light = isMet ? present : lightShownAs(look, color);
    return {light, displaySlope(look, light), isClipped};
}

/// Finds the targets whose error is far above their neighbours'. Paint covers areas, so an isolated error is where a
/// shadow map or a texture filter gave the pixel another colour than a ray does.
std::vector<std::size_t> findOutliers(const std::vector<TargetPixel>& targets, QSize pictureSize,
                                      const std::vector<float>& errors)
{
    constexpr float visibleError = 0.01f; // This is a fraction of the screen's range.
    const int side = targetCellSide(pictureSize);
    const auto cellOf = [side](const TargetPixel& target) {
        return QPoint(target.pixel.x() / side, target.pixel.y() / side);
    };
    QHash<QPoint, float> byCell;
    for (std::size_t index = 0; index < targets.size(); ++index)
        byCell.insert(cellOf(targets[index]), errors[index]);
    std::vector<std::size_t> outliers;
    for (std::size_t index = 0; index < targets.size(); ++index) {
        const float low = (errors[index] - visibleError) / 3;
        int lower = 0;
        for (int step = 0; step < 9 && low > 0; ++step)
            lower += byCell.value(cellOf(targets[index]) + QPoint(step % 3 - 1, step / 3 - 1), low) < low ? 1 : 0;
        if (lower > 5)
            outliers.push_back(index);
    }
    return outliers;
}

/// The regularised least-squares problem for the gains, to which targets can be added and from which they can be
/// removed.
class GainProblem {
public:
    GainProblem(const std::vector<SetContributions>& contributions, const std::vector<glm::vec3>& present,
                SolveFor what)
        : gains(present), m_contributions(contributions), m_present(present),
          m_channels(what == SolveFor::Colors ? 3 : 1, LeastSquares(int(present.size())))
    {
    }

    std::vector<LinearTarget> linearTargets;
    std::vector<glm::vec3> gains;

    /// Adds a target's equations. A lower bound is added only once a solution falls short of it.
    void include(std::size_t index)
    {
        LinearTarget& target = linearTargets[index];
        if (glm::all(target.isInProblem))
            return;
        const glm::vec3 error = errorAt(index);
        for (int channel = 0; channel < 3; ++channel) {
            if (target.isInProblem[channel] || (target.isLowerBound[channel] && (!m_isSolved || error[channel] == 0)))
                continue;
            addRow(m_channels, index, channel);
            target.isInProblem[channel] = true;
        }
    }

    void exclude(const std::vector<std::size_t>& indices)
    {
        std::vector excluded(m_channels.size(), LeastSquares(int(m_present.size())));
        for (const std::size_t index : indices) {
            for (int channel = 0; channel < 3; ++channel)
                if (linearTargets[index].isInProblem[channel])
                    addRow(excluded, index, channel);
            linearTargets[index].weight = glm::vec3(0);
        }
        for (std::size_t channel = 0; channel < m_channels.size(); ++channel)
            m_channels[channel].add(excluded[channel], -1);
    }

    std::vector<float> errors() const
    {
        std::vector<float> lengths(linearTargets.size());
        for (std::size_t index = 0; index < linearTargets.size(); ++index)
            lengths[index] = glm::length(errorAt(index));
        return lengths;
    }

    void solve(double errorLeft)
    {
        std::vector<double> prior(m_present.size());
        std::vector<double> solved;
        for (int channel = 0; channel < 3; ++channel) {
            if (channel < std::ssize(m_channels)) {
                const LeastSquares& problem = m_channels[channel];
                std::ranges::transform(m_present, prior.begin(), [&](const glm::vec3& now) { return now[channel]; });
                // If all lights must grow, say a hundredfold, changes are measured against that growth.
                const double growth = std::max(problem.bestCommonValue(), 1.0);
                solved = problem.solveNonNegative(
                    prior, problem.meanWeight() * oneTargetRegularization / double(linearTargets.size()) +
                               errorWorthDoubling * errorLeft / double(m_channels.size()) / (growth * growth));
            }
            for (std::size_t set = 0; set < gains.size(); ++set)
                gains[set][channel] = float(solved[set]);
        }
        m_isSolved = true;
    }

private:
    glm::vec3 errorAt(std::size_t index) const
    {
        return linearTargets[index].errorOf(mixedLight(m_contributions[index], gains));
    }

    void addRow(std::vector<LeastSquares>& channels, std::size_t index, int channel) const
    {
        addTargetEquation(channels[channel % channels.size()], m_contributions[index], channel,
                          linearTargets[index].light[channel], linearTargets[index].weight[channel]);
    }

    const std::vector<SetContributions>& m_contributions;
    const std::vector<glm::vec3>& m_present;
    std::vector<LeastSquares> m_channels;
    bool m_isSolved = false;
};

} // namespace

std::vector<glm::vec3> fitGains(const std::vector<TargetPixel>& targets, QSize pictureSize,
                                const std::vector<SetContributions>& contributions,
                                const std::vector<glm::vec3>& present, const Look& look, SolveFor what,
                                const Progress& progress)
{
    GainProblem fit(contributions, present, what);
    for (std::size_t index = 0; index < targets.size(); ++index)
        fit.linearTargets.push_back(
            linearTargetOf(targets[index].color, mixedLight(contributions[index], present), look));

    fit.exclude(findOutliers(targets, pictureSize, fit.errors()));

    constexpr int rounds = 5;
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t index = 0; index < targets.size(); ++index) {
            progress((float(round) + float(index) / float(targets.size())) / rounds);
            fit.include(index);
        }
        // The remaining error shows what no light can reach only after the lower bounds have been solved for too.
        double errorLeft = 0;
        if (round >= 2) {
            fit.exclude(findOutliers(targets, pictureSize, fit.errors()));
            for (const float error : fit.errors())
                errorLeft += error * error;
        }
        fit.solve(errorLeft);
    }
    return fit.gains;
}

} // namespace chiaro
