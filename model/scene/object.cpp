#include "model/scene/object.h"

#include "model/scene/orientation.h"

#include <glm/gtc/matrix_transform.hpp>

#include <span>

namespace chiaro {
namespace {

double metersIn(LengthUnit unit)
{
    switch (unit) {
    case LengthUnit::Meter:
        return 1;
    case LengthUnit::Centimeter:
        return 0.01;
    case LengthUnit::Millimeter:
        return 0.001;
    case LengthUnit::Inch:
        return 0.0254;
    case LengthUnit::Foot:
        return 0.3048;
    }
    return 1;
}

} // namespace

const Model& modelOf(const Object& object)
{
    static const Model nothing;
    if (object.source.loaded)
        return static_cast<const Model&>(*object.source.loaded);
    return object.source.isSet() ? nothing : shapeModel(object.shape);
}

glm::dmat3 zUpToYUp()
{
    return {1, 0, 0, 0, 0, -1, 0, 1, 0};
}

glm::mat4 transformOf(const Object& object)
{
    const glm::mat4 rotation = glm::mat4_cast(orientationOf(object));
    const glm::dmat4 placed = glm::scale(glm::translate(glm::mat4(1), object.position) * rotation, object.scale);
    const glm::dmat4 toMeters(metersIn(object.unit) * (object.upAxis == UpAxis::Z ? zUpToYUp() : glm::dmat3(1)));
    return glm::translate(placed * toMeters,
                          object.origin ? modelOf(object).offset - glm::dvec3(*object.origin) : glm::dvec3(0));
}

Decomposed decomposedTransformOf(const Object& object)
{
    Decomposed parts{transformOf(object)[3], orientationOf(object), float(metersIn(object.unit)) * object.scale};
    if (object.upAxis == UpAxis::Z) {
        parts.rotation *= glm::quat_cast(glm::mat3(zUpToYUp()));
        std::swap(parts.scale.y, parts.scale.z);
    }
    return parts;
}

PartOverride defaultOverrideOf(const Object& object, const QString& part)
{
    return {.visible = !modelOf(object).hiddenParts.contains(part)};
}

PartOverride ownOverrideOf(const Object& object, const QString& part)
{
    return object.parts.value(part, defaultOverrideOf(object, part));
}

PartOverride overrideOf(const Object& object, const Part& part)
{
    const auto own = object.parts.constFind(part.name);
    const bool isListed = own != object.parts.cend();
    const bool visible =
        object.whole.visible && (isListed ? own->visible : defaultOverrideOf(object, part.name).visible);
    return {visible, visible && object.whole.castsShadows && (!isListed || own->castsShadows)};
}

ModelMaterial uneditedMaterialOf(const Object& object, const Part& part)
{
    const Model& model = modelOf(object);
    return object.material ? plainMaterial(*object.material) : model.materials[model.meshes[part.mesh].material];
}

std::optional<ModelMaterial> changedMaterialOf(const Object& object, const Part& part)
{
    const MaterialEdits own = object.parts.value(part.name).material;
    if (!object.material && object.whole.material.isEmpty() && own.isEmpty())
        return std::nullopt;
    // Applying them in turn would lose the object's glow colour where only a part glows.
    return edited(uneditedMaterialOf(object, part), overlaid(object.whole.material, own));
}

Bounds worldBounds(const Object& object)
{
    const Model& model = modelOf(object);
    const glm::mat4 toWorld = transformOf(object);
    Bounds bounds;
    for (const Part& part : model.parts)
        if (overrideOf(object, part).visible)
            bounds.add(model.meshes[part.mesh].bounds.transformed(toWorld * part.transform));
    return bounds;
}

Bounds tightWorldBounds(const Object& object)
{
    const Model& model = modelOf(object);
    Bounds bounds;
    for (const Part& part : model.parts) {
        if (!overrideOf(object, part).visible)
            continue;
        const Mesh& mesh = model.meshes[part.mesh];
        const glm::mat4 toWorld = transformOf(object) * part.transform;
        for (const Cluster& cluster : mesh.clusters) {
            Bounds grown = bounds;
            grown.add(cluster.bounds.transformed(toWorld));
            if (grown == bounds)
                continue;
            for (const std::uint32_t index : std::span(mesh.indices).subspan(cluster.firstIndex, cluster.indexCount))
                bounds.add(glm::vec3(toWorld * glm::vec4(mesh.vertices[index].position, 1)));
        }
    }
    return bounds;
}

} // namespace chiaro
