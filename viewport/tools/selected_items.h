#pragma once

#include "model/rays/ray.h"
#include "model/scene/scene.h"

namespace chiaro {

class Document;

/// A snapshot of the selection, some lights or one object, with the transforms that the tools apply to it.
struct SelectedItems {
    explicit SelectedItems(const Document& document);

    /// The object's origin, or the centre of the lights that have a position. It has no value if there is neither.
    std::optional<glm::vec3> pivot(const Scene& scene) const;

    /// Translates all items by the offset from `from` to `to`.
    void move(Scene& scene, const glm::vec3& from, const glm::vec3& to) const;

    /// Rotates all items about `axis`, anticlockwise when the axis points at the viewer.
    void turn(Scene& scene, const Ray& axis, float degrees) const;

    /// Scales the shape of each light that has a position, about its own centre.
    void resizeLights(Scene& scene, float factor) const;

    /// The item's name, or the number of lights, for the text of an undo step.
    QString title(const Scene& scene) const;

    std::vector<int> lights; ///< Ascending rows.
    std::optional<int> object;
};

} // namespace chiaro
