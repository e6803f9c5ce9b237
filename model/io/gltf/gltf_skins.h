#pragma once

#include <QByteArray>

namespace chiaro {

/// A .gltf or .glb file, restated for Assimp, which crashes on a skin without inverse bind matrices and can tell
/// joints apart only by name. glTF requires neither.
QByteArray withExplicitSkins(const QByteArray& file);

} // namespace chiaro
