#pragma once

#include "model/geometry/shapes.h"
#include "model/scene/asset.h"
#include "model/scene/item_id.h"
#include "model/scene/material_edits.h"

#include <QHash>
#include <glm/gtc/quaternion.hpp>

#include <memory>
#include <optional>

namespace chiaro {

/// What the user has changed for a part of a model, or for a whole object.
struct PartOverride {
    bool visible = true;
    bool castsShadows = true;
    MaterialEdits material{}; ///< A part's edits go over those of the whole object.
    UnknownKeys unknownKeys{};

    bool operator==(const PartOverride&) const = default;
};

/// The largest coordinate that a model file may hold, in its own unit. It allows for a survey in millimetres.
constexpr float maxFileCoordinate = 1e11f;

enum class LengthUnit { Meter, Centimeter, Millimeter, Inch, Foot };
enum class UpAxis { Y, Z };

/// A model file or a built-in shape, placed in the scene.
struct Object {
    QString name;
    ItemId id{};
    Asset source{};            ///< The model file. It is not set for a built-in shape.
    Shape shape = Shape::Cube; ///< Used when there is no source.
    glm::vec3 position{0};
    glm::vec3 rotation{0}; ///< Degrees about X, then Y, then Z.
    glm::vec3 scale{1};
    /// These two say how to read the model's coordinates. A format that states them arrives in metres with Y up.
    LengthUnit unit = LengthUnit::Meter;
    UpAxis upAxis = UpAxis::Y;
    /// The point in the file's coordinates that stands at `position`. Without one, it is Model::offset.
    std::optional<glm::vec3> origin{};
    std::optional<Material> material; ///< Replaces all of the model's materials, maps included.
    PartOverride whole{};
    /// The key is Part::name, so that overrides survive a reload. See ownOverrideOf().
    QHash<QString, PartOverride> parts{};
    UnknownKeys unknownKeys{};

    bool operator==(const Object&) const = default;
};

/// The object's geometry. It is empty if the source has not been read.
const Model& modelOf(const Object& object);

/// The rotation that stands a model with Z up on its feet.
glm::dmat3 zUpToYUp();

/// The transform from model space to world space.
glm::mat4 transformOf(const Object& object);

/// The same transform as a scale, followed by a rotation and a translation.
struct Decomposed {
    glm::vec3 translation{0};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};
};
Decomposed decomposedTransformOf(const Object& object);

/// What holds for a part that Object::parts does not list: it is visible unless its file hides it.
PartOverride defaultOverrideOf(const Object& object, const QString& part);

/// The part's own override, whether it is listed or the default.
PartOverride ownOverrideOf(const Object& object, const QString& part);

/// Combines the object's two switches with the part's own. A hidden part casts no shadows. The material is left empty.
PartOverride overrideOf(const Object& object, const Part& part);

/// The part's material before any MaterialEdits: the model's, or the one that replaces it.
ModelMaterial uneditedMaterialOf(const Object& object, const Part& part);

/// The part's material with the user's changes. Returns nothing if it is just as the model has it.
std::optional<ModelMaterial> changedMaterialOf(const Object& object, const Part& part);

/// A box around the object's visible parts. It is quick to find, but too large for parts that are turned.
Bounds worldBounds(const Object& object);

/// The smallest box around the object's visible parts.
Bounds tightWorldBounds(const Object& object);

} // namespace chiaro
