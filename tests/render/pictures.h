#pragma once

#include "viewport/render/still.h"

#include <random>

/// Scenes to draw, and ways to read what was drawn.
namespace chiaro::test {

inline Object shapeAt(Shape shape, glm::vec3 position, glm::vec3 scale, glm::vec3 rotation = glm::vec3(0))
{
    Object object;
    object.shape = shape;
    object.position = position;
    object.scale = scale;
    object.rotation = rotation;
    return object;
}

inline std::shared_ptr<const Model> shapeWith(Shape shape, const ModelMaterial& material)
{
    Model model = shapeModel(shape);
    model.materials = {material};
    return std::make_shared<Model>(model);
}

inline Light lightAt(LightType type, glm::vec3 position, glm::vec3 target)
{
    Light light;
    light.type = type;
    light.position = position;
    light.direction = target - position;
    return light;
}

class Dice {
public:
    explicit Dice(unsigned seed) : m_engine(seed) {}

    float between(float from, float to) { return from + (to - from) * float(m_engine() >> 8) / float(1 << 24); }
    int below(std::size_t count) { return int(m_engine() % count); }
    glm::vec3 within(glm::vec3 from, glm::vec3 to)
    {
        return {between(from.x, to.x), between(from.y, to.y), between(from.z, to.z)};
    }
    glm::vec3 color() { return within(glm::vec3(0.1f), glm::vec3(1)); }

private:
    std::mt19937 m_engine;
};

/// Somewhere over the yard.
inline Light randomLight(Dice& dice)
{
    const int kind = dice.below(12);
    const glm::vec3 position = dice.within({-6, 0.3f, -6}, {6, 4, 6});
    Light light = lightAt(kind == 0  ? LightType::Directional
                          : kind < 6 ? LightType::Point
                                     : LightType::Spot,
                          position, dice.within({-5, 0, -5}, {5, 0, 5}));
    light.color = dice.color();
    light.intensity = dice.between(0.05f, kind == 0 ? 0.2f : 0.8f);
    light.outerAngle = dice.between(10, 90);
    light.innerAngle = dice.below(4) == 0 ? light.outerAngle : dice.between(0, light.outerAngle);
    light.quadratic = dice.between(0, 1);
    light.shadows = dice.below(5) > 0;
    if (dice.below(5) > 0)
        light.range = dice.between(1, 8);
    return light;
}

/// A floor with a wall, crates, balls and a glass block, under random lights.
inline Scene yard(Dice& dice, int lights)
{
    Scene scene;
    scene.objects = {shapeAt(Shape::Plane, {0, 0, 0}, {14, 1, 14}), shapeAt(Shape::Cube, {0, 1.5f, -6}, {12, 3, 0.1f})};
    for (int i = 0; i < 8; ++i) {
        const glm::vec3 position = dice.within({-5, 0.5f, -5}, {5, 1, 5});
        Object& object = scene.objects.emplace_back(
            shapeAt(i < 2 ? Shape::Sphere : Shape::Cube, position, dice.within(glm::vec3(0.3f), glm::vec3(2))));
        object.material = Material{dice.color(), dice.color(), dice.color(), dice.between(1, 300)};
    }
    ModelMaterial glass;
    glass.alphaMode = AlphaMode::Blend;
    glass.opacity = 0.4f;
    scene.objects.emplace_back(shapeAt(Shape::Cube, {2, 1.5f, 3}, glm::vec3(1))).source.loaded =
        shapeWith(Shape::Cube, glass);
    for (int i = 0; i < lights; ++i)
        scene.lights.push_back(randomLight(dice));
    scene.cameras = {{"", {3, 4, 9}, {0, 0.5f, 0}, 50}};
    return scene;
}

/// Through the first camera, with one sample a pixel.
inline StillOptions sampledOnce(const Scene& scene, QSize size, StillFormat format = StillFormat::Display)
{
    StillOptions options;
    options.camera = scene.cameras.front();
    options.size = size;
    options.format = format;
    options.antiAliased = false;
    return options;
}

inline QImage linearPicture(const Scene& scene, QSize size)
{
    return renderStill(scene, sampledOnce(scene, size, StillFormat::Linear)).front();
}

inline glm::dvec3 linearAt(const QImage& image, int x, int y)
{
    return reinterpret_cast<const glm::vec4*>(image.constScanLine(y))[x];
}

inline glm::dvec3 meanOf(const QImage& picture)
{
    glm::dvec3 sum(0);
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            sum += linearAt(picture, x, y);
    return sum / double(picture.width() * picture.height());
}

/// In steps of an 8-bit channel.
inline int largestDifference(const QImage& a, const QImage& b)
{
    if (a.size() != b.size() || a.format() != b.format())
        return 256;
    int largest = 0;
    for (qsizetype i = 0; i < a.sizeInBytes(); ++i)
        largest = std::max(largest, std::abs(a.constBits()[i] - b.constBits()[i]));
    return largest;
}

} // namespace chiaro::test

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                           \
             qPrintable(QString("%1 is not %2").arg(actual).arg(expected)))
