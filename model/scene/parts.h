#pragma once

#include "model/scene/property.h"

#include <QSet>

namespace chiaro {

/// Some of an object's parts. An empty set stands for the object as a whole.
using PartNames = QSet<QString>;

/// Points to one of the two flags of a PartOverride.
using PartSwitch = bool PartOverride::*;

template <>
std::span<const Property<PartOverride>> properties();

/// All the meshes of a model that have the same part name.
struct NamedPart {
    QString name;
    QStringList materials{};
    std::int64_t triangles = 0;
};

/// Lists them in the model's order.
std::vector<NamedPart> namedParts(const Model& model);

/// Whether the model has more than one part name.
bool hasNamedParts(const Model& model);

/// The box around those parts, hidden or not. For an empty set, it is the box around all visible parts.
Bounds worldBounds(const Object& object, const PartNames& parts);

/// Adds the parts of the same material that fill nearly the same box, such as the lining of a lampshade.
PartNames withLinings(const Model& model, PartNames parts);

/// Whether the flag is on for any of `parts`. The override of the object as a whole is not considered.
bool isSwitchedOn(const Object& object, const PartNames& parts, PartSwitch which);
void setSwitch(Object& object, const PartNames& parts, PartSwitch which, bool on);

/// The edits made to these parts themselves. Where the parts differ, it gives those of the first in the model's order.
MaterialEdits materialEditsOf(const Object& object, const PartNames& parts);

/// Every value of the material that these parts show, whether it is edited or the model's own. Where they differ, it
/// gives those of the first in the model's order. For the whole object, the edits of single parts are left out.
MaterialEdits materialValuesOf(const Object& object, const PartNames& parts);

/// Sets one value on each of the parts, and keeps their other edits. std::monostate takes the edit back. Throws Error.
void setMaterialEdit(Object& object, const PartNames& parts, const Property<MaterialEdits>& property,
                     const Value& value);

/// Replaces all the edits of each of the parts.
void setMaterialEdits(Object& object, const PartNames& parts, const MaterialEdits& edits);

/// Makes every part visible, without changing which ones cast shadows.
void showAllParts(Object& object);

/// The number of hidden parts. A wholly hidden object counts as one.
int hiddenCount(const Scene& scene);

} // namespace chiaro
