#include "model/trace/light_tree.h"

#include "model/scene/color_measures.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>

namespace chiaro {
namespace {

float directPowerOf(const Lamp& lamp)
{
    return luminanceOf(glm::max(lamp.source.diffuse, lamp.source.specular));
}

Bounds boundsOfLamps(std::span<const Lamp> lamps)
{
    Bounds bounds;
    for (const Lamp& lamp : lamps)
        bounds.add(lamp.source.position);
    return bounds;
}

/// In radians from `axis`. Half a turn or more means everywhere.
float spreadOfLamps(std::span<const Lamp> lamps, const glm::vec3& axis)
{
    const auto angleOf = [](float cosine) { return std::acos(std::clamp(cosine, -1.0f, 1.0f)); };
    constexpr float rounding = 2e-3f;
    float spread = 0;
    for (const Lamp& lamp : lamps)
        spread = std::max(spread, angleOf(glm::dot(axis, lamp.source.direction)) + angleOf(lamp.source.cosOuter));
    return spread + rounding;
}

/// Reorders the lamps into two groups, and returns the size of the first.
int splitLamps(std::span<Lamp> lamps)
{
    const auto directional =
        std::size_t(std::partition(lamps.begin(), lamps.end(), std::mem_fn(&Lamp::isDirectional)) - lamps.begin());
    if (directional > 0 && directional < lamps.size())
        return int(directional);
    const Bounds bounds = boundsOfLamps(lamps);
    const glm::vec3 size = bounds.max - bounds.min;
    const int axis = size.x > std::max(size.y, size.z) ? 0 : size.y > size.z ? 1 : 2;
    const int half = int(lamps.size() / 2);
    std::ranges::nth_element(lamps, lamps.begin() + half, {},
                             [axis](const Lamp& lamp) { return lamp.source.position[axis]; });
    return half;
}

} // namespace

LightTree::Node::Node(std::span<const Lamp> lamps) : inverseRange(lamps.front().source.inverseRange)
{
    const Bounds bounds = boundsOfLamps(lamps);
    center = 0.5f * (bounds.min + bounds.max);
    halfSize = glm::max(bounds.max - center, center - bounds.min);
    radius = glm::length(halfSize);

    glm::vec3 directions(0);
    for (const Lamp& lamp : lamps) {
        const glm::vec3 terms = glm::max(lamp.source.attenuation, {glsl::leastAttenuation, 0, 0});
        const float atOneMetre = glsl::falloff(terms, 0, 1);
        const float own = std::max(directPowerOf(lamp) * atOneMetre, std::numeric_limits<float>::min());
        power += own;
        attenuation = glm::mix(attenuation, terms * atOneMetre, own / power);
        inverseRange = std::min(inverseRange, lamp.source.inverseRange);
        directions += lamp.source.direction;
        hasDirectional |= lamp.isDirectional;
    }
    axis = glm::length(directions) > 0.01f ? glm::normalize(directions) : glm::vec3(0, -1, 0);
    if (const float spread = spreadOfLamps(lamps, axis); spread < glm::pi<float>()) {
        cosSpread = std::cos(spread);
        sinSpread = std::sin(spread);
    }
}

/// An estimate of the light that arrives, which is zero only if none can.
float LightTree::Node::importance(const glm::vec3& point, const glm::vec3& normal) const
{
    if (hasDirectional)
        return power;
    const glm::vec3 offset = point - center;
    const float height = glm::dot(glm::abs(normal), halfSize) - glm::dot(normal, offset);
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

LightTree::LightTree(std::vector<Lamp> lamps) : m_lamps(std::move(lamps))
{
    std::erase_if(m_lamps, [](const Lamp& lamp) { return directPowerOf(lamp) <= 0; });
    if (!m_lamps.empty())
        build(0, int(m_lamps.size()));
}

void LightTree::build(int first, int count)
{
    const std::span<Lamp> lamps = std::span(m_lamps).subspan(first, count);
    const std::size_t index = m_nodes.size();
    Node& node = m_nodes.emplace_back(lamps);
    node.first = first;
    node.count = count;
    if (count <= mostLampsInAPick)
        return;
    const int split = splitLamps(lamps);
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
    if (!isDrawn(start, length))
        return;
    const Node& node = m_nodes[index];
    if (node.secondChild == 0) {
        picks.push_back({std::span(m_lamps).subspan(node.first, node.count), 1 / std::min(length, 1.0f)});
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
