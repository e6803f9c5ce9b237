#pragma once

#include "model/rays/ray.h"
#include "model/scene/scene.h"

namespace chiaro {

class Document;

/// The selection as the tools see it: some lights or one object.
struct Subject {
    explicit Subject(const Document& document);

    /// The object's origin, or the middle of the lights that have a position; none if there is neither.
    std::optional<glm::vec3> pivot(const Scene& scene) const;

    /// Moves it as a whole, by the step from `from` to `to`.
    void move(Scene& scene, const glm::vec3& from, const glm::vec3& to) const;

    /// Turns it as a whole about `axis`, anticlockwise as seen from where that points.
    void turn(Scene& scene, const Ray& axis, float degrees) const;

    /// For undo steps: its name, or how many lights.
    QString title(const Scene& scene) const;

    std::vector<int> lights; ///< Ascending rows.
    std::optional<int> object;
};

} // namespace chiaro
