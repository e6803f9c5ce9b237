#include "viewport/render/shadows/shadow_fit.h"

#include <map>

namespace chiaro::render {
namespace {

constexpr float pixelsPerTexel = 1.7f;
// The tangent of the widest half angle for a single map. Beyond it, a cube map wastes fewer texels.
constexpr float widestSingleFace = 1.45f;

int texelsFor(float wanted)
{
    return int(std::exp2(std::round(std::log2(glm::clamp<float>(wanted, 2 * minShadowTexels, maxShadowTexels)))));
}

/// The next step up in a series that doubles every `stepsPerOctave` steps.
float steppedUp(float length, float stepsPerOctave)
{
    return std::exp2(std::ceil(std::log2(std::max(length, 1e-6f)) * stepsPerOctave) / stepsPerOctave);
}

Bounds boxAround(const glm::vec3& center, float radius)
{
    return {center - radius, center + radius};
}

/// Receivers at about one distance from the eye.
struct DepthBand {
    Bounds bounds; ///< In the shadow's axes.
    float pixels = 0;
    /// The sum over its pixels of the square of the texel density, per metre, that they need.
    float demand = 0;

    float halfWidth() const { return std::max(bounds.halfSize().x, bounds.halfSize().y); }
    /// A measure of how blurred one map over this band would look. Bands are merged where it grows least.
    float blur() const { return halfWidth() * halfWidth() * demand; }
    float wantedTexels(float mapHalfWidth) const { return 2 * mapHalfWidth * std::sqrt(demand / pixels); }

    DepthBand operator+(DepthBand other) const
    {
        other.bounds.add(bounds);
        return {other.bounds, pixels + other.pixels, demand + other.demand};
    }
};

/// Starts with a band for each doubling of distance, and joins the neighbours that lose least by it.
std::vector<DepthBand> cascadeBands(const Footprint& footprint, const View& view, const glm::mat3& axes,
                                    const Bounds& scene, float texelsPerMetre)
{
    std::map<int, DepthBand> octaves;
    for (const Receiver* receiver : footprint.receivers) {
        const Bounds box = boxAround((receiver->center + view.eye) * axes, receiver->radius);
        const float density = texelsPerMetre / view.scaleAt(receiver->depth);
        DepthBand& band = octaves[std::ilogb(view.scaleAt(receiver->depth))];
        band = band + DepthBand{{glm::clamp(box.min, scene.min, scene.max), glm::clamp(box.max, scene.min, scene.max)},
                                receiver->pixels,
                                receiver->pixels * density * density};
    }
    std::vector<DepthBand> bands;
    bands.reserve(octaves.size());
    for (const auto& [octave, band] : octaves)
        bands.push_back(band);

    while (bands.size() > 1) {
        const auto loss = [&](std::size_t i) {
            return (bands[i] + bands[i + 1]).blur() - bands[i].blur() - bands[i + 1].blur();
        };
        std::size_t best = 0;
        for (std::size_t i = 1; i + 1 < bands.size(); ++i)
            best = loss(i) < loss(best) ? i : best;
        const DepthBand joined = bands[best] + bands[best + 1];
        const bool isCheap = joined.wantedTexels(joined.halfWidth()) < 0.5f * float(maxShadowTexels);
        if (bands.size() <= glsl::cascadeCount && !isCheap)
            break;
        bands[best] = joined;
        bands.erase(bands.begin() + std::ptrdiff_t(best) + 1);
    }
    return bands;
}

ShadowPlan fitCascades(const LightShape& light, const Footprint& footprint, const View& view, const Bounds& scene,
                       float texelsPerMetre)
{
    const glm::mat3 axes = shadowAxes(light.direction);
    const Bounds sceneAlongLight = scene.transformed(glm::mat4(glm::transpose(axes)));
    std::vector<DepthBand> bands = cascadeBands(footprint, view, axes, sceneAlongLight, texelsPerMetre);
    if (bands.empty() && !scene.isEmpty())
        bands.push_back({sceneAlongLight, 1, 0});

    ShadowPlan plan{light.direction};
    for (std::size_t i = 0; i < bands.size(); ++i) {
        // The slack covers the snapping of the centre and the margin at which the shader leaves a cascade.
        const float halfWidth = steppedUp(1.12f * bands[i].halfWidth(), 2);
        const float step = halfWidth / 8;
        plan.windows.at(i) = {glm::round(glm::vec2(bands[i].bounds.center()) / step) * step, halfWidth,
                              std::max(texelsFor(bands[i].wantedTexels(halfWidth)), 256)};
    }
    std::stable_sort(plan.windows.begin(), plan.windows.begin() + std::ssize(bands), [](const auto& a, const auto& b) {
        return a.halfWidth / float(a.texels) < b.halfWidth / float(b.texels);
    });
    return plan;
}

/// A map gives the hard shadow of a light's centre, which passes for that of a small light only.
bool isTooSoftForMaps(const LightShape& light, const Footprint& footprint, const View& view)
{
    constexpr float largestSine = 0.06f;
    if (light.isDistant())
        return !light.isSun() || light.emitter->halfSize.x > largestSine;
    float pixels = 0;
    float sines = 0;
    for (const Receiver* receiver : footprint.receivers) {
        pixels += receiver->pixels;
        sines += receiver->pixels * light.extent() /
                 std::max(glm::distance(receiver->center + view.eye, light.position), light.extent());
    }
    return sines > largestSine * pixels;
}

ShadowPlan fitLocal(const LightShape& light, const Footprint& footprint, const View& view, float texelsPerMetre)
{
    const glm::vec3 position = light.position - view.eye;
    Bounds lit;
    float pixels = 0;
    float magnification = 0; // how much larger an angle looks from the eye than from the light
    for (const Receiver* receiver : footprint.receivers) {
        lit.add(boxAround(receiver->center, receiver->radius));
        pixels += receiver->pixels;
        magnification += receiver->pixels * std::min(glm::distance(receiver->center, position), light.range) /
                         view.scaleAt(receiver->depth);
    }
    const float texelsPerTangent = texelsPerMetre * magnification / std::max(pixels, 1.0f);

    ShadowPlan plan{light.direction};
    const float cone = light.cosOuter > 0.1f ? std::tan(std::acos(light.cosOuter)) : widestSingleFace;
    plan.isCube = cone >= widestSingleFace;
    float halfWidth = plan.isCube ? 1 : std::max(cone, 1e-3f);

    // When the camera is close to a surface that a distant light shines on, a map of the whole cone would be too
    // coarse. One map is then aimed at just what is in view.
    if (2 * halfWidth * texelsPerTangent > float(maxShadowTexels)) {
        const float radius = steppedUp(1.15f * lit.radius(), 2);
        const float step = radius / 8;
        const glm::vec3 toMiddle = glm::round((lit.center() + view.eye) / step) * step - light.position;
        const float distance = glm::length(toMiddle);
        const float aimed = radius / std::sqrt(std::max(distance * distance - radius * radius, 1e-20f));
        if (aimed < halfWidth) {
            plan = {toMiddle / distance};
            halfWidth = aimed;
        }
    }
    plan.windows[0] = {glm::vec2(0), halfWidth, texelsFor(2 * halfWidth * texelsPerTangent)};
    return plan;
}

} // namespace

glm::mat3 shadowAxes(const glm::vec3& axis)
{
    const glm::mat3 basis = lookBasis(axis);
    return {basis[0], basis[1], -basis[2]};
}

ShadowPlan fitShadow(const LightShape& light, const Footprint& footprint, const View& view, const Bounds& scene,
                     float sharpness)
{
    const float texelsPerMetre = view.detailPerMetre * sharpness / pixelsPerTexel;
    if (light.hasSize() && isTooSoftForMaps(light, footprint, view))
        return {.isLattice = true};
    return light.isSun() ? fitCascades(light, footprint, view, scene, texelsPerMetre)
                         : fitLocal(light, footprint, view, texelsPerMetre);
}

unsigned mapsInUse(const FrameLight& light, const Footprint& footprint, const View& view)
{
    const ShadowPlan& plan = light.shadow;
    if (plan.windows[0].texels == 0 || footprint.receivers.empty())
        return 0;
    if (light.shape.isSun())
        return (1u << std::ranges::count_if(plan.windows, [](const auto& window) { return window.texels > 0; })) - 1;
    if (!plan.isCube)
        return 1u << faceAhead;

    constexpr unsigned allFaces = 0b111111;
    const glm::mat3 axes = shadowAxes(plan.axis);
    const glm::vec3 position = light.shape.position - view.eye;
    const float liftPerMetre = 4.8f / (0.5f * float(plan.windows[0].texels) - glsl::shadowBorder); // see shadow.glsl
    unsigned faces = 0;
    for (const Receiver* receiver : footprint.receivers) {
        const glm::vec3 p = (receiver->center - position) * axes;
        const glm::vec3 size = glm::abs(p);
        const float radius = receiver->radius + (std::max({size.x, size.y, size.z}) + receiver->radius) * liftPerMetre;
        for (int axis = 0; axis < 3; ++axis) {
            const float threshold = std::max(size[(axis + 1) % 3], size[(axis + 2) % 3]) - 1.4143f * radius;
            faces |= (p[axis] >= threshold ? 1u : 0u) << axis | (-p[axis] >= threshold ? 8u : 0u) << axis;
        }
        if (faces == allFaces)
            break;
    }
    return faces;
}

} // namespace chiaro::render
