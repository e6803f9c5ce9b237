#pragma once

#include "model/files/scene_file.h"
#include "model/scene/property.h"
#include "tests/scratch_folder.h"

#include <glm/glm.hpp>

#define COMPARE_NEAR(actual, ...)                                                                                      \
    QVERIFY2(glm::distance(actual, glm::vec3(__VA_ARGS__)) < 1e-3f, qPrintable(valueText(actual)))

namespace chiaro {

inline Scene openCase(const QString& name)
{
    return loadScene(casePath(name)).scene;
}

inline const QByteArray quadObj =
    "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n";

inline const ModelMaterial& firstMaterial(const Scene& scene)
{
    const Model& model = modelOf(scene.objects.at(0));
    return model.materials.at(model.meshes.at(0).material);
}

inline LoadedScene openQuadWith(const ScratchFolder& folder, const QByteArray& material)
{
    folder.write("quad.mtl", "newmtl m\n" + material + '\n');
    return loadScene(folder.write("quad.obj", "mtllib quad.mtl\nusemtl m\n" + quadObj));
}

} // namespace chiaro
