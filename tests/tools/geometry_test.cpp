#include "model/lights/light_units.h"
#include "model/lights/sun_angles.h"
#include "model/placement/placement.h"
#include "model/scene/property.h"
#include "tests/tools/room.h"
#include "viewport/tools/guides.h"
#include "viewport/tools/input/indoors.h"
#include "viewport/tools/input/navigation.h"
#include "viewport/tools/light_icons.h"
#include "viewport/tools/sky_dome.h"

#include <QLineF>
#include <QTest>
#include <glm/gtc/matrix_transform.hpp>

using namespace chiaro;
using namespace chiaro::testing;

/// Ray queries, placement and camera maths.
class GeometryTest : public QObject {
    Q_OBJECT

    static constexpr QSizeF picture{800, 600};

    static QPointF randomPixel(QRandomGenerator& random)
    {
        return {randomIn(random, 0, 800), randomIn(random, 0, 600)};
    }

    static void addScales()
    {
        QTest::addColumn<float>("scale");
        QTest::newRow("10 cm") << 0.01f;
        QTest::newRow("10 m") << 1.0f;
        QTest::newRow("200 m") << 20.0f;
    }

private slots:
    void projectsKnownPoints()
    {
        const Projector view({"", {0, 0, 2}, {0, 0, 0}, 90}, picture);
        COMPARE_PIXELS(*view.pixelOf({1, 2, 0}), QPointF(550, 0), 1e-3);
        COMPARE_NEAR(view.rayAt({700, 300}).direction, glm::normalize(glm::vec3(1, 0, -1)), 1e-6f);
        QVERIFY(!view.pixelOf({0, 0, 3}));
    }

    void hitNamesObjectAndPart()
    {
        auto pair = std::make_shared<Model>(shapeModel(Shape::Cube));
        pair->parts.push_back({"Second", 0, glm::translate(glm::mat4(1), {3, 0, 0})});
        Object mirrored = placedShape(Shape::Cube, {0, 10, 0}, {-2, 4, 1});
        mirrored.source.path = "pair";
        mirrored.source.loaded = pair;
        const RayScene rays({placedShape(Shape::Cube, {-6, 15, 0}, {0, 0, 0}), mirrored});

        const auto hit = rays.firstHit({{-6, 20, 0}, {0, -1, 0}});
        QVERIFY(hit);
        QCOMPARE(hit->object, 1);
        QCOMPARE(hit->part, 1);
        QCOMPARE(hit->distance, 8.0f);
        COMPARE_NEAR(hit->normal, glm::vec3(0, 1, 0), 1e-6f);
        QVERIFY(!rays.firstHit({{-3, 20, 0}, {0, -1, 0}}));
        QVERIFY(!rays.isBlocked({-6, 20, 0}, {-6, 12, 0}));
        QVERIFY(rays.isBlocked({-6, 20, 0}, {-6, 11.9f, 0}));
    }

    void raysOutliveTheTreesTheyReuse()
    {
        Scene scene = room();
        auto before = std::make_unique<RayScene>(scene.objects);
        scene.objects[Ball].position.x = 3;
        const RayScene after(scene.objects);
        before.reset();
        QCOMPARE(after.firstHit({{3, 3, 0}, {0, -1, 0}})->object, Ball);
        QCOMPARE(after.firstHit({{0, 3, 0}, {0, -1, 0}})->object, Walls);
    }

    void newLightsAreUseful_data() { addScales(); }
    void newLightsAreUseful()
    {
        QFETCH(float, scale);
        QRandomGenerator random(1);
        const RayScene rays(room(scale).objects);
        for (int trial = 0; trial < 25; ++trial) {
            Scene scene = room(scale);
            scene.look.exposure = randomIn(random, -10, 10);
            const glm::vec3 eye = scale * (glm::vec3(0, 2.4f, 0) + randomVector(random, 1) * glm::vec3(4, 1.2f, 4));
            const Projector view({"", eye, eye + scale * randomVector(random, 1)}, picture);
            const glm::vec3 surface = rays.firstHit(view.rayAt(view.center()))->position;
            for (int added = 0; added < 6; ++added) {
                const Light light = placeLight(added % 2 ? LightType::Spot : LightType::Point, scene, rays, view);
                validate(light);
                QVERIFY(!rays.isBlocked(eye, light.position));
                QVERIFY(!rays.isBlocked(light.position, surface));
                const float distance = glm::distance(light.position, surface);
                COMPARE_NEAR(light.position + distance * light.direction, surface, 1e-3f * scale);
                COMPARE_NEAR(light.intensity * falloff(light, distance) * std::exp2(scene.look.exposure), 0.7f, 0.04f);
                for (const Light& other : scene.lights)
                    QCOMPARE_GT(glm::distance(other.position, light.position), 0.1f * distance);
                scene.lights.push_back(light);
            }
        }
    }

    void newLightInAnEmptySceneLightsTheTarget()
    {
        const Light light = placeLight(LightType::Spot, {}, RayScene({}), {Camera(), picture});
        QCOMPARE_GT(light.position.y, 0.3f);
        COMPARE_NEAR(light.direction, -glm::normalize(light.position), 1e-5f);
    }

    void newSunFindsTheOpenSide()
    {
        Scene scene;
        scene.objects = {placedShape(Shape::Plane, {}, glm::vec3(6)),
                         placedShape(Shape::Plane, {-48, 4, 0}, glm::vec3(100))};
        const RayScene rays(scene.objects);
        const Light sun = placeLight(LightType::Directional, scene, rays, {Camera(), picture});
        QCOMPARE_LT(sun.direction.y, 0);
        QVERIFY(!rays.firstHit({{0, 0.01f, 0}, -sun.direction}));
        scene.lights = {sun};
        const Light second = placeLight(LightType::Directional, scene, rays, {Camera(), picture});
        QCOMPARE_LT(glm::dot(sun.direction, second.direction), 0.98f);
    }

    void newObjectsStandOnTheFloor_data() { addScales(); }
    void newObjectsStandOnTheFloor()
    {
        QFETCH(float, scale);
        Scene scene = room(scale);
        scene.objects.pop_back();
        for (const Shape shape : {Shape::Cube, Shape::Sphere}) {
            const Object object = placeObject(shape, RayScene(scene.objects), {scene.cameras[0], picture});
            COMPARE_NEAR(worldBounds(object).min.y, 0.0f, 1e-4f * scale);
            COMPARE_NEAR(object.scale.x / scale, 1.5f, 0.5f);
        }
    }

    void cameraMovesHoldOnToTheSurface_data() { addScales(); }
    void cameraMovesHoldOnToTheSurface()
    {
        QFETCH(float, scale);
        QRandomGenerator random(2);
        const Scene scene = room(scale);
        const RayScene rays(scene.objects);
        const Projector view(scene.cameras[0], picture);
        for (int trial = 0; trial < 100; ++trial) {
            const QPointF pixel = randomPixel(random);
            const QPointF other = randomPixel(random);
            const glm::vec3 anchor = anchorAt(pixel, view, rays);
            const Projector turned(orbited(view.camera(), anchor, randomIn(random, -4, 4), randomIn(random, -3, 3)),
                                   picture);
            COMPARE_PIXELS(*turned.pixelOf(anchor), pixel, 0.1);
            COMPARE_PIXELS(*Projector(panned(view, anchor, other - pixel), picture).pixelOf(anchor), other, 0.1);
            const Projector closer(zoomed(view, anchor, 0.5f), picture);
            COMPARE_PIXELS(*closer.pixelOf(anchor), pixel, 0.1);
            COMPARE_NEAR(closer.depthOf(anchor) / view.depthOf(anchor), 0.5f, 1e-3f);
        }
    }

    void orbitIsAboutTheSubjectNotTheBackdrop()
    {
        const RayScene rays(room().objects);
        const Projector view(room().cameras[0], picture);
        const glm::vec3 onFloor(1, 0, 1);
        COMPARE_NEAR(orbitPivotAt(*view.pixelOf(onFloor), view, rays), onFloor, 1e-4f);
        COMPARE_NEAR(orbitPivotAt(*view.pixelOf({0, 3, -5}), view, rays), view.camera().target, 1e-4f);

        const Projector facingWall({"", {3, 2, 0}, {3, 2, -0.1f}}, picture);
        COMPARE_NEAR(orbitPivotAt(*facingWall.pixelOf({2, 3, -5}), facingWall, rays), glm::vec3(2, 3, -5), 1e-4f);
    }

    void endlessZoomLeavesAValidCamera()
    {
        const RayScene rays(room().objects);
        for (const float factor : {0.5f, 2.0f}) {
            Camera camera = room().cameras[0];
            for (int notch = 0; notch < 200; ++notch) {
                const Projector view(camera, picture);
                camera = zoomed(view, anchorAt({100, 100}, view, rays), factor);
            }
            validate(camera);
            COMPARE_NEAR(lookBasis(camera)[2], lookBasis(room().cameras[0])[2], 0.01f);
        }
    }

    void zoomingPassesThroughAWallButNotIntoABall()
    {
        for (const float scale : {0.01f, 1.0f, 100.0f}) {
            const RayScene rays(room(scale).objects);
            const auto passed = [&](float z) {
                const Projector view({"", scale * glm::vec3(0, 0.5f, z), {0, 0.5f * scale, 0}}, picture);
                return passedThroughWall(view, view.center(), rays);
            };
            QVERIFY(!passed(6) && !passed(0.6f));
            COMPARE_NEAR(passed(5.1f).value_or(Camera()).position / scale, glm::vec3(0, 0.5f, 4.91f), 0.01f);
        }
    }

    void steppingInsideEndsAtEyeLevel()
    {
        const RayScene rays({room().objects[Walls]});
        QRandomGenerator random(7);
        for (int trial = 0; trial < 100; ++trial) {
            const Projector view({"", 30.0f * glm::normalize(randomVector(random, 1)), {0, 2, 0}}, picture);
            const Camera inside = steppedInside(view, view.center(), rays).value_or(view.camera());
            COMPARE_NEAR(inside.position.y, 1.6f, 1e-3f);
            QCOMPARE(inside.target.y, inside.position.y);
            QVERIFY(!rays.isBlocked(inside.position, {0, 2, 0}));
            QVERIFY(!steppedInside(view, {0, 0}, rays));
        }
    }

    void framingStaysIndoors()
    {
        Scene scene = room();
        scene.lights[Bulb].position = {0, 3, 4};
        scene.objects[Ball].position.z = 3.8f;
        const RayScene rays(scene.objects);
        const Projector view(scene.cameras[0], picture);
        const Camera onLight = framedOnLights(view, scene, {Bulb}, rays);
        COMPARE_NEAR(onLight.target, scene.lights[Bulb].position, 1e-5f);
        QVERIFY(!rays.isBlocked(onLight.position, onLight.target));
        const Camera onBall = framedOnObject(view, scene.objects[Ball], rays);
        QCOMPARE(rays.firstHit(Projector(onBall, picture).rayAt(view.center()))->object, Ball);
    }

    void sunIconMapsBothWays()
    {
        QRandomGenerator random(3);
        for (int trial = 0; trial < 200; ++trial) {
            const SkyDome dome({{"", randomVector(random, 5), randomVector(random, 5)}, picture});
            const glm::vec3 direction = glm::normalize(randomVector(random, 1));
            QVERIFY(QRectF(QPointF(), picture).contains(dome.pixelOf(direction)));
            COMPARE_NEAR(dome.directionAt(dome.pixelOf(direction), direction), direction, 2e-3f);
            COMPARE_NEAR(directionOf(sunAngles(direction)), direction, 1e-5f);
        }
    }

    void guidesStayNearThePictureWhereverTheLightIs()
    {
        QRandomGenerator random(4);
        const RayScene rays(room().objects);
        const Projector view(room().cameras[0], picture);
        OverlayShapes shapes;
        for (int trial = 0; trial < 300; ++trial) {
            Light light =
                placedLamp("", LightType(trial % 3), trial < 3 ? view.camera().position : randomVector(random, 8));
            light.direction = randomVector(random, 1);
            light.range = randomIn(random, 0.1f, 50);
            light.outerAngle = trial % 2 ? 90 : 30;
            addLightGuides(shapes, {light}, 0, view, &rays);
        }
        QCOMPARE_GT(shapes.size(), 300U);
        for (const OverlayShape& shape : shapes)
            for (const QPointF& point : shape.points)
                QVERIFY(QRectF(-100, -100, 1000, 800).contains(point));
    }

    void iconsFadeWhenHiddenAndShrinkInACrowd()
    {
        Scene scene = room();
        QRandomGenerator random(5);
        for (int light = 0; light < 40000; ++light)
            scene.lights.push_back(
                placedLamp("", LightType::Point, glm::vec3(2, 0.5f, 0) + randomVector(random, 0.3f)));
        const Projector view(scene.cameras[0], picture);
        LightIcons layout;
        layout.update(scene, {30000}, view, std::make_shared<RayScene>(scene.objects));

        const auto iconOf = [&](int row) { return *std::ranges::find(layout.icons(), row, &LightIcon::row); };
        QVERIFY(!iconOf(Bulb).hidden && !iconOf(Bulb).crowded);
        QVERIFY(iconOf(BehindBall).hidden);
        QVERIFY(iconOf(4).crowded);
        QVERIFY(!iconOf(30000).crowded);
        QCOMPARE_LT(layout.icons().size(), 1000U);
        QCOMPARE(layout.lightAt(iconOf(30000).pixel), 30000);
    }
};

QTEST_GUILESS_MAIN(GeometryTest)
#include "geometry_test.moc"
