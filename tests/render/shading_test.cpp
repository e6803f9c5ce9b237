#include "model/base/error.h"
#include "tests/render/pictures.h"
#include "tests/render/reference_shading.h"
#include "viewport/gl/headless_context.h"

#include <QTest>

using namespace chiaro;
using namespace chiaro::test;

namespace {

constexpr QSize small(48, 32);

/// A wall in the XY plane that fills the picture.
Scene wallScene()
{
    Scene scene;
    scene.objects = {shapeAt(Shape::Plane, {0, 0, 0}, {40, 1, 40}, {90, 0, 0})};
    scene.objects[0].material = Material{{0.3f, 0.5f, 0.7f}, {0.9f, 0.6f, 0.2f}, {0.4f, 0.3f, 0.8f}, 12};
    scene.cameras = {{"", {0.5f, 0.3f, 4}, {0, 0, 0}, 50}};
    return scene;
}

/// Against the reference, as a share of the right value.
double worstErrorOnWall(const Scene& scene, QSize size = small)
{
    const QImage picture = linearPicture(scene, size);
    const glm::dvec3 eye = scene.cameras[0].position;
    double worst = 0;
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const glm::dvec3 ray = reference::rayThrough(scene.cameras[0], size, x, y);
            const glm::dvec3 right =
                reference::colorAt(scene, scene.objects[0].material.value(), eye - ray * eye.z / ray.z, {0, 0, 1}, eye);
            const double error = glm::length(linearAt(picture, x, y) - right) / (glm::length(right) + 0.01);
            worst = error <= worst ? worst : std::isnan(error) ? 1e9 : error;
        }
    }
    return worst;
}

} // namespace

class ShadingTest : public QObject {
    Q_OBJECT

    HeadlessContext m_context;

private slots:
    void matchesTheEquations_data()
    {
        QTest::addColumn<int>("type");
        QTest::addColumn<int>("ambient");
        for (const char* type : {"directional", "point", "spot"})
            for (int ambient = 0; ambient < 3; ++ambient)
                QTest::addRow("%s, ambient model %d", type, ambient) << (type[0] == 'd'   ? 0
                                                                         : type[0] == 'p' ? 1
                                                                                          : 2)
                                                                     << ambient;
    }

    void matchesTheEquations()
    {
        QFETCH(int, type);
        QFETCH(int, ambient);
        Dice dice(10 * type + ambient);
        for (const ShadingModel shading : {ShadingModel::Phong, ShadingModel::BlinnPhong}) {
            Scene scene = wallScene();
            scene.look.ambient = AmbientModel(ambient);
            scene.look.ambientFloor = dice.between(0, 0.6f);
            scene.look.shading = shading;
            // From in front and from behind, with and without range, edge curve and shadow map.
            for (int i = 0; i < 4; ++i) {
                Light light = lightAt(LightType(type), dice.within({-2, -2, 1}, {2, 2, 3}) * (i < 2 ? 1.0f : -1.0f),
                                      {0.3f, 0, 0});
                light.color = dice.color();
                light.ambient = dice.color();
                light.diffuse = dice.color();
                light.specular = dice.color();
                light.intensity = dice.between(0.5f, 3);
                light.constant = dice.between(0, 1);
                light.linear = dice.between(0, 1);
                light.quadratic = dice.between(0.1f, 1);
                light.range = i % 2 ? std::optional(dice.between(3, 5)) : std::nullopt;
                light.edge = ConeEdge(i % 2);
                light.outerAngle = dice.between(35, 90);
                light.shadows = i != 1;
                scene.lights.push_back(light);
            }
            scene.lights.emplace_back().enabled = false;
            VERIFY_NEAR(worstErrorOnWall(scene), 0, 1e-3);
        }
    }

    void shadesTheBackOfASurfaceAsItsFront()
    {
        Scene scene = wallScene();
        scene.lights = {lightAt(LightType::Point, {1, 1, 2}, {0, 0, 0})};
        scene.objects[0].rotation.x = -90;
        VERIFY_NEAR(worstErrorOnWall(scene), 0, 1e-3);
        scene.objects[0].scale.x *= -1;
        VERIFY_NEAR(worstErrorOnWall(scene), 0, 1e-3);
    }

    void facingStraightAwayLeavesAQuarter()
    {
        Scene scene = wallScene();
        scene.objects[0].material = Material{glm::vec3(1)};
        scene.lights = {lightAt(LightType::Directional, {0, 0, -1}, {0, 0, 0})};
        scene.lights[0].ambient = glm::vec3(1);
        StillOptions options = sampledOnce(scene, small, StillFormat::Linear);
        options.antiAliased = options.compare = true;
        const std::vector<QImage> sides = renderStill(scene, options);
        VERIFY_NEAR(linearAt(sides[0], 20, 10).g, 1, 1e-6);
        VERIFY_NEAR(linearAt(sides[1], 20, 10).g, 0.25, 1e-6);
    }

    void equalAnglesGiveAHardEdge()
    {
        Scene scene = wallScene();
        scene.lights = {lightAt(LightType::Spot, {0, 0, 2}, {0, 0, 0})};
        scene.lights[0].innerAngle = scene.lights[0].outerAngle;
        VERIFY_NEAR(worstErrorOnWall(scene), 0, 1e-3);
    }

    void thousandsOfFaintLightsAddUp()
    {
        Scene scene = wallScene();
        Dice dice(1);
        for (int i = 0; i < 3000; ++i) {
            scene.lights.push_back(lightAt(LightType::Point, dice.within({-30, -30, 1}, {30, 30, 30}), {0, 0, 0}));
            scene.lights.back().intensity = 0.005f;
            scene.lights.back().shadows = false;
        }
        VERIFY_NEAR(worstErrorOnWall(scene, {16, 16}), 0, 1e-3);
        QVERIFY(linearAt(linearPicture(scene, {16, 16}), 8, 8).r > 0.1);
    }

    void cullingChangesNothing()
    {
        for (unsigned seed = 0; seed < 3; ++seed) {
            Dice dice(seed);
            const Scene scene = yard(dice, 30);
            StillOptions options = sampledOnce(scene, {200, 120});
            const QImage culled = renderStill(scene, options).front();
            options.cullLights = false;
            QCOMPARE(largestDifference(culled, renderStill(scene, options).front()), 0);
        }
    }

    void extremeValuesStayFinite()
    {
        Scene scene = wallScene();
        scene.cameras[0].position = {0, 0, 4};
        scene.objects[0].material = Material{glm::vec3(1000), glm::vec3(1000), glm::vec3(1000), 0};
        scene.objects.push_back(shapeAt(Shape::Sphere, {1, 0, 1}, {1, 0, 1}));
        scene.objects.push_back(shapeAt(Shape::Cube, {-1, 0, 1}, {0, 0, 0}));
        for (const glm::vec3 position : {glm::vec3(0), scene.cameras[0].position, glm::vec3(1e6f)}) {
            for (const float angle : {0.0f, 90.0f}) {
                Light light = lightAt(LightType::Spot, position, position + glm::vec3(0, 0.1f, -1));
                light.intensity = 1e9f;
                light.constant = light.linear = 0;
                light.innerAngle = light.outerAngle = angle;
                scene.lights.push_back(light);
                light.type = LightType::Point;
                scene.lights.push_back(light);
            }
        }
        const QImage picture = linearPicture(scene, {33, 33});
        for (int i = 0; i < 33 * 33; ++i)
            QVERIFY(std::isfinite(glm::length(linearAt(picture, i % 33, i / 33))));
    }

    void displaysThroughExposureToneMapAndSrgb()
    {
        Scene scene = wallScene();
        scene.objects[0].scale.z = 2;
        scene.lights = {lightAt(LightType::Point, {0, 0, 0.2f}, {0, 0, 0})};
        scene.lights[0].constant = 0;
        scene.lights[0].quadratic = 4;
        scene.look.background = {0.001f, 0.1f, 0.5f};
        const QImage linear = linearPicture(scene, small);
        VERIFY_NEAR(linearAt(linear, 0, 0).b, 0.5, 1e-6);
        for (const ToneMap toneMap : {ToneMap::None, ToneMap::Reinhard, ToneMap::Aces, ToneMap::Neutral}) {
            scene.look.toneMap = toneMap;
            scene.look.exposure = 0.7f * float(toneMap) - 0.5f;
            const QImage shown = renderStill(scene, sampledOnce(scene, small)).front();
            for (int y = 0; y < small.height(); ++y)
                for (int x = 0; x < small.width(); ++x)
                    for (int channel = 0; channel < 3; ++channel)
                        VERIFY_NEAR(shown.constScanLine(y)[4 * x + channel],
                                    reference::displayed(linearAt(linear, x, y), channel, scene.look), 0.55);
        }
    }

    void largePicturesAreSeamless()
    {
        Scene scene = wallScene();
        scene.lights = {lightAt(LightType::Point, {1, 0, 2}, {0, 0, 0})};
        VERIFY_NEAR(worstErrorOnWall(scene, {8, 4200}), 0, 1e-3);
        scene.cameras[0].fov = 0.2f;
        VERIFY_NEAR(worstErrorOnWall(scene, {2100, 8}), 0, 1e-3);
    }

    void refusesSizesPastTheLimitAndCanBeCancelled()
    {
        const Scene scene = wallScene();
        QVERIFY_THROWS_EXCEPTION(Error, renderStill(scene, sampledOnce(scene, {maxStillPixelsPerSide + 1, 1})));
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 renderStill(scene, sampledOnce(scene, small), [](float) { throw Cancelled(); }));
    }
};

QTEST_GUILESS_MAIN(ShadingTest)
#include "shading_test.moc"
