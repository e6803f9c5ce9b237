#pragma once

#include <QByteArray>

namespace chiaro {

/// Returns the FBX file with a field of view for each camera that has only a focal length, as Maya's cameras do. Assimp
/// reads only the field of view, and would give all such cameras the same narrow default.
QByteArray withFieldsOfView(QByteArray fbx);

} // namespace chiaro
