#include "model/fit/target_fit.h"

#include "model/fit/display_curve.h"

#include <QHash>

#include <algorithm>

namespace chiaro {
namespace {

// A few pins must not move lights far for the sake of one level of the screen. Many average such errors away.
constexpr double stiffnessOfOneWish = 3e-4;
// To be doubled, a light must take away this share of the error that is left; to be ten times as bright, 81 times that.
// Else a light that hardly shows would be driven to any strength to follow what no light can give.
constexpr double errorWorthDoubling = 2e-3;

/// A wish in linear light.
struct Demand {
    glm::vec3 light;
    glm::vec3 weight;
    glm::bvec3 isLowerBound; ///< A channel at the top level says only that there is at least so much light.
    glm::bvec3 isInProblem{false};

    glm::vec3 errorOf(const glm::vec3& reached) const
    {
        return weight * (glm::mix(reached, glm::min(reached, light), isLowerBound) - light);
    }
};

Demand demandOf(QRgb color, const glm::vec3& present, const Look& look)
{
    const glm::bvec3 isClipped = glm::equal(levelsOf(color), glm::ivec3(255));
    const bool isMet = displayedColor(look, present) == color && !glm::any(isClipped);
    const glm::vec3 light = isMet ? present : lightShownAs(look, color);
    return {light, displaySlope(look, light), isClipped};
}

/// Those whose error is far above their neighbours'. Paint covers areas; a lone error is where a shadow map or a
/// texture filter has drawn the pixel otherwise than a ray sees it.
std::vector<std::size_t> loneErrors(const std::vector<TargetPixel>& targets, QSize pictureSize,
                                    const std::vector<float>& errors)
{
    constexpr float plainToSee = 0.01f; // Of the screen's range.
    const int side = targetCellSide(pictureSize);
    const auto cellOf = [side](const TargetPixel& wish) {
        return QPoint(wish.pixel.x() / side, wish.pixel.y() / side);
    };
    QHash<QPoint, float> byCell;
    for (std::size_t index = 0; index < targets.size(); ++index)
        byCell.insert(cellOf(targets[index]), errors[index]);
    std::vector<std::size_t> lone;
    for (std::size_t index = 0; index < targets.size(); ++index) {
        const float low = (errors[index] - plainToSee) / 3;
        int lower = 0;
        for (int step = 0; step < 9 && low > 0; ++step)
            lower += byCell.value(cellOf(targets[index]) + QPoint(step % 3 - 1, step / 3 - 1), low) < low ? 1 : 0;
        if (lower > 5)
            lone.push_back(index);
    }
    return lone;
}

class WishFit {
public:
    WishFit(const std::vector<SetShares>& shares, const std::vector<glm::vec3>& present, SolveFor what)
        : amounts(present), m_shares(shares), m_present(present),
          m_channels(what == SolveFor::Colors ? 3 : 1, LeastSquares(int(present.size())))
    {
    }

    std::vector<Demand> demands;
    std::vector<glm::vec3> amounts;

    /// A lower bound joins the problem once a solution falls short of it.
    void include(std::size_t index)
    {
        Demand& demand = demands[index];
        if (glm::all(demand.isInProblem))
            return;
        const glm::vec3 error = errorAt(index);
        for (int channel = 0; channel < 3; ++channel) {
            if (demand.isInProblem[channel] || (demand.isLowerBound[channel] && (!m_isSolved || error[channel] == 0)))
                continue;
            addRow(m_channels, index, channel);
            demand.isInProblem[channel] = true;
        }
    }

    void exclude(const std::vector<std::size_t>& indices)
    {
        std::vector excluded(m_channels.size(), LeastSquares(int(m_present.size())));
        for (const std::size_t index : indices) {
            for (int channel = 0; channel < 3; ++channel)
                if (demands[index].isInProblem[channel])
                    addRow(excluded, index, channel);
            demands[index].weight = glm::vec3(0);
        }
        for (std::size_t channel = 0; channel < m_channels.size(); ++channel)
            m_channels[channel].add(excluded[channel], -1);
    }

    std::vector<float> errors() const
    {
        std::vector<float> lengths(demands.size());
        for (std::size_t index = 0; index < demands.size(); ++index)
            lengths[index] = glm::length(errorAt(index));
        return lengths;
    }

    void solve(double errorLeft)
    {
        std::vector<double> usual(m_present.size());
        std::vector<double> solved;
        for (int channel = 0; channel < 3; ++channel) {
            if (channel < std::ssize(m_channels)) {
                const LeastSquares& problem = m_channels[channel];
                std::ranges::transform(m_present, usual.begin(), [&](const glm::vec3& now) { return now[channel]; });
                // Where all lights must grow a hundredfold, that is what counts as doubling.
                const double growth = std::max(problem.bestCommonValue(), 1.0);
                solved = problem.solveNonNegative(
                    usual, problem.meanWeight() * stiffnessOfOneWish / double(demands.size()) +
                               errorWorthDoubling * errorLeft / double(m_channels.size()) / (growth * growth));
            }
            for (std::size_t set = 0; set < amounts.size(); ++set)
                amounts[set][channel] = float(solved[set]);
        }
        m_isSolved = true;
    }

private:
    glm::vec3 errorAt(std::size_t index) const { return demands[index].errorOf(mixedLight(m_shares[index], amounts)); }

    void addRow(std::vector<LeastSquares>& channels, std::size_t index, int channel) const
    {
        addWantedLight(channels[channel % channels.size()], m_shares[index], channel, demands[index].light[channel],
                       demands[index].weight[channel]);
    }

    const std::vector<SetShares>& m_shares;
    const std::vector<glm::vec3>& m_present;
    std::vector<LeastSquares> m_channels;
    bool m_isSolved = false;
};

} // namespace

std::vector<glm::vec3> amountsFor(const std::vector<TargetPixel>& targets, QSize pictureSize,
                                  const std::vector<SetShares>& shares, const std::vector<glm::vec3>& present,
                                  const Look& look, SolveFor what, const Progress& progress)
{
    WishFit fit(shares, present, what);
    for (std::size_t index = 0; index < targets.size(); ++index)
        fit.demands.push_back(demandOf(targets[index].color, mixedLight(shares[index], present), look));

    fit.exclude(loneErrors(targets, pictureSize, fit.errors()));

    constexpr int rounds = 5;
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t index = 0; index < targets.size(); ++index) {
            progress((float(round) + float(index) / float(targets.size())) / rounds);
            fit.include(index);
        }
        // The error says what no light can give only once the lower bounds have been solved for too.
        double errorLeft = 0;
        if (round >= 2) {
            fit.exclude(loneErrors(targets, pictureSize, fit.errors()));
            for (const float error : fit.errors())
                errorLeft += error * error;
        }
        fit.solve(errorLeft);
    }
    return fit.amounts;
}

} // namespace chiaro
