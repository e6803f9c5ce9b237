#include "model/lights/exposure.h"

#include "model/base/color_measures.h"
#include "model/base/r2_sequence.h"
#include "model/lights/resolved_light.h"
#include "model/scene/property.h"

#include <glm/glm.hpp>

namespace chiaro {
namespace {

struct MeteredPoint {
    glm::vec3 position;
    glm::vec3 normal;
};

/// Calls visit(corner, edge1, edge2) for each triangle, in world space and anticlockwise from its front.
template <typename Visit>
void forEachWorldTriangle(const Scene& scene, const Visit& visit)
{
    for (const Object& object : scene.objects) {
        const Model& model = modelOf(object);
        for (const Part& part : model.parts) {
            const Mesh& mesh = model.meshes[part.mesh];
            if (model.materials[mesh.material].isUnlit && !object.material)
                continue;
            const glm::mat4 toWorld = transformOf(object) * part.transform;
            const auto corner = [&](std::size_t i) {
                return glm::vec3(toWorld * glm::vec4(mesh.vertices[mesh.indices[i]].position, 1));
            };
            const std::size_t second = glm::determinant(toWorld) < 0 ? 2 : 1;
            for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
                const glm::vec3 first = corner(i);
                visit(first, corner(i + second) - first, corner(i + 3 - second) - first);
            }
        }
    }
}

/// About `count` points, spread evenly by area.
std::vector<MeteredPoint> meteredPoints(const Scene& scene, std::size_t count)
{
    const auto areaVector = [](const glm::dvec3& u, const glm::dvec3& v) { return glm::cross(u, v); };
    double total = 0;
    forEachWorldTriangle(scene, [&](auto, auto u, auto v) { total += glm::length(areaVector(u, v)); });

    std::vector<MeteredPoint> points;
    double passed = 0;
    forEachWorldTriangle(scene, [&](glm::vec3 corner, glm::vec3 u, glm::vec3 v) {
        passed += glm::length(areaVector(u, v));
        while (double(points.size()) * total < passed * double(count)) {
            glm::vec2 at = r2Point(int(points.size()));
            at = at.x + at.y > 1 ? 1.0f - at : at; // Folded from the square into the triangle.
            points.push_back({corner + at.x * u + at.y * v, glm::normalize(areaVector(u, v))});
        }
    });
    return points;
}

/// The irradiance in the light's strongest channel. A cone counts as evenly bright up to its rim.
float meteredIrradiance(const ResolvedLight& light, const MeteredPoint& point)
{
    ResolvedLight even = light;
    even.shape.coneScale = 1e9f;
    const glsl::Reflectance white{glm::vec3(1), glm::vec3(1), glm::vec3(0), 1};
    const glsl::LightTerms terms =
        even.draftTerms(glsl::surfacePoint(point.position, point.normal, point.normal, white), glsl::shadingPhong);
    return maxComponent(terms.ambient + terms.diffuse);
}

/// The irradiance at those of the points that get any.
std::vector<float> litLevels(const ResolvedLights& lights, const std::vector<MeteredPoint>& points)
{
    std::vector<float> levels;
    for (const MeteredPoint& point : points) {
        float level = 0;
        for (const std::optional<ResolvedLight>& light : lights)
            level += light ? meteredIrradiance(*light, point) : 0;
        if (level > 0)
            levels.push_back(level);
    }
    return levels;
}

} // namespace

std::optional<float> exposureForLevels(std::vector<float> levels, float step)
{
    std::erase_if(levels, [](float level) { return !(level > 0); });
    if (levels.empty())
        return std::nullopt;
    const auto bright = levels.begin() + std::ssize(levels) * 97 / 100;
    std::ranges::nth_element(levels, bright);
    const Interval limits = findProperty<Look>(u"exposure")->limits;
    return std::clamp(std::round(-std::log2(*bright) / step) / (1 / step), limits.min, limits.max);
}

float suitableExposure(const Scene& scene)
{
    constexpr std::size_t maxLightSamples = 8'000'000;
    const std::size_t count = std::clamp<std::size_t>(maxLightSamples / (scene.lights.size() + 1), 100, 4000);
    std::vector<MeteredPoint> points = meteredPoints(scene, count);
    const ResolvedLights lights = resolveLights(scene);
    std::vector<float> levels = litLevels(lights, points);
    // Back faces are mostly the hidden insides of things, so they count only when nothing else is lit.
    if (levels.empty()) {
        for (MeteredPoint& point : points)
            point.normal = -point.normal;
        levels = litLevels(lights, points);
    }
    const float stops = exposureForLevels(std::move(levels), 0.5f).value_or(0);
    // A file that is about right as it stands keeps its own brightness.
    return std::abs(stops) <= 0.5f ? 0 : stops;
}

void adaptExposure(Look& look, float exposure)
{
    const float brightest = findProperty<Look>(u"background")->limits.max;
    look.background = glm::min(look.background * std::exp2(look.exposure - exposure), brightest);
    look.exposure = exposure;
}

} // namespace chiaro
