#pragma once

#include "model/io/scene_file.h"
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

} // namespace chiaro
