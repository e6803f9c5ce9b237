#include "model/lights/light_mix.h"

#include <QSet>

#include <algorithm>

namespace chiaro {

namespace {

/// The two values of a light that its group scales.
struct Emission {
    glm::vec3 color;
    float intensity;
};

Emission emissionIn(const LightGroup* group, const Light& light)
{
    return group ? Emission{light.color * group->tint, light.intensity * group->intensity}
                 : Emission{light.color, light.intensity};
}

} // namespace

LightMix::LightMix(const Scene& scene) : m_soloCount(int(std::ranges::count(scene.lights, true, &Light::solo)))
{
    for (const LightGroup& group : scene.groups)
        m_groups.insert(group.name, &group);
}

const LightGroup* LightMix::groupOf(const Light& light) const
{
    return light.group.isEmpty() ? nullptr : m_groups.value(light.group);
}

MixState LightMix::stateOf(const Light& light) const
{
    if (light.solo)
        return MixState::Shines;
    if (!light.enabled)
        return MixState::Off;
    if (const LightGroup* group = groupOf(light); group && !group->enabled)
        return MixState::GroupOff;
    return m_soloCount > 0 ? MixState::OthersSolo : MixState::Shines;
}

glm::vec3 LightMix::colorOf(const Light& light) const
{
    return emissionIn(groupOf(light), light).color;
}

glm::vec3 LightMix::powerOf(const Light& light) const
{
    const auto [color, intensity] = emissionIn(groupOf(light), light);
    return color * intensity;
}

Light LightMix::effective(Light light) const
{
    const bool on = shines(light);
    if (const LightGroup* group = groupOf(light))
        absorbGroup(light, *group);
    light.enabled = on;
    light.solo = false;
    return light;
}

std::vector<Light> effectiveLights(const Scene& scene)
{
    const LightMix mix(scene);
    std::vector<Light> lights;
    lights.reserve(scene.lights.size());
    for (const Light& light : scene.lights)
        lights.push_back(mix.effective(light));
    return lights;
}

void absorbGroup(Light& light, const LightGroup& group)
{
    const auto [color, intensity] = emissionIn(&group, light);
    light.enabled &= group.enabled;
    light.color = color;
    light.intensity = intensity;
    light.group.clear();
}

void addMissingGroups(Scene& scene)
{
    QSet<QString> known{QString()};
    for (const LightGroup& group : scene.groups)
        known.insert(group.name);
    for (const Light& light : scene.lights) {
        if (known.contains(light.group))
            continue;
        known.insert(light.group);
        scene.groups.push_back({.name = light.group});
    }
}

void moveMembers(std::vector<Light>& lights, const QString& from, const QString& to)
{
    for (Light& light : lights)
        if (light.group == from)
            light.group = to;
}

void endSolo(Scene& scene)
{
    for (Light& light : scene.lights)
        light.solo = false;
}

} // namespace chiaro
