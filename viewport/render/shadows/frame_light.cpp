#include "viewport/render/shadows/frame_light.h"

#include <QHashFunctions>

#include <unordered_map>

namespace chiaro::render {
namespace {

/// A diagonal matrix that keeps the terms, in LightColors, that a view shows.
glm::mat3 termsShownBy(ViewMode view)
{
    const bool all = view == ViewMode::Shaded || view == ViewMode::Clay || view == ViewMode::FalseColor;
    glm::mat3 mask(all ? 1 : 0);
    mask[ambientTerm][ambientTerm] += view == ViewMode::Ambient ? 1 : 0;
    mask[diffuseTerm][diffuseTerm] += view == ViewMode::Diffuse || view == ViewMode::Shadow ? 1 : 0;
    mask[specularTerm][specularTerm] += view == ViewMode::Specular ? 1 : 0;
    return mask;
}

std::size_t shapeHash(const LightShape& shape)
{
    return qHashMulti(0, shape.position.x, shape.position.y, shape.position.z, shape.direction.x, shape.direction.z,
                      shape.range, shape.cosOuter, shape.extent());
}

} // namespace

std::vector<FrameLight> frameLights(const Scene& scene)
{
    std::vector<FrameLight> lights;
    lights.reserve(scene.lights.size());
    for (const std::optional<ResolvedLight>& light : resolveLights(scene))
        if (light)
            lights.push_back({*light, {}});
    if (const glm::mat3 shown = termsShownBy(scene.look.view); shown != glm::mat3(1))
        for (FrameLight& light : lights)
            light.colors *= shown;
    return lights;
}

std::vector<int> matchShapes(std::span<const FrameLight> before, std::span<const FrameLight> after)
{
    // An edit leaves nearly all lights at their index, counted from the front or from the back.
    const int shift = int(before.size()) - int(after.size());
    std::vector<int> matches(after.size(), -1);
    std::vector<bool> taken(before.size());
    for (int i = 0; i < std::ssize(after); ++i) {
        for (const int guess : {i, i + shift}) {
            if (guess >= 0 && guess < std::ssize(before) && !taken[guess] && before[guess].shape == after[i].shape) {
                matches[i] = guess;
                taken[guess] = true;
                break;
            }
        }
    }

    std::unordered_multimap<LightShape, int, decltype(&shapeHash)> rest(0, shapeHash);
    for (int i = 0; i < std::ssize(before); ++i)
        if (!taken[i])
            rest.emplace(before[i].shape, i);
    for (int i = 0; i < std::ssize(after) && !rest.empty(); ++i) {
        if (matches[i] >= 0)
            continue;
        if (const auto found = rest.find(after[i].shape); found != rest.end()) {
            matches[i] = found->second;
            rest.erase(found);
        }
    }
    return matches;
}

} // namespace chiaro::render
