#pragma once

#include "model/scene/scene.h"

/// These functions edit groups and solo in a scene. `rows` are ascending rows of Scene::lights.
namespace chiaro {

/// Moves the lights into a new group, named `name` or the next free name in its series, and returns the group's row.
int groupLights(Scene& scene, const std::vector<int>& rows, const QString& name);

/// Moves the lights into the named group. An empty name takes them out of any group.
void assignGroup(Scene& scene, const std::vector<int>& rows, const QString& name);

/// Removes the group. Its lights look the same afterwards, because its switch, intensity and tint are baked into them.
void dissolveGroup(Scene& scene, int groupRow);

std::vector<int> membersOf(const Scene& scene, const QString& group);

/// Solos these lights and no others. If exactly these are already solo, it ends solo instead.
void toggleSolo(Scene& scene, const std::vector<int>& rows);

/// Solos the group's lights that are on, so that the group looks as it does in the mix, or takes them all out of solo.
void soloGroup(Scene& scene, const QString& group, bool solo);

} // namespace chiaro
