#include "model/fit/reference_samples.h"

#include "model/base/in_parallel.h"
#include "model/fit/display_curve.h"
#include "model/rays/projector.h"
#include "model/trace/direct_lighting.h"
#include "model/trace/path_integrator.h"

#include <algorithm>

namespace chiaro {
namespace {

void gatherAmbient(ReferenceSample& point, const SurfaceSample& surface, const ResolvedLight& white, int row,
                   const Scene& scene, const LightSets& sets)
{
    const glsl::LightTerms terms = white.draftTerms(surface.point, glsl::shadingPhong);
    if (terms.ambient == glm::vec3(0))
        return;
    const glm::vec3 own = scene.lights[row].ambient;
    for (int model = 0; model < ambientModelCount; ++model) {
        const glm::vec3 light = surface.weight * glsl::contribution(terms, 0, model, 0);
        point.contributions.at(model)[sets.setOf[row]] += sets.isFree(row) ? light : own * light;
        point.asSet.at(model) += own * light;
    }
}

} // namespace

std::vector<ReferenceSample> referenceSamples(const Scene& scene, const LightSets& sets, const RayScene& rays,
                                              const Camera& camera, float aspect, const Progress& progress)
{
    constexpr int pointCount = 128 * 72;
    const int columns = std::clamp(int(std::lround(std::sqrt(pointCount * aspect))), 1, pointCount);
    const int rows = pointCount / columns;
    const Projector view(camera, QSizeF(aspect, 1) * pointCount);
    Scene white = scene;
    for (Light& light : white.lights)
        light.ambient = glm::vec3(1);
    const ResolvedLights lights = resolveLights(white);
    const CameraScene seen(scene, rays, lights);
    const PathIntegrator paths{TraceInputs(scene)};

    std::vector<ReferenceSample> points(std::size_t(columns) * rows);
    inParallel(points.size(), progress, [&](std::size_t index) {
        const auto [row, column] = std::div(int(index), columns);
        const Ray ray =
            view.rayAt({view.size().width() * (column + 0.5) / columns, view.size().height() * (row + 0.5) / rows});
        PixelSample pixelSample;
        seen.trace(ray, 1, pixelSample);
        if (pixelSample.surfaces.empty())
            return;
        ReferenceSample& point = points[index];
        paths.splitByLight(ray, std::uint32_t(index), scene.look.samples,
                           [&](std::optional<int>, int bounces, const glm::vec3& light) {
                               point.reference += light;
                               point.direct += bounces == 0 ? light : glm::vec3(0);
                           });
        point.shown = displayedColor(scene.look, point.reference);
        point.slope = displaySlope(scene.look, point.reference);
        point.contributions.fill(SetContributions(sets.count + 1, glm::vec3(0)));
        for (const SurfaceSample& surface : pixelSample.surfaces)
            for (int light = 0; light < std::ssize(lights); ++light)
                if (const std::optional<ResolvedLight>& resolved = lights[light];
                    resolved && resolved->shape.shinesOn(rays.instanceOf(surface.hit).number))
                    gatherAmbient(point, surface, *resolved, light, scene, sets);
    });
    std::erase_if(points, [](const ReferenceSample& point) { return point.contributions[0].empty(); });
    return points;
}

} // namespace chiaro
