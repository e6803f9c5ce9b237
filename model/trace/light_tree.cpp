#include "model/trace/light_tree.h"

#include "model/base/color_measures.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>

namespace chiaro {
namespace {

using Entry = LightTree::Entry;

float directPowerOf(const ResolvedLight& light)
{
    const float scale = light.shape.form() == glsl::formEnvironment ? light.shape.emitter->meanLuminance : 1;
    return scale * luminanceOf(glm::max(light.colors[diffuseTerm], light.colors[specularTerm]));
}

Bounds boundsOfLights(std::span<const Entry> lights)
{
    Bounds bounds;
    for (const Entry& light : lights)
        bounds.add(Bounds{light.shape.position - light.shape.extent(), light.shape.position + light.shape.extent()});
    return bounds;
}

/// The half angle, in radians, of a cone around `axis` that holds all of the lights' cones. Pi or more means
/// everywhere.
float spreadOfLights(std::span<const Entry> lights, const glm::vec3& axis)
{
    const auto angleOf = [](float cosine) { return std::acos(std::clamp(cosine, -1.0f, 1.0f)); };
    constexpr float rounding = 2e-3f;
    float spread = 0;
    for (const Entry& light : lights)
        spread = std::max(spread, angleOf(glm::dot(axis, light.shape.direction)) +
                                      angleOf(light.shape.isOneSided() ? 0 : light.shape.cosOuter));
    return spread + rounding;
}

/// Reorders the lights into two groups, and returns the size of the first.
int splitLights(std::span<Entry> lights)
{
    const auto directional = std::size_t(
        std::partition(lights.begin(), lights.end(), [](const Entry& light) { return light.shape.isDistant(); }) -
        lights.begin());
    if (directional > 0 && directional < lights.size())
        return int(directional);
    const Bounds bounds = boundsOfLights(lights);
    const glm::vec3 size = bounds.max - bounds.min;
    const int axis = size.x > std::max(size.y, size.z) ? 0 : size.y > size.z ? 1 : 2;
    const int half = int(lights.size() / 2);
    std::ranges::nth_element(lights, lights.begin() + half, {},
                             [axis](const Entry& light) { return light.shape.position[axis]; });
    return half;
}

} // namespace

LightTree::Node::Node(std::span<const Entry> lights) : inverseRange(lights.front().shape.inverseRange)
{
    const Bounds bounds = boundsOfLights(lights);
    center = 0.5f * (bounds.min + bounds.max);
    halfSize = glm::max(bounds.max - center, center - bounds.min);
    radius = glm::length(halfSize);

    glm::vec3 directions(0);
    for (const Entry& light : lights) {
        const glm::vec3 terms = glm::max(light.shape.attenuation, {glsl::minAttenuation, 0, 0});
        const float atOneMetre = glsl::falloff(terms, 0, 1);
        const float own = std::max(directPowerOf(light) * atOneMetre, std::numeric_limits<float>::min());
        power += own;
        attenuation = glm::mix(attenuation, terms * atOneMetre, own / power);
        inverseRange = std::min(inverseRange, light.shape.inverseRange);
        directions += light.shape.direction;
        hasDistant |= light.shape.isDistant();
    }
    axis = glm::length(directions) > 0.01f ? glm::normalize(directions) : glm::vec3(0, -1, 0);
    if (const float spread = spreadOfLights(lights, axis); spread < glm::pi<float>()) {
        cosSpread = std::cos(spread);
        sinSpread = std::sin(spread);
    }
}

/// An estimate of the light that arrives, which is zero only if none can.
float LightTree::Node::importance(const glm::vec3& point, const glm::vec3& normal) const
{
    if (hasDistant)
        return power;
    const glm::vec3 offset = point - center;
    const float height = normal == glm::vec3(0) ? std::numeric_limits<float>::max()
                                                : glm::dot(glm::abs(normal), halfSize) - glm::dot(normal, offset);
    const float nearest = glm::length(glm::max(glm::abs(offset) - halfSize, 0.0f));
    if (height <= 0 || nearest * inverseRange >= 1)
        return 0;
    const float distance = glm::length(offset);
    if (cosSpread > -1 && distance > radius) {
        // The spread, widened by the angle that the node fills as seen from the point. All times `distance`.
        const float tangent = std::sqrt(distance * distance - radius * radius);
        if (tangent > -cosSpread * distance && glm::dot(axis, offset) < cosSpread * tangent - sinSpread * radius)
            return 0;
    }
    const float typical = std::max({distance, 0.5f * radius, 1e-6f});
    return power * glsl::falloff(attenuation, inverseRange * nearest / typical, typical) *
           std::min(height / typical, 1.0f);
}

LightTree::LightTree(const ResolvedLights& lights)
{
    for (int row = 0; row < std::ssize(lights); ++row)
        if (const std::optional<ResolvedLight>& light = lights[row]; light && directPowerOf(*light) > 0)
            m_lights.push_back({*light, row});
    if (!m_lights.empty())
        build(0, int(m_lights.size()));
}

void LightTree::build(int first, int count)
{
    const std::span<Entry> lights = std::span(m_lights).subspan(first, count);
    const std::size_t index = m_nodes.size();
    Node& node = m_nodes.emplace_back(lights);
    node.first = first;
    node.count = count;
    if (count <= maxLightsPerPick)
        return;
    const int split = splitLights(lights);
    build(first, split);
    m_nodes[index].secondChild = int(m_nodes.size());
    build(first + split, count - split);
}

void LightTree::pick(const glm::vec3& point, const glm::vec3& normal, int count, float random,
                     std::vector<Pick>& picks) const
{
    if (!m_nodes.empty())
        descend(0, point, normal, random, float(count), picks);
}

void LightTree::descend(int index, const glm::vec3& point, const glm::vec3& normal, float start, float length,
                        std::vector<Pick>& picks) const
{
    if (!isPicked(start, length))
        return;
    const Node& node = m_nodes[index];
    if (node.secondChild == 0) {
        picks.push_back({std::span(m_lights).subspan(node.first, node.count), 1 / std::min(length, 1.0f)});
        return;
    }
    const float first = m_nodes[index + 1].importance(point, normal);
    const float second = m_nodes[node.secondChild].importance(point, normal);
    if (first + second <= 0)
        return;
    const float firstLength = length * (first / (first + second));
    descend(index + 1, point, normal, start, firstLength, picks);
    descend(node.secondChild, point, normal, start + firstLength, length * (second / (first + second)), picks);
}

} // namespace chiaro
