#include "model/environment/environment_map.h"
#include "model/files/scene_file.h"
#include "model/io/images/image_difference.h"
#include "model/io/light_files/light_files.h"
#include "tests/render/final_pictures.h"
#include "viewport/gl/headless_context.h"

#include <QFileInfo>
#include <QTest>

using namespace chiaro;
using namespace chiaro::test;

namespace {

template <typename ValueAt>
Light environmentOf(const ValueAt& valueAt)
{
    Light light{.name = "Around", .type = LightType::Environment};
    setContents(light.image, EnvironmentMap(paintedImage(256, 128, valueAt)));
    return light;
}

/// Red around -Z, green around +X, blue around +Z, black around -X, and white overhead.
glm::vec3 compass(glm::vec2 uv)
{
    constexpr std::array<glm::vec3, 5> sides{{{0, 0, 1}, {0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    return uv.y < 0.2f ? glm::vec3(1) : sides.at(std::lround(4 * uv.x));
}

/// The settled picture, the one during an edit, and the reference.
std::array<QImage, 3> allPicturesOf(const Scene& scene)
{
    return {pictureOf(scene, RendererKind::Realtime), linearPicture(scene, pictureSize),
            pictureOf(scene, RendererKind::Reference)};
}

} // namespace

class EnvironmentTest : public QObject {
    Q_OBJECT

    HeadlessContext m_context;

private slots:
    void aWhiteBallHasItsValue()
    {
        Scene scene = whiteFloor();
        scene.objects = {modelAt(matte(glm::vec3(1)), Shape::Sphere, glm::vec3(0), glm::vec3(4))};
        scene.lights = {{.name = "Even", .type = LightType::Environment, .color = {1, 0.5f, 0.25f}, .intensity = 2}};
        scene.look.samples = 1;
        for (const AmbientModel ambient : {AmbientModel::Flat, AmbientModel::Wrapped}) {
            scene.look.ambient = ambient;
            const QImage picture = pictureOf(scene, RendererKind::Realtime);
            for (const glm::vec3 point : {glm::vec3(0, 2, 0), {1.5f, 1.3f, 0}, {-1, 1.4f, -1}})
                VERIFY_COLOR(colorAt(picture, scene, point), glm::vec3(2, 1, 0.5f), 0.02);
            VERIFY_COLOR(linearAt(picture, 0, 0), 0, 0);
        }
        scene.lights[0].visible = true;
        scene.look.background = glm::vec3(7);
        for (const QImage& picture : allPicturesOf(scene))
            VERIFY_COLOR(meanOf(picture), glm::vec3(2, 1, 0.5f), 0.02);
    }

    void facesTheRightWay()
    {
        ModelMaterial chrome;
        chrome.pbr = {glm::vec3(1), 1, 0};
        Scene scene = whiteFloor();
        scene.look.shading = ShadingModel::Pbr;
        scene.objects = {modelAt(chrome, Shape::Sphere, glm::vec3(0), glm::vec3(2))};
        scene.cameras = {{"", {0, 0, 30}, glm::vec3(0), 5}};
        Light& light = scene.lights.emplace_back(environmentOf(compass));
        light.visible = true;
        constexpr float diagonal = 0.707f;
        for (const QImage& picture : allPicturesOf(scene)) {
            VERIFY_COLOR(linearAt(picture, 10, 10), glm::vec3(1, 0, 0), 0.01);
            VERIFY_COLOR(colorAt(picture, scene, {0, 0, 1}), glm::vec3(0, 0, 1), 0.1);
            VERIFY_COLOR(colorAt(picture, scene, {diagonal, 0, diagonal}), glm::vec3(0, 1, 0), 0.1);
            VERIFY_COLOR(colorAt(picture, scene, {-diagonal, 0, diagonal}), 0, 0.1);
            VERIFY_COLOR(colorAt(picture, scene, {0, diagonal, diagonal}), 1, 0.1);
        }
        // A quarter turn about +Y takes +X to -Z.
        light.rotation = 90;
        for (const QImage& picture : allPicturesOf(scene)) {
            VERIFY_COLOR(linearAt(picture, 10, 10), glm::vec3(0, 1, 0), 0.01);
            VERIFY_COLOR(colorAt(picture, scene, {diagonal, 0, diagonal}), glm::vec3(0, 0, 1), 0.1);
        }
    }

    void staysOutOfAClosedRoom()
    {
        Scene scene = whiteFloor();
        scene.look.shading = ShadingModel::Pbr;
        scene.look.samples = 1;
        scene.objects = {shapeAt(Shape::Cube, glm::vec3(0), glm::vec3(6)),
                         shapeAt(Shape::Sphere, {0, -2, -1}, glm::vec3(1))};
        scene.cameras = {{"", {2, 1, 2.5f}, {-2, -2, -3}, 70}};
        scene.lights = {{.name = "Even", .type = LightType::Environment, .intensity = 1000, .visible = true}};
        for (const QImage& picture : allPicturesOf(scene))
            QVERIFY2(meanOf(picture).g < 1e-3, qPrintable(QString::number(meanOf(picture).g)));
        scene.lights[0].shadows = false;
        QVERIFY(meanOf(pictureOf(scene, RendererKind::Realtime)).g > 500);
    }

    /// The form factor from a floor to a square skylight straight above it is a known one.
    void shinesThroughASmallOpening()
    {
        Scene scene = whiteFloor();
        for (const glm::vec2 side : {glm::vec2(1, 0), {-1, 0}, {0, 1}, {0, -1}})
            scene.objects.push_back(
                modelAt(matte(glm::vec3(0)), Shape::Plane, {500.5f * side.x, 4, 500.5f * side.y}, {1000, 1, 1000}));
        scene.cameras = {{"", {0, 3, 0}, glm::vec3(0), 20}};
        scene.lights = {{.name = "Even", .type = LightType::Environment}};
        const double tangent = 0.5 / std::hypot(4, 0.5);
        const double wanted = 4 * tangent * std::atan(tangent) / std::numbers::pi;
        const QImage picture = pictureOf(scene, RendererKind::Realtime);
        for (int x = 140; x <= 180; x += 4)
            VERIFY_NEAR(linearAt(picture, x, 50 + x / 4).g, wanted, 0.05 * wanted);
    }

    /// A ball hides the cube of its radius over its distance from the floor that it rests on, and a wall half.
    void darkensTheFloorUnderABall()
    {
        constexpr float radius = 0.5f;
        Scene scene = whiteFloor();
        scene.objects.push_back(modelAt(matte(glm::vec3(1)), Shape::Sphere, {0, radius, 0}, glm::vec3(2 * radius)));
        // A wall right behind it takes half of the sky, so that the floor is sampled as a dim place.
        scene.objects.push_back(
            modelAt(matte(glm::vec3(1)), Shape::Plane, {0, 0, -radius}, {2000, 1, 2000}, {90, 0, 0}));
        scene.cameras = {{"", {0, 2.6f, 6.5f}, {0, 0.6f, 0}, 38}};
        scene.lights = {{.name = "Even", .type = LightType::Environment}};
        const QImage picture = pictureOf(scene, RendererKind::Realtime);
        const Projector view(scene.cameras[0], pictureSize);
        for (int y = 108; y < 125; ++y) {
            for (int x = 140; x < 180; ++x) {
                const Ray ray = view.rayAt({x + 0.5, y + 0.5});
                const glm::vec3 center = scene.objects[1].position;
                if (glm::length(glm::cross(center - ray.origin, ray.direction)) < radius + 0.03f)
                    continue;
                const float distance = glm::distance(ray.at(-ray.origin.y / ray.direction.y), center);
                QCOMPARE_LT(linearAt(picture, x, y).g, std::min(1 - std::pow(radius / distance, 3), 0.5) + 0.02);
            }
        }
    }

    void aSunInTheMapCastsItsShadow()
    {
        Scene scene = whiteFloor();
        scene.objects.push_back(modelAt(matte(glm::vec3(1)), Shape::Plane, {0, 2, 0}, glm::vec3(1)));
        // Four texels, 45 degrees above +X.
        scene.lights = {environmentOf([](glm::vec2 uv) {
            return glm::vec3(glm::length((uv - glm::vec2(0.75f, 0.25f)) * glm::vec2(256, 128)) < 1 ? 2000 : 0.1f);
        })};
        const double sun = 2000 * 4 * std::pow(std::numbers::pi / 128, 2) * 0.5 / std::numbers::pi;
        for (const QImage& picture : allPicturesOf(scene)) {
            VERIFY_COLOR(colorAt(picture, scene, {-2, 0, 0}), 0.098, 0.05);
            VERIFY_COLOR(meanOf(picture.copy(220, 10, 80, 40)), sun + 0.1, 0.03);
        }
        const QImage picture = pictureOf(scene, RendererKind::Realtime);
        QVERIFY(colorAt(picture, scene, {-2, 0, 0.38f}).g < 0.15);
        QVERIFY(colorAt(picture, scene, {-2, 0, 0.62f}).g > sun);
    }

    void theSkyFollowsItsSun()
    {
        Scene scene;
        scene.cameras = {{"", glm::vec3(0), {1, 0.3f, 0}, 20}};
        scene.lights = {{.name = "Other", .id = "Other", .type = LightType::Directional},
                        {.name = "Sun", .id = "Sun", .type = LightType::Directional, .direction = {-1, -0.3f, 0}},
                        {.name = "Sky", .type = LightType::Environment, .visible = true, .sun = "Sun"}};
        scene.lights[2].image.path = skyPath;
        const double towards = meanOf(linearPicture(scene, {8, 8})).r;
        scene.lights[0].direction = {1, -1, 0};
        QCOMPARE(meanOf(linearPicture(scene, {8, 8})).r, towards);
        scene.lights[1].direction = {0, -0.3f, 1};
        QVERIFY(meanOf(linearPicture(scene, {8, 8})).r < 0.5 * towards);
    }

    void metalSuzanneLooksLikeTheReference()
    {
        const QString shared = CHIARO_SOURCE_DIR "/../shared/";
        if (!QFileInfo::exists(shared))
            QSKIP("../shared is absent");
        Scene scene = loadScene(shared + "scenes/suzanne/Suzanne.gltf").scene;
        scene.look = {.shading = ShadingModel::Pbr, .background = glm::vec3(0), .samples = 256};
        scene.cameras = {{"", {0.5f, 0.3f, 4}, {0, 0.2f, 0}, 16}};
        Light studio{.name = "Studio", .type = LightType::Environment, .visible = true};
        studio.image.path = shared + "assets/environments/studio.hdr";
        studio.image.loaded = readLightFile(AssetKind::Environment, studio.image.path, ignoreProgress);
        scene.lights = {studio};
        const float error = measureDifference(pictureOf(scene, RendererKind::Realtime, StillFormat::Display),
                                              pictureOf(scene, RendererKind::Reference, StillFormat::Display))
                                .meanDeltaE;
        qInfo() << "Mean delta E:" << error;
        QVERIFY(error < 2);
    }
};

QTEST_GUILESS_MAIN(EnvironmentTest)
#include "environment_test.moc"
