#pragma once

#include "model/scene/scene.h"

#include <QHash>

namespace chiaro {

/// Whether a light shines, and if not, why.
enum class MixState { Shines, Off, GroupOff, OthersSolo };

/// Applies a scene's groups and solo to its lights. Building it takes one pass over the lights, and each query takes
/// constant time. It is valid only until the scene changes.
///
/// While any light is solo, exactly the solo lights shine, even those that are off or in a group that is off.
class LightMix {
public:
    explicit LightMix(const Scene& scene);

    int soloCount() const { return m_soloCount; }
    /// Returns null if the light is in no group.
    const LightGroup* groupOf(const Light& light) const;

    MixState stateOf(const Light& light) const;
    bool shines(const Light& light) const { return stateOf(light) == MixState::Shines; }

    /// The light's colour times its group's tint.
    glm::vec3 colorOf(const Light& light) const;
    /// Colour times intensity, with the group's tint and master intensity. It does not depend on whether the light
    /// shines.
    glm::vec3 powerOf(const Light& light) const;

    /// The light that, alone and in no group, would give the same picture.
    Light effective(Light light) const;

private:
    QHash<QString, const LightGroup*> m_groups;
    int m_soloCount = 0;
};

/// The same rows as Scene::lights, with groups and solo applied to `enabled`, `intensity` and `color`.
std::vector<Light> effectiveLights(const Scene& scene);

/// Whether the light adds any ambient to the picture, so that ambient models can differ. Pass an effective light.
inline bool givesAmbient(const Light& light)
{
    return light.enabled && !isEnvironment(light) && light.intensity * light.color * light.ambient != glm::vec3(0);
}

/// Takes the light out of `group`, and bakes the group's switch, master intensity and tint into the light's own values.
void absorbGroup(Light& light, const LightGroup& group);

/// Appends a neutral group for each one that a light names and the scene lacks.
void addMissingGroups(Scene& scene);

/// Puts the lights of the group named `from` into the one named `to`, or into none if that is empty.
void moveMembers(std::vector<Light>& lights, const QString& from, const QString& to);

void endSolo(Scene& scene);

} // namespace chiaro
