#pragma once

#include "model/scene/scene.h"

namespace chiaro {

/// Which rows of a list differ: either some rows were edited in place, or one run gave way to a run of another length.
struct ListChange {
    std::vector<int> edited; ///< Ascending.
    int first = 0;
    int removed = 0;
    int inserted = 0;

    bool changesLength() const { return removed != inserted; }
    bool any() const { return changesLength() || !edited.empty(); }
};

struct SceneChange {
    ListChange objects;
    ListChange lights;
    ListChange groups;
    ListChange cameras;
    bool look = false; ///< The look, the comparison or the variants.

    bool any() const { return objects.any() || lights.any() || groups.any() || cameras.any() || look; }
};

/// The difference between two scenes, holding only what differs. Applying it turns it into its own inverse.
class ScenePatch {
public:
    ScenePatch(const Scene& from, const Scene& to);

    const SceneChange& change() const { return m_change; }

    /// Throws Error if anything that the patch would put into a scene is not valid.
    void validate() const;

    void apply(Scene& scene);

    /// Those that it would put into a scene.
    std::vector<Object>& objects() { return m_objects; }

private:
    SceneChange m_change;
    std::vector<Object> m_objects;
    std::vector<Light> m_lights;
    std::vector<LightGroup> m_groups;
    std::vector<Camera> m_cameras;
    Look m_look;
    Comparison m_comparison;
    std::vector<Variant> m_variants;
};

} // namespace chiaro
