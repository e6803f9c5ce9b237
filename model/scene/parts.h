#pragma once

#include "model/scene/property.h"

#include <QSet>

namespace chiaro {

/// Some of an object's parts. None stands for the object as a whole.
using PartNames = QSet<QString>;

/// Either field of a PartOverride.
using PartSwitch = bool PartOverride::*;

template <>
std::span<const Property<PartOverride>> properties();

/// The meshes of a model that go by one name.
struct NamedPart {
    QString name;
    QStringList materials{};
    std::int64_t triangles = 0;
};

/// In the model's order.
std::vector<NamedPart> namedParts(const Model& model);

/// Whether there is more than one name to tell apart.
bool hasNamedParts(const Model& model);

/// Of those parts, hidden or not; with none, of all that is visible.
Bounds worldBounds(const Object& object, const PartNames& parts);

/// With the parts of the same material that fill nearly the same box, such as the lining of a lampshade.
PartNames withLinings(const Model& model, PartNames parts);

/// Whether it is on for any of `parts`, by their own overrides alone.
bool isSwitchedOn(const Object& object, const PartNames& parts, PartSwitch which);
void setSwitch(Object& object, const PartNames& parts, PartSwitch which, bool on);

/// Leaves what casts shadows as it is.
void showAllParts(Object& object);

/// A hidden object counts as one.
int hiddenCount(const Scene& scene);

} // namespace chiaro
