#include "model/document/mix_edits.h"

#include "model/document/scene_edits.h"
#include "model/lights/light_mix.h"

#include <algorithm>

namespace chiaro {

int groupLights(Scene& scene, const std::vector<int>& rows, const QString& name)
{
    const int groupRow = appendNamed(scene.groups, LightGroup(), name);
    assignGroup(scene, rows, scene.groups[groupRow].name);
    return groupRow;
}

void assignGroup(Scene& scene, const std::vector<int>& rows, const QString& name)
{
    for (const int row : rows)
        scene.lights[row].group = name;
}

void dissolveGroup(Scene& scene, int groupRow)
{
    const LightGroup& group = scene.groups.at(groupRow);
    for (const int row : membersOf(scene, group.name))
        absorbGroup(scene.lights[row], group);
    removeRows(scene.groups, {groupRow});
}

std::vector<int> membersOf(const Scene& scene, const QString& group)
{
    std::vector<int> rows;
    for (int row = 0; row < std::ssize(scene.lights); ++row)
        if (scene.lights[row].group == group)
            rows.push_back(row);
    return rows;
}

void toggleSolo(Scene& scene, const std::vector<int>& rows)
{
    const bool already = LightMix(scene).soloCount() == std::ssize(rows) &&
                         std::ranges::all_of(rows, [&](int row) { return scene.lights[row].solo; });
    endSolo(scene);
    for (const int row : rows)
        scene.lights[row].solo = !already;
}

void soloGroup(Scene& scene, const QString& group, bool solo)
{
    for (Light& light : scene.lights)
        if (light.group == group)
            light.solo = solo && light.enabled;
}

} // namespace chiaro
