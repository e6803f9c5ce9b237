#pragma once

#include <QHash>
#include <QString>
#include <glm/vec3.hpp>

namespace chiaro {

/// The values in a COLLADA camera's optics, by the names of their elements, such as "yfov" and "xmag".
using ColladaOptics = QHash<QString, double>;

/// The values in a COLLADA light that Blender wrote, by the names of their elements, such as "type" and "area_size".
using BlenderLight = QHash<QString, double>;

/// What Assimp would lose of a COLLADA file.
struct ColladaOutline {
    /// Assimp's camera has its index in this list, plus 1, as its near plane.
    QList<ColladaOptics> optics;
    /// Assimp's light has minus its index in this list, minus 1, as its linear attenuation.
    QList<BlenderLight> blenderLights;
    QHash<QString, glm::dvec3> meshOffsets;  ///< By the geometry's id. See far_points.h.
    QHash<QString, glm::dvec3> translations; ///< The exact translation of each node that is far out, by its id.
};

/// Rewrites a COLLADA file so that Assimp reads it rightly.
ColladaOutline prepareCollada(QByteArray& text);

} // namespace chiaro
