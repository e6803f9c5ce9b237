#pragma once

#include "model/scene/scene.h"

#include <QRandomGenerator>

namespace chiaro::testing {

inline Object placedShape(Shape shape, const glm::vec3& position, const glm::vec3& scale)
{
    Object object;
    object.name = "Shape";
    object.shape = shape;
    object.position = position;
    object.scale = scale;
    return object;
}

inline Light placedLamp(const QString& name, LightType type, const glm::vec3& position)
{
    Light light;
    light.name = name;
    light.type = type;
    light.position = position;
    return light;
}

/// An area light of 1 by 0.6 m, 2 m above the middle of room(), that faces +Z. Its width axis is -X.
inline Light softbox(AreaShape shape = AreaShape::Rectangle)
{
    Light light = placedLamp("Softbox", LightType::Area, {0, 2, 0});
    light.direction = {0, 0, 1};
    light.shape = shape;
    light.height = 0.6f;
    return light;
}

inline Light studioLight()
{
    Light light = placedLamp("Studio", LightType::Environment, {});
    light.image.path = studioPath;
    return light;
}

enum RoomObject { Walls, Ball };
enum RoomLight { Bulb, Spot, Sun, BehindBall };

/// The inside of a closed box, 10 x 4 x 10 times `scale`, with its floor at 0, a ball and a light of each kind.
inline Scene room(float scale = 1)
{
    Scene scene;
    scene.objects = {placedShape(Shape::Cube, scale * glm::vec3(0, 2, 0), scale * glm::vec3(10, 4, 10)),
                     placedShape(Shape::Sphere, scale * glm::vec3(0, 0.5f, 0), glm::vec3(scale))};
    scene.lights = {placedLamp("Bulb", LightType::Point, scale * glm::vec3(-1.2f, 0.6f, 0)),
                    placedLamp("Spot", LightType::Spot, scale * glm::vec3(1.2f, 1.8f, 0)),
                    placedLamp("Sun", LightType::Directional, {}),
                    placedLamp("Behind", LightType::Point, scale * glm::vec3(-0.3f, 0.1f, -0.9f))};
    scene.lights[Bulb].range = 0.9f * scale;
    scene.lights[Sun].direction = {0.3f, -1, 0.4f};
    scene.cameras = {{"Main", scale * glm::vec3(1, 2, 4.5f), scale * glm::vec3(0, 0.8f, 0)}};
    assignIds(scene);
    return scene;
}

inline float randomIn(QRandomGenerator& random, float low, float high)
{
    return low + (high - low) * float(random.generateDouble());
}

inline glm::vec3 randomVector(QRandomGenerator& random, float reach)
{
    return {randomIn(random, -reach, reach), randomIn(random, -reach, reach), randomIn(random, -reach, reach)};
}

} // namespace chiaro::testing

#define COMPARE_NEAR(actual, expected, tolerance) QCOMPARE_LE(glm::distance((actual), (expected)), (tolerance))
#define COMPARE_PIXELS(actual, expected, tolerance) QCOMPARE_LE(QLineF((actual), (expected)).length(), (tolerance))
