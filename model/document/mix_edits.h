#pragma once

#include "model/scene/scene.h"

/// Edits of groups and solo, as plain functions of a scene. `rows` are ascending rows of Scene::lights.
namespace chiaro {

/// Moves the lights into a new group, named `name` or the next free name in its series, and returns the group's row.
int groupLights(Scene& scene, const std::vector<int>& rows, const QString& name);

/// An empty name takes them out of any group.
void assignGroup(Scene& scene, const std::vector<int>& rows, const QString& name);

/// Its lights stay, and look as they did: the group's switch, master intensity and tint pass into their own values.
void dissolveGroup(Scene& scene, int groupRow);

std::vector<int> membersOf(const Scene& scene, const QString& group);

/// Solos these lights and no others. If that is how things stand already, it ends solo.
void toggleSolo(Scene& scene, const std::vector<int>& rows);

/// Solos those of its lights that are on, so that it shows as it is mixed, or takes them all out of solo.
void soloGroup(Scene& scene, const QString& group, bool solo);

} // namespace chiaro
