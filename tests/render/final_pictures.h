#pragma once

#include "model/rays/projector.h"
#include "model/shading/light_image.h"
#include "tests/render/pictures.h"

/// Anti-aliased pictures, and the colours of points in them.
namespace chiaro::test {

constexpr QSize pictureSize(320, 180);

inline QImage pictureOf(Scene scene, RendererKind renderer, StillFormat format = StillFormat::Linear)
{
    scene.look.renderer = renderer;
    return renderStill(scene, {.camera = scene.cameras.front(), .size = pictureSize, .format = format}).front();
}

inline glm::dvec3 colorAt(const QImage& picture, const Scene& scene, const glm::vec3& point)
{
    const QPointF pixel = Projector(scene.cameras.front(), pictureSize).pixelOf(point).value();
    return linearAt(picture, int(pixel.x()), int(pixel.y()));
}

inline Object modelAt(const ModelMaterial& material, Shape shape, glm::vec3 position, glm::vec3 scale,
                      glm::vec3 rotation = {})
{
    Object object = shapeAt(shape, position, scale, rotation);
    object.source.loaded = shapeWith(shape, material);
    return object;
}

inline ModelMaterial matte(const glm::vec3& color)
{
    return plainMaterial({.ambient = color, .diffuse = color, .specular = glm::vec3(0)});
}

/// An inverse-square light with no ambient.
inline Light physicalLight(LightType type, glm::vec3 position, glm::vec3 target, float intensity)
{
    Light light = lightAt(type, position, target);
    light.intensity = intensity;
    light.constant = light.linear = 0;
    light.quadratic = 1;
    light.ambient = glm::vec3(0);
    return light;
}

/// A white matte floor, seen from above with -Z at the top, on a black background and with no bounces.
inline Scene whiteFloor()
{
    Scene scene;
    scene.objects = {modelAt(matte(glm::vec3(1)), Shape::Plane, glm::vec3(0), {20, 1, 20})};
    scene.cameras = {{"", {0, 7, 0}, glm::vec3(0), 50}};
    scene.look = {.background = glm::vec3(0), .bounces = 0, .samples = 16};
    return scene;
}

/// Gives a light's file these contents.
template <typename Contents>
void setContents(Asset& asset, Contents contents)
{
    asset.path = "/made/for/a/test";
    asset.loaded = std::make_shared<const Contents>(std::move(contents));
}

/// `valueAt` gets the centre of each texel, from (0, 0) at the top left to (1, 1).
template <typename ValueAt>
LightImage paintedImage(int width, int height, const ValueAt& valueAt)
{
    LightImage image{width, height, false, {}};
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            image.texels.emplace_back(valueAt((glm::vec2(x, y) + 0.5f) / glm::vec2(width, height)));
    return image;
}

} // namespace chiaro::test

#define VERIFY_COLOR(actual, expected, tolerance)                                                                      \
    do {                                                                                                               \
        const glm::dvec3 got = (actual);                                                                               \
        QVERIFY2(glm::distance(got, glm::dvec3(expected)) <= (tolerance),                                              \
                 qPrintable(QString("got %1, %2, %3").arg(got.r).arg(got.g).arg(got.b)));                              \
    } while (false)
