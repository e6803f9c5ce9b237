#pragma once

#include <QByteArray>

namespace chiaro {

/// An FBX file in which each camera that has only a focal length, as Maya's have, has the field of view that it
/// makes. Assimp reads nothing else, and would give them all the same narrow default.
QByteArray withFieldsOfView(QByteArray fbx);

} // namespace chiaro
