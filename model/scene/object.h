#pragma once

#include "model/scene/shapes.h"

#include <memory>
#include <optional>

namespace chiaro {

/// A model file or a built-in shape, placed in the scene.
struct Object {
    QString name;
    QString source;                      ///< An absolute or resource path; empty for a built-in shape.
    std::shared_ptr<const Model> loaded; ///< What `source` holds; null until it has been read.
    Shape shape = Shape::Cube;           ///< Used when there is no source.
    glm::vec3 position{0};
    glm::vec3 rotation{0}; ///< Degrees about X, then Y, then Z.
    glm::vec3 scale{1};
    std::optional<Material> material; ///< Replaces all of the model's materials, maps included.
    UnknownKeys unknownKeys{};

    bool operator==(const Object&) const = default;
};

/// The object's geometry; empty for a source that has not been read.
const Model& modelOf(const Object& object);

/// Model to world space.
glm::mat4 transformOf(const Object& object);

Bounds worldBounds(const Object& object);

} // namespace chiaro
