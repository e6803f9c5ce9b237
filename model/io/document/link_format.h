#pragma once

#include "model/scene/item_names.h"
#include "model/scene/scene.h"

#include <functional>

class QJsonObject;
class QJsonValue;

/// A light's links as documents and settings spell them, with names in place of ids.
namespace chiaro {

/// Deals with the keys of `json` that are not `known`, and returns those to keep. `prefix` says where they stand.
using UnknownKeyHandler =
    std::function<UnknownKeys(const QJsonObject& json, const QString& prefix, const QStringList& known)>;

/// Throws an Error that names `key` if it is not a list of links. Unknown objects and parts are no error.
LightLinks linksFromJson(const QString& key, const QJsonValue& json, const ItemNames<Object>& objects,
                         const UnknownKeyHandler& handleUnknown);

/// Reads `none`, a list such as `Floor,House/Roof`, or the JSON list. Throws Error, also for an unknown object or part.
LightLinks linksFromSetting(const QString& key, const QString& text, const Scene& scene);

/// The JSON list, with one link to a line.
QString linksText(const LightLinks& links, const ItemNames<Object>& objects);

} // namespace chiaro
