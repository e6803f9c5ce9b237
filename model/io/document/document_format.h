#pragma once

#include "model/scene/scene.h"

class QDir;

#include <QStringList>

namespace chiaro {

constexpr int documentVersion = 1;

struct LoadedScene {
    Scene scene;
    QStringList warnings; ///< What is missing or was approximated, in plain text.
};

/// The scene that a document's bytes describe, with its models not yet loaded. `folder` is where sources start.
/// Throws Error, naming the key and the value.
LoadedScene readDocument(const QByteArray& bytes, const QDir& folder);

/// The JSON members that describe the scene, from "objects" on.
QStringList sceneMembers(const Scene& scene, const QDir& folder);

/// The same scene always gives the same bytes.
QByteArray writeDocument(const Scene& scene, const QDir& folder);

} // namespace chiaro
