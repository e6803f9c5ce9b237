#pragma once

#include "tests/model/import_checks.h"

#include <algorithm>

/// Declares `path`, the path of a file in ../shared/public, or skips the test if that is absent.
#define PUBLIC_FILE(path, name)                                                                                        \
    const QString path = QString(CHIARO_SOURCE_DIR "/../shared/public/") + (name);                                     \
    if (!QFileInfo::exists(path))                                                                                      \
    QSKIP("../shared/public is absent")

namespace chiaro {

inline Scene openText(const QString& name, const QByteArray& text)
{
    return loadScene(ScratchFolder().write(name, text)).scene;
}

inline glm::vec3 sizeOf(const Scene& scene)
{
    return 2.0f * worldBounds(scene).halfSize();
}

inline glm::vec3 viewDirection(const Camera& camera)
{
    return glm::normalize(camera.target - camera.position);
}

inline Light lightCalled(const Scene& scene, const QString& name)
{
    return scene.lights.at(std::ranges::find(scene.lights, name, &Light::name) - scene.lights.begin());
}

/// A COLLADA file with these libraries and these nodes.
inline QByteArray colladaWith(const QByteArray& libraries, const QByteArray& nodes)
{
    return R"(<?xml version="1.0"?><COLLADA version="1.4.1">)" + libraries +
           R"(<library_visual_scenes><visual_scene id="s">)" + nodes +
           R"(</visual_scene></library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>)";
}

/// A COLLADA library with one triangle, whose id is "g" and whose material's symbol is "m".
inline QByteArray colladaTriangle(const QByteArray& coordinates)
{
    return R"(<library_geometries><geometry id="g"><mesh><source id="p"><float_array id="a" count="9">)" + coordinates +
           R"(</float_array><technique_common><accessor source="#a" count="3" stride="3"><param name="X" type="float"/>
           <param name="Y" type="float"/><param name="Z" type="float"/></accessor></technique_common></source>
           <vertices id="v"><input semantic="POSITION" source="#p"/></vertices><triangles count="1" material="m">
           <input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles></mesh></geometry>
           </library_geometries>)";
}

} // namespace chiaro
