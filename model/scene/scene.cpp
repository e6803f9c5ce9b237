#include "model/scene/scene.h"

#include "model/base/limits.h"

namespace chiaro {

void assignIds(Scene& scene)
{
    assignIds(scene.objects);
    assignIds(scene.lights);
}

void checkListSizes(const Scene& scene)
{
    checkListSize("objects", scene.objects.size());
    checkListSize("lights", scene.lights.size());
    checkListSize("groups", scene.groups.size());
    checkListSize("cameras", scene.cameras.size());
}

Bounds worldBounds(const Scene& scene)
{
    Bounds bounds;
    for (const Object& object : scene.objects)
        bounds.add(worldBounds(object));
    return bounds;
}

std::int64_t triangleCount(const Scene& scene)
{
    std::int64_t count = 0;
    for (const Object& object : scene.objects) {
        const Model& model = modelOf(object);
        for (const Part& part : model.parts)
            if (overrideOf(object, part).visible)
                count += std::ssize(model.meshes[part.mesh].indices) / 3;
    }
    return count;
}

Camera defaultCamera(const Scene& scene, float aspect)
{
    if (!scene.cameras.empty())
        return scene.cameras.front();
    if (scene.view)
        return *scene.view;
    Camera threeQuarter;
    threeQuarter.position = {3, 2.6f, 5};
    return framed(threeQuarter, worldBounds(scene), aspect);
}

} // namespace chiaro
