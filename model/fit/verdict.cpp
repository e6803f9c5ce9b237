#include "model/fit/verdict.h"

#include "model/fit/display_curve.h"
#include "model/fit/light_sets.h"
#include "model/io/image_difference.h"
#include "model/io/import/in_parallel.h"
#include "model/io/messages.h"
#include "model/scene/comparison.h"
#include "model/scene/projector.h"
#include "model/scene/property.h"
#include "model/trace/glimpse.h"
#include "model/trace/path_scene.h"

#include <algorithm>
#include <array>

namespace chiaro {
namespace {

constexpr int mostAmbientSets = 64;
constexpr int ambientModelCount = 3;
constexpr int floorSteps = 20;
// Towards the colour that suits all lights best. Without it, a light that hardly shows would get a wild one.
constexpr double ambientStiffness = 1e-3;

/// A point of the view. Both pictures have the same direct light there, so only the bounced light's noise counts.
struct JudgedPoint {
    glm::vec3 direct{0};
    glm::vec3 reference{0};
    QRgb shown = 0; ///< The reference.
    /// By ambient model, at a floor of 0. At another floor, the light is a blend of that model's and flat's.
    std::array<SetShares, ambientModelCount> shares{};
    std::array<glm::vec3, ambientModelCount> asSet{};

    SetShares sharesAt(int model, float ambientFloor) const
    {
        SetShares blend = shares.at(model);
        for (std::size_t set = 0; set < blend.size(); ++set)
            blend[set] = glm::mix(blend[set], shares[0][set], ambientFloor);
        return blend;
    }
};

void gatherAmbient(JudgedPoint& point, const Glimpse& glimpse, const Lamp& lamp, const Scene& scene,
                   const LightSets& sets)
{
    const glsl::Incidence incidence = lamp.incidenceAt(glimpse.point.position);
    if (incidence.strength <= 0)
        return;
    const glsl::LightTerms terms = glsl::lightTerms(lamp.source, incidence, glimpse.point, glsl::shadingPhong);
    const glm::vec3 own = scene.lights[lamp.row].ambient;
    for (int model = 0; model < ambientModelCount; ++model) {
        const glm::vec3 light = glimpse.weight * glsl::contribution(terms, 0, model, 0);
        point.shares.at(model)[sets.setOf[lamp.row]] += sets.isFree(lamp.row) ? light : own * light;
        point.asSet.at(model) += own * light;
    }
}

std::vector<JudgedPoint> judgedPoints(const Scene& scene, const LightSets& sets, const RayScene& rays,
                                      const Camera& camera, float aspect, const Progress& progress)
{
    constexpr int pointCount = 128 * 72;
    const int columns = std::clamp(int(std::lround(std::sqrt(pointCount * aspect))), 1, pointCount);
    const int rows = pointCount / columns;
    const Projector view(camera, QSizeF(aspect, 1) * pointCount);
    Scene white = scene;
    for (Light& light : white.lights)
        light.ambient = glm::vec3(1);
    const std::vector<Lamp> lamps = lampsOf(white);
    const PathScene paths(scene, &rays);

    std::vector<JudgedPoint> points(std::size_t(columns) * rows);
    inParallel(points.size(), progress, [&](std::size_t index) {
        const auto [row, column] = std::div(int(index), columns);
        const Ray ray =
            view.rayAt({view.size().width() * (column + 0.5) / columns, view.size().height() * (row + 0.5) / rows});
        Sight sight;
        lookAlong(ray, 1, scene.look, rays, sight);
        if (sight.glimpses.empty())
            return;
        JudgedPoint& point = points[index];
        paths.tally(ray, std::uint32_t(index), scene.look.samples,
                    [&](const Lamp*, int bounces, const glm::vec3& light) {
                        point.reference += light;
                        point.direct += bounces == 0 ? light : glm::vec3(0);
                    });
        point.shown = displayedColor(scene.look, point.reference);
        point.shares.fill(SetShares(sets.count + 1, glm::vec3(0)));
        for (const Glimpse& glimpse : sight.glimpses)
            for (const Lamp& lamp : lamps)
                gatherAmbient(point, glimpse, lamp, scene, sets);
    });
    std::erase_if(points, [](const JudgedPoint& point) { return point.shares[0].empty(); });
    return points;
}

template <typename AmbientAt>
float meanErrorWith(const std::vector<JudgedPoint>& points, const Look& look, const AmbientAt& ambientAt)
{
    double sum = 0;
    for (const JudgedPoint& point : points)
        sum += deltaE(displayedColor(look, point.direct + ambientAt(point)), point.shown);
    return float(sum / double(points.size()));
}

/// Fits one model at any floor.
class AmbientFitter {
public:
    AmbientFitter(const Scene& scene, const LightSets& sets, const std::vector<JudgedPoint>& points, int model)
        : m_scene(scene), m_sets(sets), m_points(points), m_model(model), m_problems(9, LeastSquares(sets.count))
    {
        const Look& look = scene.look;
        const glm::vec3 white = lightShownAs(look, qRgb(255, 255, 255));
        for (const JudgedPoint& point : points) {
            // Where direct light alone reaches white, no ambient shows.
            const glm::vec3 weight = displaySlope(look, point.reference) * glm::step(point.direct, white);
            for (int knot = 0; knot < 3; ++knot) {
                const SetShares shares = point.sharesAt(model, 0.5f * float(knot));
                for (int channel = 0; channel < 3; ++channel)
                    addWantedLight(m_problems[3 * channel + knot], shares, channel,
                                   point.reference[channel] - point.direct[channel], weight[channel]);
            }
        }
    }

    AmbientFit fitAt(float ambientFloor) const
    {
        const std::vector<glm::vec3> colors = colorsAt(ambientFloor);
        AmbientFit fit{AmbientModel(m_model), ambientFloor};
        for (std::size_t row = 0; row < m_scene.lights.size(); ++row)
            fit.ambients.push_back(m_sets.isFree(row) ? colors[m_sets.setOf[row]] : m_scene.lights[row].ambient);
        fit.meanDeltaE = meanErrorWith(m_points, m_scene.look, [&](const JudgedPoint& point) {
            return glm::mix(mixedLight(point.shares.at(m_model), colors), mixedLight(point.shares[0], colors),
                            ambientFloor);
        });
        return fit;
    }

private:
    std::vector<glm::vec3> colorsAt(double f) const
    {
        // The squared errors are quadratic in the floor, so three floors give them all.
        const std::array knotWeights{(1 - f) * (1 - 2 * f), 4 * f * (1 - f), f * (2 * f - 1)};
        const double most = findProperty<Light>(u"ambient")->limits.max;
        std::vector<glm::vec3> colors(m_sets.count);
        for (int channel = 0; channel < 3 && m_sets.count > 0; ++channel) {
            LeastSquares problem(m_sets.count);
            for (int knot = 0; knot < 3; ++knot)
                problem.add(m_problems[3 * channel + knot], knotWeights.at(knot));
            const std::vector<double> solved =
                problem.solveNonNegative(std::vector(m_sets.count, problem.bestCommonValue()), ambientStiffness);
            for (int set = 0; set < m_sets.count; ++set)
                colors[set][channel] = float(std::min(solved[set], most));
        }
        return colors;
    }

    const Scene& m_scene;
    const LightSets& m_sets;
    const std::vector<JudgedPoint>& m_points;
    int m_model;
    std::vector<LeastSquares> m_problems; ///< For each channel, at the floors 0, 0.5 and 1.
};

// Less is rounding, as when a floor of 1 has made a model flat.
constexpr float tiedDeltaE = 0.005f;

} // namespace

Verdict judgeAmbientModels(const Scene& scene, const RayScene& rays, const Camera& camera, float aspect,
                           const Progress& progress)
{
    const Look& look = scene.look;
    const LightSets sets(scene, mostAmbientSets);
    if (lampsOf(scene).empty())
        throw Error(IoText::tr("There is nothing to judge: ambient belongs to the lights, and none shines."));
    const std::vector<JudgedPoint> points = judgedPoints(scene, sets, rays, camera, aspect, partOf(progress, 0, 0.9f));
    if (points.empty())
        throw Error(IoText::tr("There is nothing to judge: no surface is in view."));

    Verdict verdict{std::vector<AmbientFit>(ambientModelCount),
                    meanErrorWith(points, look, [](const JudgedPoint&) { return glm::vec3(0); })};
    inParallel(ambientModelCount, partOf(progress, 0.9f, 1), [&](std::size_t model) {
        const AmbientFitter fitter(scene, sets, points, int(model));
        AmbientFit& best = verdict.ranking[model] = fitter.fitAt(look.ambientFloor);
        const float atFloor = best.meanDeltaE;
        for (int step = 0; step <= floorSteps && best.model != AmbientModel::Flat; ++step)
            if (AmbientFit fit = fitter.fitAt(float(step) / floorSteps); fit.meanDeltaE < best.meanDeltaE)
                best = std::move(fit);
        best.meanDeltaEAtFloor = atFloor;
        best.meanDeltaEAsSet = meanErrorWith(points, look, [&](const JudgedPoint& point) {
            return glm::mix(point.asSet.at(model), point.asSet[0], look.ambientFloor);
        });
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
