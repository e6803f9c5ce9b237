#pragma once

#include "model/scene/scene.h"

class QDir;

#include <QStringList>

namespace chiaro {

constexpr int documentVersion = 1;

struct LoadedScene {
    Scene scene;
    QStringList warnings; ///< They say in plain text what is missing or was approximated.
};

/// Parses a document without loading its assets. Relative paths are resolved against `folder`. Throws an Error that
/// names the key and the value.
LoadedScene readDocument(const QByteArray& bytes, const QDir& folder);

/// The JSON members that describe the scene, which are all of a document's members but its header and unknown keys.
QStringList sceneMembers(const Scene& scene, const QDir& folder);

/// The same scene always gives the same bytes.
QByteArray writeDocument(const Scene& scene, const QDir& folder);

} // namespace chiaro
