#pragma once

#include <QByteArray>

namespace chiaro {

/// Rewrites a .gltf or .glb file so that every skin has inverse bind matrices and every joint has a unique name. glTF
/// requires neither, but Assimp crashes without the matrices and tells joints apart only by name.
QByteArray withExplicitSkins(const QByteArray& file);

} // namespace chiaro
