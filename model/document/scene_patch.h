#pragma once

#include "model/scene/scene.h"

namespace chiaro {

/// How a list changed. Either the `edited` rows changed in place, or `removed` rows starting at `first` were replaced
/// by a different number of `inserted` rows.
struct ListChange {
    std::vector<int> edited; ///< The rows are ascending.
    int first = 0;
    int removed = 0;
    int inserted = 0;

    bool changesLength() const { return removed != inserted; }
    bool any() const { return changesLength() || !edited.empty(); }
};

/// Says which parts of the scene a change touches, so that views can update only those.
struct SceneChange {
    ListChange objects;
    ListChange lights;
    ListChange groups;
    ListChange cameras;
    /// Something outside the lists changed: the look, the comparison or the variants.
    bool look = false;
    /// The files that the scene uses, or their contents, may have changed.
    bool assets = false;

    bool any() const { return objects.any() || lights.any() || groups.any() || cameras.any() || look; }
};

/// The difference between two scenes, holding only what differs. Applying it turns it into its own inverse.
class ScenePatch {
public:
    ScenePatch(const Scene& from, const Scene& to);

    SceneChange change() const { return m_change; }
    /// Throws Error if anything that the patch would put into a scene is not valid.
    void validate() const;
    /// Swaps the patch's contents with those of `scene`, which must be in the `from` state.
    void apply(Scene& scene);
    /// What apply() would put into a scene. The lists hold only the rows that differ.
    Scene& contents() { return m_contents; }

private:
    SceneChange m_change;
    Scene m_contents;
};

} // namespace chiaro
