#pragma once

#include "model/io/document/document_format.h"

/// These functions copy lights from one scene to another, for the clipboard and for imports.
namespace chiaro {

/// Writes a document that holds only these lights and the groups that they are in. Its paths are absolute.
QByteArray lightsDocument(const Scene& scene, const std::vector<int>& rows);

/// Reads any document that holds lights. Throws an Error that says what is wrong for any other text.
LoadedScene readLightsDocument(const QByteArray& bytes);

/// Appends the lights of `from` under unused names, with solo off, and returns their rows. To keep their brightness,
/// they join a group of `into` only if it equals their own group. Otherwise their group is copied under an unused name.
/// Their links go to the objects of `into` that have the same names.
std::vector<int> appendLights(Scene& into, const Scene& from);

} // namespace chiaro
