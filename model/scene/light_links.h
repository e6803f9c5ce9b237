#pragma once

#include "model/scene/parts.h"

#include <array>

/// These functions read and edit what a light shines on. A link outlives its object, so that undo can bring that back.
namespace chiaro {

/// Points to Light::only or Light::except.
using LinkList = LightLinks Light::*;

/// The two lists, with their keys in documents.
inline constexpr std::array<std::pair<QLatin1StringView, LinkList>, 2> linkLists{
    {{QLatin1StringView("only"), &Light::only}, {QLatin1StringView("except"), &Light::except}}};

inline bool hasLinks(const Light& light)
{
    return !light.only.isEmpty() || !light.except.isEmpty();
}

/// Whether the list holds the whole object, or that part of it.
bool covers(const LightLinks& links, const ItemId& object, const QString& part);

/// Whether the light's links let it reach that part. `except` wins over `only`.
bool shinesOn(const Light& light, const ItemId& object, const QString& part);

/// Puts `parts` of the object on the list, or takes them off it. No parts stand for the whole object. Taking a part off
/// a list that holds its whole object leaves the other parts on it.
void setListed(LightLinks& links, const Object& object, const PartNames& parts, bool listed);

/// Call it after renaming an object of the scene. Links to an unknown object of that name become links to this one.
void adoptLinks(Scene& scene, const Object& renamed);

/// Returns null if the scene lacks the link's object.
const Object* linkedObject(const Scene& scene, const LightLink& link);

/// "Table" or "Table / Leg", with the object's present name.
QString linkLabel(const Scene& scene, const LightLink& link);

/// Says that the link's object or part is unknown, and suggests the nearest name. It is empty for a good link, and for
/// a part of a model that has not been read.
QString linkProblem(const Scene& scene, const LightLink& link);

/// The same for the directional light that a sky follows.
QString sunProblem(const Scene& scene, const ItemId& sun);

/// One warning for each unknown object, part or sun that the scene's own lights name.
QStringList linkWarnings(const Scene& scene);

} // namespace chiaro
