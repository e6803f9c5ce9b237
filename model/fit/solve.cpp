#include "model/fit/solve.h"

#include "model/base/color_measures.h"
#include "model/base/in_parallel.h"
#include "model/base/messages.h"
#include "model/fit/display_curve.h"
#include "model/fit/target_fit.h"
#include "model/io/images/image_difference.h"
#include "model/scene/property.h"
#include "model/trace/direct_lighting.h"
#include "model/trace/path_integrator.h"

#include <algorithm>

namespace chiaro {
namespace {

constexpr int maxSolvedSets = 256;

/// The scene with each light as it is at a gain of 1.
struct UnitLights {
    Scene scene;
    /// For each set, the gain that reproduces its lights as they are now.
    std::vector<glm::vec3> present;
};

/// A gain cannot raise a zero. So a light with a set of its own is given an intensity if it has none, and is made white
/// if its colour may change.
UnitLights unitLightsOf(const Scene& scene, const LightSets& sets, SolveFor what)
{
    UnitLights units{scene, std::vector(sets.count, glm::vec3(1))};
    const float strongest = std::ranges::max(scene.lights, {}, &Light::intensity).intensity;
    for (std::size_t row = 0; row < scene.lights.size(); ++row) {
        if (!sets.isFree(row) || sets.areShared)
            continue;
        Light& light = units.scene.lights[row];
        glm::vec3& present = units.present[sets.setOf[row]];
        if (light.intensity == 0) {
            light.intensity = strongest > 0 ? strongest : 1;
            present = glm::vec3(0);
        }
        if (what == SolveFor::Colors) {
            const float strength = light.color == glm::vec3(0) ? 1 : maxComponent(light.color);
            present *= std::exchange(light.color, glm::vec3(strength)) / strength;
        }
    }
    return units;
}

std::vector<SetContributions> contributionsAt(const std::vector<TargetPixel>& targets, const Scene& scene,
                                              const LightSets& sets, const RayScene& rays, const Projector& view,
                                              const Progress& progress)
{
    constexpr int totalPaths = 500'000;
    const int samples = std::clamp(totalPaths / int(targets.size()), 16, 8192);
    std::optional<PathIntegrator> paths;
    if (scene.look.renderer == RendererKind::Reference)
        paths.emplace(TraceInputs(scene));
    const ResolvedLights lights = resolveLights(scene);
    const CameraScene seen(scene, rays, lights);

    std::vector<SetContributions> all(targets.size(), SetContributions(sets.count + 1, glm::vec3(0)));
    inParallel(targets.size(), progress, [&](std::size_t index) {
        SetContributions& contributions = all[index];
        const Ray ray = view.rayAt(targets[index].pixel + QPointF(0.5, 0.5));
        if (paths) {
            paths->splitByLight(ray, std::uint32_t(qHash(targets[index].pixel)), samples,
                                [&](std::optional<int> row, int, const glm::vec3& light) {
                                    contributions[row ? sets.setOf[*row] : sets.count] += light;
                                });
            return;
        }
        PixelSample pixelSample;
        seen.trace(ray, 1, pixelSample);
        contributions.back() = pixelSample.emission + pixelSample.background;
        for (const Glow& glow : pixelSample.glows)
            contributions[sets.setOf[glow.row]] += glow.value;
        for (std::size_t row = 0; row < lights.size(); ++row) {
            if (const std::optional<ResolvedLight>& light = lights[row]) {
                const auto [ambient, diffuse, specular] = shadeSurfaces(pixelSample.surfaces, *light, scene.look, rays);
                contributions[sets.setOf[row]] += ambient + diffuse + specular;
            }
        }
    });
    return all;
}

void scaleLight(Light& light, const Light& unit, const glm::vec3& gain, SolveFor what)
{
    float factor = gain.x;
    if (what == SolveFor::Colors) {
        const glm::vec3 color = unit.color * gain;
        factor = color == glm::vec3(0) ? 0 : maxComponent(color) / maxComponent(unit.color);
        if (factor > 0)
            light.color = glm::min(color / factor, maxComponent(unit.color));
    }
    light.intensity = std::min(unit.intensity * factor, findProperty<Light>(u"intensity")->limits.max);
}

/// Measures the errors that these gains give. The solution's lights are left as the scene's.
Solution measuredSolution(const Scene& scene, const std::vector<TargetPixel>& targets,
                          const std::vector<SetContributions>& contributions, const std::vector<glm::vec3>& gains)
{
    Solution solution{scene.lights, {}};
    double squares = 0;
    for (std::size_t index = 0; index < targets.size(); ++index) {
        solution.reached.push_back(displayedColor(scene.look, mixedLight(contributions[index], gains)));
        const double error = deltaE(solution.reached.back(), targets[index].color);
        squares += error * error;
        solution.maxDeltaE = std::max(solution.maxDeltaE, float(error));
    }
    solution.rmsDeltaE = solution.rmsDeltaEBefore = float(std::sqrt(squares / double(targets.size())));
    return solution;
}

} // namespace

QRgb colorShownAt(const Scene& scene, const RayScene& rays, const Projector& view, QPoint pixel)
{
    const SetContributions contributions =
        contributionsAt({{pixel}}, scene, LightSets(scene, 0), rays, view, ignoreProgress).front();
    return displayedColor(scene.look, contributions.back());
}

Solution solveLights(const Scene& scene, const RayScene& rays, const Projector& view,
                     const std::vector<TargetPixel>& targets, SolveFor what, const Progress& progress)
{
    const LightSets sets(scene, maxSolvedSets);
    if (sets.count == 0)
        throw Error(IoText::tr("There is nothing to solve: every light is off or locked."));
    if (targets.empty())
        throw Error(IoText::tr("There is nothing to match: the picture is wholly transparent."));
    const UnitLights units = unitLightsOf(scene, sets, what);
    const std::vector<SetContributions> contributions =
        contributionsAt(targets, units.scene, sets, rays, view, partOf(progress, 0, 0.8f));
    const std::vector<glm::vec3> gains = fitGains(targets, view.size().toSize(), contributions, units.present,
                                                  scene.look, what, partOf(progress, 0.8f, 1));

    Solution untouched = measuredSolution(scene, targets, contributions, units.present);
    Solution solution = measuredSolution(scene, targets, contributions, gains);
    if (solution.rmsDeltaE >= untouched.rmsDeltaE)
        return untouched;
    solution.rmsDeltaEBefore = untouched.rmsDeltaE;
    for (std::size_t row = 0; row < scene.lights.size(); ++row) {
        const int set = sets.setOf[row];
        constexpr float negligibleChange = 1e-4f;
        if (sets.isFree(row) &&
            glm::distance(gains[set], units.present[set]) > negligibleChange * glm::length(gains[set]))
            scaleLight(solution.lights[row], units.scene.lights[row], gains[set], what);
    }
    return solution;
}

} // namespace chiaro
