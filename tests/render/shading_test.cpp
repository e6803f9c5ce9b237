#include "model/scene/error.h"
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

QImage linearPicture(const Scene& scene, QSize size = small)
{
    return renderStill(scene, sampledOnce(scene, size, StillFormat::Linear)).front();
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

/// The wall scene with a 2 x 2 m picture of this material, seen square on and filling a square view.
Scene mappedScene(const ModelMaterial& material)
{
    Model model = shapeModel(Shape::Plane);
    model.materials = {material};
    Scene scene;
    scene.objects = {shapeAt(Shape::Plane, {0, 0, 0}, {2, 1, 2}, {90, 0, 0})};
    scene.objects[0].loaded = std::make_shared<Model>(model);
    scene.cameras = {{"", {0, 0, 1}, {0, 0, 0}, 90}};
    scene.lights = {lightAt(LightType::Directional, {0, 0, 1}, {0, 0, 0})};
    scene.lights[0].ambient = scene.lights[0].specular = glm::vec3(0);
    return scene;
}

QImage filledMap(int width, const std::function<QColor(int x, int y)>& colorAt)
{
    QImage image(width, width, QImage::Format_RGBA8888);
    for (int y = 0; y < width; ++y)
        for (int x = 0; x < width; ++x)
            image.setPixelColor(x, y, colorAt(x, y));
    return image;
}

} // namespace

#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                           \
             qPrintable(QString("%1 is not %2").arg(actual).arg(expected)))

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
            COMPARE_NEAR(worstErrorOnWall(scene), 0, 1e-3);
        }
    }

    void shadesTheBackOfASurfaceAsItsFront()
    {
        Scene scene = wallScene();
        scene.lights = {lightAt(LightType::Point, {1, 1, 2}, {0, 0, 0})};
        scene.objects[0].rotation.x = -90;
        COMPARE_NEAR(worstErrorOnWall(scene), 0, 1e-3);
        scene.objects[0].scale.x *= -1;
        COMPARE_NEAR(worstErrorOnWall(scene), 0, 1e-3);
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
        COMPARE_NEAR(linearAt(sides[0], 20, 10).g, 1, 1e-6);
        COMPARE_NEAR(linearAt(sides[1], 20, 10).g, 0.25, 1e-6);
    }

    void equalAnglesGiveAHardEdge()
    {
        Scene scene = wallScene();
        scene.lights = {lightAt(LightType::Spot, {0, 0, 2}, {0, 0, 0})};
        scene.lights[0].innerAngle = scene.lights[0].outerAngle;
        COMPARE_NEAR(worstErrorOnWall(scene), 0, 1e-3);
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
        COMPARE_NEAR(worstErrorOnWall(scene, {16, 16}), 0, 1e-3);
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
        const QImage linear = linearPicture(scene);
        COMPARE_NEAR(linearAt(linear, 0, 0).b, 0.5, 1e-6);
        for (const ToneMap toneMap : {ToneMap::None, ToneMap::Reinhard, ToneMap::Aces}) {
            scene.look.toneMap = toneMap;
            scene.look.exposure = 0.7f * float(toneMap) - 0.5f;
            const QImage shown = renderStill(scene, sampledOnce(scene, small)).front();
            for (int y = 0; y < small.height(); ++y)
                for (int x = 0; x < small.width(); ++x)
                    for (int channel = 0; channel < 3; ++channel)
                        COMPARE_NEAR(shown.constScanLine(y)[4 * x + channel],
                                     reference::displayed(linearAt(linear, x, y)[channel], scene.look), 0.55);
        }
    }

    void withoutLightsOnlyEmissionShows()
    {
        ModelMaterial material;
        material.emissive = {0, 2.5f, 0};
        Scene scene = mappedScene(material);
        scene.lights.clear();
        QVERIFY(linearAt(linearPicture(scene, {8, 8}), 3, 3) == glm::dvec3(0, 2.5, 0));
    }

    void colorMapsAreUprightAndDecodedFromSrgb()
    {
        ModelMaterial material;
        material.phong.diffuse = glm::vec3(1);
        material.map(MapKind::Color).image =
            filledMap(16, [](int x, int y) { return QColor(x < 8 ? 128 : 0, y < 8 ? 255 : 0, 0); });
        const QImage picture = linearPicture(mappedScene(material), {16, 16});
        COMPARE_NEAR(glm::distance(linearAt(picture, 3, 3), {0.2159, 1, 0}), 0, 2e-3);
        COMPARE_NEAR(glm::distance(linearAt(picture, 12, 3), {0, 1, 0}), 0, 2e-3);
        COMPARE_NEAR(glm::length(linearAt(picture, 12, 12)), 0, 2e-3);
    }

    void mipmapsAverageInLinearLight()
    {
        ModelMaterial material;
        material.phong.diffuse = glm::vec3(1);
        material.map(MapKind::Color).image =
            filledMap(256, [](int x, int y) { return (x + y) % 2 ? Qt::white : Qt::black; });
        const QImage picture = linearPicture(mappedScene(material), {13, 13});
        for (int x = 0; x < 13; ++x)
            COMPARE_NEAR(linearAt(picture, x, 4).g, 0.5, 0.01);
    }

    void normalMapsPointRightAndUp()
    {
        ModelMaterial material;
        material.phong.diffuse = glm::vec3(1);
        material.map(MapKind::Normal).image = filledMap(4, [](int, int) { return QColor(189, 204, 209); });
        for (const float mirror : {1.0f, -1.0f}) {
            Scene scene = mappedScene(material);
            scene.objects[0].scale.x *= mirror;
            const glm::dvec3 normal =
                glm::normalize(glm::dvec3(189, 204, 209) / 127.5 - 1.0) * glm::dvec3(mirror, 1, 1);
            for (const glm::vec3 toLight : {glm::vec3(0.6f, 0, 0.8f), glm::vec3(0, 0.6f, 0.8f)}) {
                scene.lights[0].direction = -toLight;
                COMPARE_NEAR(linearAt(linearPicture(scene, {8, 8}), 2, 5).g, glm::dot(normal, glm::dvec3(toLight)),
                             2e-3);
            }
        }
    }

    void normalsFollowUnevenScale()
    {
        Scene scene = mappedScene({});
        scene.objects = {shapeAt(Shape::Sphere, {0, 0, 0}, {4, 2, 1})};
        scene.cameras = {{"", {1, 0, 50}, {1, 0, 0}, 0.1f}};
        const double z = 0.5 * std::sqrt(0.75); // on the ellipse x²/4 + 4z² = 1
        const double facing = glm::normalize(glm::dvec2(0.25, 4 * z)).y;
        COMPARE_NEAR(linearAt(linearPicture(scene, {5, 5}), 2, 2).g, 0.8 * facing, 2e-3);
    }

    void edgesAreAntiAliased()
    {
        ModelMaterial material;
        material.phong.diffuse = glm::vec3(1);
        Scene scene = mappedScene(material);
        scene.look.background = glm::vec3(0);
        scene.objects[0].position.x = 1 + 0.25f * 0.25f; // a quarter into the fifth of eight pixels
        StillOptions options = sampledOnce(scene, {8, 8}, StillFormat::Linear);
        options.antiAliased = true;
        const QImage picture = renderStill(scene, options).front();
        COMPARE_NEAR(linearAt(picture, 3, 3).g, 0, 1e-5);
        COMPARE_NEAR(linearAt(picture, 4, 3).g, 0.75, 1e-5);
        COMPARE_NEAR(linearAt(picture, 5, 3).g, 1, 1e-5);
    }

    void largePicturesAreSeamless()
    {
        Scene scene = wallScene();
        scene.lights = {lightAt(LightType::Point, {1, 0, 2}, {0, 0, 0})};
        COMPARE_NEAR(worstErrorOnWall(scene, {8, 4200}), 0, 1e-3);
        scene.cameras[0].fov = 0.2f;
        COMPARE_NEAR(worstErrorOnWall(scene, {2100, 8}), 0, 1e-3);
    }

    void refusesSizesPastTheLimitAndCanBeCancelled()
    {
        const Scene scene = wallScene();
        QVERIFY_THROWS_EXCEPTION(Error, renderStill(scene, sampledOnce(scene, {mostStillPixelsPerSide + 1, 1})));
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 renderStill(scene, sampledOnce(scene, small), [](float) { throw Cancelled(); }));
    }
};

QTEST_GUILESS_MAIN(ShadingTest)
#include "shading_test.moc"
