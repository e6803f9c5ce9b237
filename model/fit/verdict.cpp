#include "model/fit/verdict.h"

#include "model/base/in_parallel.h"
#include "model/base/messages.h"
#include "model/fit/display_curve.h"
#include "model/fit/reference_samples.h"
#include "model/io/images/image_difference.h"
#include "model/lights/light_mix.h"
#include "model/scene/comparison.h"
#include "model/scene/property.h"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>

namespace chiaro {
namespace {

constexpr int maxAmbientSets = 64;
constexpr int floorSteps = 20;
// This pulls each colour towards the one that suits all lights best. Without it, a light that hardly shows would get an
// extreme colour.
constexpr double ambientRegularization = 1e-3;

template <typename AmbientAt>
std::vector<float> errorsWith(const std::vector<ReferenceSample>& points, const Look& look, const AmbientAt& ambientAt)
{
    std::vector<float> errors(points.size());
    std::ranges::transform(points, errors.begin(), [&](const ReferenceSample& point) {
        return float(deltaE(displayedColor(look, point.direct + ambientAt(point)), point.shown));
    });
    return errors;
}

float meanError(const std::vector<float>& errors)
{
    return float(std::reduce(errors.begin(), errors.end(), 0.0) / double(errors.size()));
}

/// Fits one ambient model by iteratively reweighted least squares. Plain least squares would favour the few worst
/// points, whereas weighting each point down by its last error approaches the smallest mean error.
class AmbientFitter {
public:
    AmbientFitter(const Scene& scene, const LightSets& sets, const std::vector<ReferenceSample>& points, int model)
        : m_scene(scene), m_sets(sets), m_points(points), m_model(model)
    {
    }

    /// Tries the ambient `floors` and returns the best fit among them.
    AmbientFit bestFit(const std::vector<float>& floors)
    {
        constexpr int rounds = 5;
        constexpr std::size_t reach = 3; // After the first round, only floors near the best are tried.
        Attempt best{{}, std::vector(m_points.size(), 1.0f), std::numeric_limits<float>::infinity()};
        std::vector<float> errors = best.errors;
        std::size_t chosen = 0;
        AmbientFit fit{AmbientModel(m_model)};
        for (int round = 0; round < rounds; ++round) {
            reweight(errors);
            const std::size_t middle = chosen;
            float minError = std::numeric_limits<float>::infinity();
            for (std::size_t index = 0; index < floors.size(); ++index) {
                if (round > 0 && (index + reach < middle || index > middle + reach))
                    continue;
                Attempt attempt = attemptAt(floors[index]);
                if (attempt.mean >= minError)
                    continue;
                minError = attempt.mean;
                errors = attempt.errors;
                chosen = index;
                if (attempt.mean < best.mean) {
                    best = std::move(attempt);
                    fit.ambientFloor = floors[index];
                }
            }
        }
        fit.meanDeltaE = best.mean;
        for (std::size_t row = 0; row < m_scene.lights.size(); ++row)
            fit.ambients.push_back(m_sets.isFree(row) ? best.colors[m_sets.setOf[row]] : m_scene.lights[row].ambient);
        return fit;
    }

private:
    struct Attempt {
        std::vector<glm::vec3> colors; ///< There is one for each set.
        std::vector<float> errors;     ///< There is one for each point.
        float mean;
    };

    void reweight(const std::vector<float>& errors)
    {
        constexpr float smallError = 0.3f;
        const Look& look = m_scene.look;
        const glm::vec3 white = lightShownAs(look, qRgb(255, 255, 255));
        m_problems.assign(9, LeastSquares(m_sets.count));
        for (auto error = errors.begin(); const ReferenceSample& point : m_points) {
            // Where direct light alone reaches white, no ambient shows.
            const glm::vec3 weight =
                point.slope * glm::step(point.direct, white) / std::sqrt(std::max(*error++, smallError));
            for (int knot = 0; knot < 3; ++knot) {
                const SetContributions contributions = point.contributionsAt(m_model, 0.5f * float(knot));
                for (int channel = 0; channel < 3; ++channel)
                    addTargetEquation(m_problems[3 * channel + knot], contributions, channel,
                                      point.reference[channel] - point.direct[channel], weight[channel]);
            }
        }
    }

    Attempt attemptAt(float ambientFloor) const
    {
        const std::vector<glm::vec3> colors = colorsAt(ambientFloor);
        const std::vector<float> errors = errorsWith(m_points, m_scene.look, [&](const ReferenceSample& point) {
            return glm::mix(mixedLight(point.contributions.at(m_model), colors),
                            mixedLight(point.contributions[0], colors), ambientFloor);
        });
        return {colors, errors, meanError(errors)};
    }

    std::vector<glm::vec3> colorsAt(double f) const
    {
        // The squared error is quadratic in the floor, so it can be interpolated exactly from three floors.
        const std::array knotWeights{(1 - f) * (1 - 2 * f), 4 * f * (1 - f), f * (2 * f - 1)};
        const double maxAmbient = findProperty<Light>(u"ambient")->limits.max;
        std::vector<glm::vec3> colors(m_sets.count);
        for (int channel = 0; channel < 3 && m_sets.count > 0; ++channel) {
            LeastSquares problem(m_sets.count);
            for (int knot = 0; knot < 3; ++knot)
                problem.add(m_problems[3 * channel + knot], knotWeights.at(knot));
            const std::vector<double> solved = problem.solveNonNegative(
                std::vector(m_sets.count, problem.bestCommonValue()), ambientRegularization * problem.meanWeight());
            for (int set = 0; set < m_sets.count; ++set)
                colors[set][channel] = float(std::min(solved[set], maxAmbient));
        }
        return colors;
    }

    const Scene& m_scene;
    const LightSets& m_sets;
    const std::vector<ReferenceSample>& m_points;
    int m_model;
    /// There is one for each channel at each of the floors 0, 0.5 and 1.
    std::vector<LeastSquares> m_problems;
};

// A smaller difference is only rounding, as when a floor of 1 has made a model flat.
constexpr float tiedDeltaE = 0.005f;

} // namespace

Verdict judgeAmbientModels(const Scene& scene, const RayScene& rays, const Camera& camera, float aspect,
                           const Progress& progress)
{
    const Look& look = scene.look;
    const LightSets sets(scene, maxAmbientSets);
    if (std::ranges::none_of(effectiveLights(scene), &Light::enabled))
        throw Error(IoText::tr("There is nothing to judge: ambient belongs to the lights, and none shines."));
    const std::vector<ReferenceSample> points =
        referenceSamples(scene, sets, rays, camera, aspect, partOf(progress, 0, 0.8f));
    if (points.empty())
        throw Error(IoText::tr("There is nothing to judge: no surface is in view."));

    Verdict verdict{std::vector<AmbientFit>(ambientModelCount),
                    meanError(errorsWith(points, look, [](const ReferenceSample&) { return glm::vec3(0); }))};
    std::vector<float> floors;
    for (int step = 0; step <= floorSteps; ++step)
        floors.push_back(float(step) / floorSteps);
    inParallel(ambientModelCount, partOf(progress, 0.8f, 1), [&](std::size_t model) {
        AmbientFitter fitter(scene, sets, points, int(model));
        const AmbientFit atFloor = fitter.bestFit({look.ambientFloor});
        AmbientFit& best = verdict.ranking[model] = atFloor;
        if (best.model != AmbientModel::Flat)
            best = std::ranges::min(atFloor, fitter.bestFit(floors), {}, &AmbientFit::meanDeltaE);
        best.meanDeltaEAtFloor = atFloor.meanDeltaE;
        best.meanDeltaEAsSet = meanError(errorsWith(points, look, [&](const ReferenceSample& point) {
            return glm::mix(point.asSet.at(model), point.asSet[0], look.ambientFloor);
        }));
    });
    std::ranges::stable_sort(verdict.ranking, {}, [](const AmbientFit& fit) {
        return fit.meanDeltaE - (fit.model == AmbientModel::Flat ? tiedDeltaE : 0);
    });
    return verdict;
}

void applyFit(Scene& scene, const AmbientFit& fit)
{
    scene.look.ambient = fit.model;
    scene.look.ambientFloor = fit.ambientFloor;
    for (std::size_t row = 0; row < scene.lights.size(); ++row)
        scene.lights[row].ambient = fit.ambients.at(row);
}

QString verdictText(const Verdict& verdict)
{
    const AmbientFit& best = verdict.ranking.front();
    const AmbientFit& flat = *std::ranges::find(verdict.ranking, AmbientModel::Flat, &AmbientFit::model);
    if (&best == &flat)
        return IoText::tr("No model comes nearer to the reference than flat ambient in this view.");
    return IoText::tr("%1 ambient comes nearest to the reference in this view, with %2% less error than flat.")
        .arg(ambientLabel(best.model), QString::number(100 * (1 - best.meanDeltaE / flat.meanDeltaE), 'f', 1));
}

} // namespace chiaro
