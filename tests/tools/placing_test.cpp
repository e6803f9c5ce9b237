#include "model/document/duplication.h"
#include "model/placement/intent.h"
#include "model/placement/placement.h"
#include "model/placement/three_point_rig.h"
#include "tests/render/pictures.h"
#include "tests/tools/rig.h"
#include "viewport/gl/headless_context.h"
#include "viewport/tools/input/pilot.h"

#include <QLineF>
#include <QTest>

using namespace chiaro;
using namespace chiaro::testing;

class PlacingTest : public QObject {
    Q_OBJECT

    static bool isInRoom(const glm::vec3& point, float scale = 1)
    {
        const glm::vec3 at = point / scale;
        return std::abs(at.x) < 5 && std::abs(at.z) < 5 && at.y > 0 && at.y < 4 &&
               glm::distance(at, {0, 0.5f, 0}) > 0.49f;
    }

    static Hit hitAt(Rig& rig, QPointF pixel)
    {
        return rig.tools.rays().current().firstHit(rig.view().rayAt(pixel)).value_or(Hit());
    }

    static QPointF randomPixel(QRandomGenerator& random, QSizeF size)
    {
        return {randomIn(random, 0.05f, 0.95f) * size.width(), randomIn(random, 0.05f, 0.95f) * size.height()};
    }

    static void choose(Rig& rig, ToolMode mode, int row)
    {
        rig.document.selection().selectLights({row});
        rig.tools.setMode(mode);
    }

private slots:
    void highlightPeaksAtTheClickedPixel()
    {
        const HeadlessContext context;
        QRandomGenerator random(1);
        const QSize size(120, 90);
        for (int trial = 0; trial < 18; ++trial) {
            Scene scene = room();
            scene.look.shadows = false;
            scene.look.shading = trial % 2 ? ShadingModel::BlinnPhong : ShadingModel::Phong;
            for (Object& object : scene.objects)
                object.material = Material{glm::vec3(0), glm::vec3(0), glm::vec3(1), 2000};
            const Projector view(scene.cameras[0], size);
            const RayScene rays(scene.objects);
            const bool onBall = trial < 9;
            const QPoint pixel =
                (onBall ? view.pixelOf(scene.objects[Ball].position + randomVector(random, 0.22f)).value_or(QPointF())
                        : randomPixel(random, size))
                    .toPoint();
            const Hit hit = rays.firstHit(view.rayAt(pixel + QPointF(0.5, 0.5))).value_or(Hit());
            Light light = scene.lights[trial % 3];
            light.range.reset();
            scene.lights = {withHighlightAt(light, hit, view.camera().position, 2, rays).value_or(Light())};
            // Other surfaces have highlights of their own, so only the pixels round about count.
            const QImage picture = renderStill(scene, test::sampledOnce(scene, size, StillFormat::Linear)).front();
            const double peak = test::linearAt(picture, pixel.x(), pixel.y()).g;
            QCOMPARE_GT(peak, 0.5);
            for (int y = -4; y <= 4; ++y)
                for (int x = -4; x <= 4; ++x)
                    QCOMPARE_LE(test::linearAt(picture, pixel.x() + x, pixel.y() + y).g, peak);
        }
    }

    void lightsKeepTheirDistanceOrStopShortOfAWall()
    {
        QRandomGenerator random(2);
        int stopped = 0;
        for (const float scale : {0.01f, 1.0f, 50.0f}) {
            Rig rig(scale);
            const RayScene& rays = rig.tools.rays().current();
            for (int trial = 0; trial < 300; ++trial) {
                const Hit hit = hitAt(rig, randomPixel(random, rig.view().size()));
                const float distance = scale * randomIn(random, 0.3f, 9);
                const glm::vec3 eye = rig.camera().position;
                const auto light = trial % 2 ? litHeadOn(rig.scene().lights[Spot], hit, distance, rays)
                                             : withHighlightAt(rig.scene().lights[Spot], hit, eye, distance, rays);
                if (!light) {
                    QCOMPARE(hit.object, Ball); // At its very outline.
                    continue;
                }
                const glm::vec3 toLight = glm::normalize(light->position - hit.position);
                QVERIFY(isInRoom(light->position, scale));
                COMPARE_NEAR(light->direction, -toLight, 1e-2f);
                COMPARE_NEAR(trial % 2 ? toLight : glm::normalize(toLight + glm::normalize(eye - hit.position)),
                             hit.shadingNormal, 2e-2f);
                if (std::abs(glm::distance(light->position, hit.position) - distance) > 1e-3f * distance) {
                    ++stopped;
                    QVERIFY(rays.firstHit({light->position, toLight}, 0.12f * distance));
                }
            }
        }
        QCOMPARE_GT(stopped, 100);
        QCOMPARE_LT(stopped, 800);
    }

    void shadowOfOnePointFallsOnTheOther()
    {
        QRandomGenerator random(3);
        Rig rig;
        const RayScene& rays = rig.tools.rays().current();
        const glm::vec3 eye = rig.camera().position;
        for (int trial = 0; trial < 300; ++trial) {
            const Hit caster = hitAt(rig, rig.pixelOf(glm::vec3(0, 0.7f, 0) + randomVector(random, 0.15f)));
            const Hit receiver = hitAt(rig, rig.pixelOf({randomIn(random, -2, 2), 0, randomIn(random, -2, 2)}));
            if (receiver.object == Ball)
                continue;
            const auto light = castingShadow(rig.scene().lights[Bulb], caster.position, receiver, eye,
                                             randomIn(random, 0.1f, 9), rays);
            QVERIFY(light);
            const glm::vec3 position = light.value_or(Light()).position;
            QVERIFY(isInRoom(position));
            COMPARE_NEAR(glm::normalize(position - caster.position),
                         glm::normalize(caster.position - receiver.position), 1e-3f);
        }
        const Hit floor = hitAt(rig, rig.pixelOf({1.5f, 0, 0}));
        QVERIFY(!castingShadow(rig.scene().lights[Bulb], {0, 2, -5}, floor, eye, 1, rays)); // It would be outside.
        QVERIFY(!castingShadow(rig.scene().lights[Bulb], {-1, 0, 0}, floor, eye, 1, rays));
    }

    void clickOrDragIsOneStepAndEscapeUndoesIt()
    {
        Rig rig;
        choose(rig, ToolMode::HeadOn, Spot);
        const float distance = glm::distance(rig.scene().lights[Spot].position, {1.5f, 0, 1});
        rig.drag(rig.pixelOf({1.5f, 0, 1}), rig.pixelOf({-1.5f, 0, 1}));
        COMPARE_NEAR(rig.scene().lights[Spot].position, glm::vec3(-1.5f, distance, 1), 1e-3f);
        QCOMPARE(rig.document.undoStack().count(), 1);

        const Scene placed = rig.scene();
        rig.hold(rig.pixelOf({-1.5f, 0, 1}), rig.pixelOf({1.5f, 0, 1}));
        rig.tools.zoom({}, 1);
        COMPARE_NEAR(rig.scene().lights[Spot].position, glm::vec3(1.5f, distance / 1.18f, 1), 1e-3f);
        rig.tools.cancel();
        QVERIFY(rig.scene() == placed);
        QVERIFY(rig.tools.backOut());
        QCOMPARE(rig.tools.mode(), ToolMode::Move);
    }

    void shadowTakesTwoClicksOrOneDrag()
    {
        Rig rig;
        choose(rig, ToolMode::Shadow, Sun);
        const QPointF top = rig.pixelOf({0, 0.9f, 0.3f});
        const glm::vec3 caster = hitAt(rig, top).position;
        rig.click(top);
        QVERIFY(rig.tools.overlayContent().hint.startsWith("Now"));
        QCOMPARE(rig.document.undoStack().count(), 0);
        rig.click(rig.pixelOf({1.5f, 0, 1}));
        COMPARE_NEAR(rig.scene().lights[Sun].direction, glm::normalize(glm::vec3(1.5f, 0, 1) - caster), 1e-3f);
        rig.drag(top, rig.pixelOf({-1, 0, 1}));
        COMPARE_NEAR(rig.scene().lights[Sun].direction, glm::normalize(glm::vec3(-1, 0, 1) - caster), 1e-3f);
        QCOMPARE(rig.document.undoStack().count(), 2);
    }

    void aimTurnsSpotsAndPutsTheSunInTheSky()
    {
        Rig rig;
        choose(rig, ToolMode::Aim, Bulb);
        QVERIFY(!rig.tools.isReadyToPlace());
        rig.document.selection().selectLights({Bulb, Spot});
        rig.click(rig.pixelOf({-1, 0, 1}));
        const Light& spot = rig.scene().lights[Spot];
        COMPARE_NEAR(spot.direction, glm::normalize(glm::vec3(-1, 0, 1) - spot.position), 1e-4f);
        QVERIFY(rig.scene().lights[Bulb] == room().lights[Bulb]);

        rig.document.edit("", [](Scene& scene) { scene.objects.erase(scene.objects.begin()); });
        rig.document.selection().selectLights({Sun});
        rig.click({100, 20});
        COMPARE_NEAR(rig.scene().lights[Sun].direction, -rig.view().rayAt({100, 20}).direction, 1e-5f);
    }

    void newLightLandsByThePointedSurface()
    {
        QRandomGenerator random(4);
        Rig rig;
        for (int trial = 0; trial < 50; ++trial) {
            const QPointF pixel = randomPixel(random, rig.view().size());
            const Light light = placeLight(LightType::Spot, rig.scene(), rig.tools.rays().current(), rig.view(), pixel);
            const glm::vec3 surface = hitAt(rig, pixel).position;
            QVERIFY(isInRoom(light.position));
            COMPARE_NEAR(light.position, surface, 2.0f);
            COMPARE_NEAR(light.direction, glm::normalize(surface - light.position), 1e-3f);
        }
    }

    void rigSurroundsItsSubjectFromInsideTheRoom()
    {
        QRandomGenerator random(5);
        for (int trial = 0; trial < 30; ++trial) {
            Scene scene = room();
            if (trial > 0)
                scene.objects[Ball].position += glm::vec3(randomIn(random, -4.4f, 4.4f), 0, randomIn(random, -4.4f, 0));
            const int row = trial == 29 ? Walls : Ball;
            const RayScene rays(scene.objects);
            const Projector view(scene.cameras[0], {800, 600});
            const std::vector<Light> rig = threePointRig(scene, row, {}, rays, view);
            QCOMPARE(rig.size(), 3);
            for (const Light& light : rig) {
                QVERIFY(isInRoom(light.position));
                if (row == Ball)
                    QCOMPARE(rays.firstHit({light.position, light.direction}).value_or(Hit()).object, Ball);
            }
            const auto seen = [&](int light) { return -rig[light].direction * view.basis(); };
            if (trial == 0)
                QVERIFY(seen(0).x < 0 && seen(0).z > 0 && seen(1).x > 0 && seen(1).z > 0 && seen(2).z < 0 &&
                        rig[0].intensity > 2 * rig[1].intensity);
        }
    }

    void gridHasEveryPlaceOnce()
    {
        std::vector<Light> lights{placedLamp("Lamp", LightType::Point, {1, 2, 3})};
        duplicateAlong(lights, {0}, {3, {2, 0, 0}}, {2, {0, 1, -1}});
        QCOMPARE(lights.size(), 6);
        QCOMPARE(lights[2].position, glm::vec3(5, 2, 3));
        QCOMPARE(lights[3].position, glm::vec3(1, 3, 2));
        QCOMPARE(lights[5].name, "Lamp 6");
    }

    void lookingThroughALightFliesIt()
    {
        Rig rig;
        Pilot pilot(rig.document, rig.tools);
        const Light& spot = rig.scene().lights[Spot];
        rig.document.selection().selectLights({Spot});
        pilot.begin();
        QCOMPARE(rig.camera().position, spot.position);
        rig.hold({400, 300}, {450, 250});
        rig.tools.cancel();
        QVERIFY(rig.scene() == room());

        rig.drag({400, 300}, {450, 250});
        for (int notch = 0; notch < 3; ++notch)
            rig.tools.zoom({400, 300}, 1);
        rig.drag({400, 300}, {450, 280}, {}, Qt::RightButton);
        QCOMPARE(rig.document.undoStack().count(), 3);
        QCOMPARE(spot.position, rig.camera().position);
        COMPARE_NEAR(spot.direction, rig.view().forward(), 1e-5f);

        rig.document.undoStack().setIndex(0);
        QVERIFY(rig.scene() == room());
        QCOMPARE(rig.camera().position, spot.position);
        rig.document.selection().clear();
        QVERIFY(!pilot.isActive() && rig.camera() == room().cameras[0]);
        QCOMPARE(rig.document.undoStack().count(), 3);
    }

    void rangeKnobIsAlwaysInReach()
    {
        for (const std::optional<float> range : {std::optional<float>(), std::optional(100.0f)}) {
            Rig rig;
            rig.document.edit("", [&](Scene& scene) { scene.lights[Bulb].range = range; });
            rig.document.selection().selectLights({Bulb});
            const auto knob = std::ranges::find(rig.tools.handles(), HandleId::Range, &Handle::id);
            QVERIFY(knob != rig.tools.handles().end());
            const QPointF grip = knob->shapes.front().points.boundingRect().center();
            rig.drag(grip, (grip + rig.iconOf(Bulb)) / 2);
            QVERIFY(rig.scene().lights[Bulb].range);
            if (range)
                COMPARE_NEAR(rig.scene().lights[Bulb].range.value_or(0), 50.0f, 0.1f);
        }
    }
};

QTEST_GUILESS_MAIN(PlacingTest)
#include "placing_test.moc"
