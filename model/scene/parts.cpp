#include "model/scene/parts.h"

#include <algorithm>

namespace chiaro {
namespace {

/// A part is listed only while it differs from the default.
template <typename Change>
void changeOverrides(Object& object, const PartNames& parts, const Change& change)
{
    if (parts.isEmpty())
        change(object.whole);
    for (const QString& name : parts) {
        PartOverride own = ownOverrideOf(object, name);
        change(own);
        if (own == defaultOverrideOf(object, name))
            object.parts.remove(name);
        else
            object.parts.insert(name, own);
    }
}

const Part* firstPartOf(const Model& model, const PartNames& parts)
{
    const auto found = std::ranges::find_if(
        model.parts, [&](const Part& part) { return parts.isEmpty() || parts.contains(part.name); });
    return found == model.parts.end() ? nullptr : &*found;
}

} // namespace

std::vector<NamedPart> namedParts(const Model& model)
{
    std::vector<NamedPart> named;
    QHash<QString, std::size_t> places;
    for (const Part& part : model.parts) {
        if (!places.contains(part.name)) {
            places.insert(part.name, named.size());
            named.push_back({part.name});
        }
        NamedPart& entry = named[places[part.name]];
        const Mesh& mesh = model.meshes[part.mesh];
        entry.triangles += std::ssize(mesh.indices) / 3;
        entry.materials << model.materials[mesh.material].name;
    }
    for (NamedPart& entry : named)
        entry.materials.removeDuplicates();
    return named;
}

bool hasNamedParts(const Model& model)
{
    return std::ranges::any_of(model.parts, [&](const Part& part) { return part.name != model.parts.front().name; });
}

Bounds worldBounds(const Object& object, const PartNames& parts)
{
    if (parts.isEmpty())
        return worldBounds(object);
    const Model& model = modelOf(object);
    const glm::mat4 toWorld = transformOf(object);
    Bounds bounds;
    for (const Part& part : model.parts)
        if (parts.contains(part.name))
            bounds.add(model.meshes[part.mesh].bounds.transformed(toWorld * part.transform));
    return bounds;
}

PartNames withLinings(const Model& model, PartNames parts)
{
    const auto boxOf = [&](const Part& part) { return model.meshes[part.mesh].bounds.transformed(part.transform); };
    Bounds box;
    QSet<int> materials;
    for (const Part& part : model.parts) {
        if (parts.contains(part.name)) {
            box.add(boxOf(part));
            materials.insert(model.meshes[part.mesh].material);
        }
    }
    for (const Part& part : model.parts) {
        const Bounds other = boxOf(part);
        if (materials.contains(model.meshes[part.mesh].material) &&
            glm::distance(other.min, box.min) + glm::distance(other.max, box.max) < 0.2f * box.radius())
            parts.insert(part.name);
    }
    return parts;
}

bool isSwitchedOn(const Object& object, const PartNames& parts, PartSwitch which)
{
    if (parts.isEmpty())
        return object.whole.*which;
    return std::ranges::any_of(parts, [&](const QString& name) { return ownOverrideOf(object, name).*which; });
}

void setSwitch(Object& object, const PartNames& parts, PartSwitch which, bool on)
{
    changeOverrides(object, parts, [&](PartOverride& own) { own.*which = on; });
}

MaterialEdits materialEditsOf(const Object& object, const PartNames& parts)
{
    if (parts.isEmpty())
        return object.whole.material;
    const Part* first = firstPartOf(modelOf(object), parts);
    return object.parts.value(first ? first->name : *parts.begin()).material;
}

MaterialEdits materialValuesOf(const Object& object, const PartNames& parts)
{
    const Part* first = firstPartOf(modelOf(object), parts);
    const MaterialEdits values =
        overlaid(valuesAsEdits(first ? uneditedMaterialOf(object, *first) : ModelMaterial()), object.whole.material);
    return overlaid(values, materialEditsOf(object, parts));
}

void setMaterialEdit(Object& object, const PartNames& parts, const Property<MaterialEdits>& property,
                     const Value& value)
{
    changeOverrides(object, parts, [&](PartOverride& own) { property.set(own.material, value); });
}

void setMaterialEdits(Object& object, const PartNames& parts, const MaterialEdits& edits)
{
    changeOverrides(object, parts, [&](PartOverride& own) { own.material = edits; });
}

void showAllParts(Object& object)
{
    object.whole.visible = true;
    const PartNames listed(object.parts.keyBegin(), object.parts.keyEnd());
    setSwitch(object, listed + modelOf(object).hiddenParts, &PartOverride::visible, true);
}

int hiddenCount(const Scene& scene)
{
    int count = 0;
    for (const Object& object : scene.objects) {
        PartNames hidden;
        for (const Part& part : modelOf(object).parts)
            if (!overrideOf(object, part).visible)
                hidden.insert(part.name);
        count += object.whole.visible ? int(hidden.size()) : 1;
    }
    return count;
}

} // namespace chiaro
