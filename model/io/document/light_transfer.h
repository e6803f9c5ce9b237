#pragma once

#include "model/io/document/document_format.h"

/// Taking lights from one scene to another.
namespace chiaro {

/// A document of these lights and the groups that they are in.
QByteArray lightsDocument(const Scene& scene, const std::vector<int>& rows);

/// Any document that holds lights. Throws Error, saying what is wrong, for other text.
LoadedScene readLightsDocument(const QByteArray& bytes);

/// Appends the lights of `from` under free names, none of them solo, and returns their rows. So that they shine as they
/// did, they join a group of `into` only if it equals theirs; otherwise their group comes along under a free name.
std::vector<int> appendLights(Scene& into, const Scene& from);

} // namespace chiaro
