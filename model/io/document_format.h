#pragma once

#include "model/io/scene_file.h"

class QDir;

namespace chiaro {

constexpr int documentVersion = 1;

/// The scene that a document's bytes describe, with its models not yet loaded. `folder` is where sources start.
/// Throws Error, naming the key and the value.
LoadedScene readDocument(const QByteArray& bytes, const QDir& folder);

/// The JSON members that describe the scene, from "objects" on.
QStringList sceneMembers(const Scene& scene, const QDir& folder);

/// The same scene always gives the same bytes.
QByteArray writeDocument(const Scene& scene, const QDir& folder);

} // namespace chiaro
