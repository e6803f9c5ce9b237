#include "model/scene/orientation.h"
#include "tests/tools/rig.h"

#include <QLineF>
#include <QTest>

using namespace chiaro;
using namespace chiaro::testing;

class HandlesTest : public QObject {
    Q_OBJECT

private slots:
    void arrowsAndPlanesFollowThePointerAndKeepTheOtherAxes()
    {
        QRandomGenerator random(1);
        for (int trial = 0; trial < 54; ++trial) {
            const float scale = std::array{0.01f, 1.0f, 20.0f}[trial / 18];
            Rig rig(scale);
            rig.document.selection().selectObject(Ball);
            const glm::vec3 start = rig.scene().objects[Ball].position;
            rig.lookFrom(scale * (glm::vec3(3, 3.2f, 3) + randomVector(random, 0.5f)), start);

            const int axis = trial % 3;
            const bool isPlane = trial % 6 >= 3;
            const glm::vec3 unit = glm::mat3(1)[axis];
            const glm::vec3 free = isPlane ? 1.0f - unit : unit;
            const glm::vec3 grip = start + free * ((isPlane ? 36 : 70) * rig.view().metresPerPixel(start));
            const glm::vec3 step = scale * free * randomVector(random, 0.8f) + 0.9f * scale * free;
            rig.drag(rig.pixelOf(grip), rig.pixelOf(grip + step));
            const glm::vec3 end = rig.scene().objects[Ball].position;
            COMPARE_NEAR(end, start + step, 1e-3f * scale);
            QVERIFY(end * (1.0f - free) == start * (1.0f - free));
            QCOMPARE(rig.document.undoStack().count(), 1);
        }
    }

    void handlesKeepTheirSizeAndLightUpUnderThePointer()
    {
        Rig rig;
        rig.document.selection().selectObject(Ball);
        for (const float distance : {0.6f, 5.0f, 400.0f}) {
            rig.lookFrom({0, 0.5f, distance}, {0, 0.5f, 0});
            COMPARE_PIXELS(rig.gripOf(HandleId::AxisX), QPointF(450, 300), 0.1);
            QVERIFY(!rig.handle(HandleId::AxisZ));
        }
        const auto hotMarks = [&] {
            return std::ranges::count(rig.tools.overlayContent().shapes, ColorRole::Hot, &OverlayShape::colorRole);
        };
        rig.tools.move({450, 304}, {});
        QCOMPARE(hotMarks(), 2);
        rig.tools.move({450, 320}, {});
        QCOMPARE(hotMarks(), 0);
    }

    void snappingIsByToggleOrCtrl()
    {
        for (const bool toggle : {false, true}) {
            for (const bool ctrl : {false, true}) {
                Rig rig;
                rig.tools.setSnapping(toggle);
                rig.document.selection().selectObject(Ball);
                rig.lookFrom({0, 0.5f, 4}, {0, 0.5f, 0});
                rig.drag({450, 300}, {503, 300}, ctrl ? Qt::ControlModifier : Qt::NoModifier);
                QCOMPARE(rig.scene().objects[Ball].position.x == 0.3f, toggle != ctrl);
            }
        }
    }

    void ringsTurnObjectsToPlainAngles()
    {
        Rig rig;
        rig.tools.setMode(ToolMode::Rotate);
        rig.document.selection().selectObject(Ball);
        const glm::vec3 center(0, 0.5f, 0);
        rig.lookFrom({2, 3, 3}, center);
        const auto onRing = [&](float degrees) {
            const float angle = glm::radians(degrees);
            const float radius = 0.85f * 84 * rig.view().metresPerPixel(center);
            return rig.pixelOf(center + radius * glm::vec3(std::sin(angle), 0, std::cos(angle)));
        };
        rig.drag(onRing(35), onRing(157), Qt::ControlModifier);
        QVERIFY(rig.scene().objects[Ball].rotation == glm::vec3(0, 120, 0));

        // Edge on, the near side of the ring follows the pointer: to the right is anticlockwise from above.
        rig.document.undo();
        rig.lookFrom({0, 0.5f, 4}, center);
        rig.drag({430, 300}, {467, 300}, Qt::ControlModifier);
        QVERIFY(rig.scene().objects[Ball].rotation == glm::vec3(0, 30, 0));
    }

    void anglesGiveBackTheOrientation()
    {
        QRandomGenerator random(2);
        for (int trial = 0; trial < 500; ++trial) {
            Object object;
            object.rotation = trial % 2 ? randomVector(random, 360) : 90.0f * glm::round(randomVector(random, 3));
            Object again;
            again.rotation = rotationAngles(orientationOf(object));
            QCOMPARE_GT(std::abs(glm::dot(orientationOf(object), orientationOf(again))), 1 - 1e-9);
        }
    }

    void lightsTurnAsAGroup()
    {
        Rig rig;
        rig.document.edit("Level", [](Scene& scene) { scene.lights[Bulb].position.y = 1.8f; });
        rig.tools.setMode(ToolMode::Rotate);
        rig.document.selection().selectLights({Bulb, Spot});
        rig.lookFrom({0, 1.8f, 4.9f}, {0, 1.8f, 0});
        rig.drag({450, 250}, {350, 250});
        COMPARE_NEAR(rig.scene().lights[Spot].position, glm::vec3(0, 3, 0), 1e-4f);
        COMPARE_NEAR(rig.scene().lights[Spot].direction, glm::vec3(1, 0, 0), 1e-4f);
        COMPARE_NEAR(rig.scene().lights[Bulb].position, glm::vec3(0, 0.6f, 0), 1e-4f);
    }

    void scalingIsAlongTheObjectsOwnAxesAndNeverThroughZero()
    {
        Rig rig;
        rig.document.edit("Turn", [](Scene& scene) { scene.objects[Ball].rotation.z = 90; });
        rig.tools.setMode(ToolMode::Scale);
        rig.document.selection().selectObject(Ball);
        rig.lookFrom({0, 0.5f, 4}, {0, 0.5f, 0});
        rig.drag({400, 220}, {400, 140});
        COMPARE_NEAR(rig.scene().objects[Ball].scale, glm::vec3(2, 1, 1), 1e-3f);
        rig.drag({400, 300}, {500, 300});
        COMPARE_NEAR(rig.scene().objects[Ball].scale, glm::vec3(4, 2, 2), 1e-3f);
        rig.drag({400, 220}, {400, 500});
        COMPARE_NEAR(rig.scene().objects[Ball].scale, glm::vec3(0.04f, 2, 2), 1e-3f);
    }

    void aimTargetPointsTheSpotAtTheSurface()
    {
        QRandomGenerator random(3);
        for (int trial = 0; trial < 30; ++trial) {
            Rig rig;
            rig.document.selection().selectLights({Spot});
            const QPointF to(randomIn(random, 0, 800), randomIn(random, 0, 400));
            rig.drag(rig.gripOf(HandleId::Aim) + QPointF(5, 0), to + QPointF(5, 0));
            const Light& spot = rig.scene().lights[Spot];
            const glm::vec3 surface = rig.tools.rays().current().firstHit(rig.view().rayAt(to))->position;
            COMPARE_NEAR(spot.direction, glm::normalize(surface - spot.position), 1e-3f);
            QVERIFY(spot.position == room().lights[Spot].position);
        }
    }

    void coneKnobsSetTheAnglesAndPushEachOther()
    {
        Rig rig;
        rig.document.selection().selectLights({Spot});
        rig.lookFrom({1.2f, 1, 4.5f}, {1.2f, 1, 0});
        const Light& spot = rig.scene().lights[Spot];
        const auto onRim = [&](float degrees) {
            const float angle = glm::radians(degrees);
            return rig.pixelOf(spot.position - 1.8f * glm::vec3(std::sin(angle), std::cos(angle), 0));
        };
        rig.drag(onRim(30), onRim(50));
        QCOMPARE(glm::vec2(spot.innerAngle, spot.outerAngle), glm::vec2(20, 50));
        rig.drag(onRim(-20), onRim(-60));
        QCOMPARE(glm::vec2(spot.innerAngle, spot.outerAngle), glm::vec2(60, 60));
        rig.drag(onRim(60), onRim(15));
        QCOMPARE(glm::vec2(spot.innerAngle, spot.outerAngle), glm::vec2(15, 15));
        rig.drag(onRim(15), onRim(120));
        QCOMPARE(spot.outerAngle, 90);
    }

    void rangeKnobSetsTheRange()
    {
        Rig rig;
        rig.document.selection().selectLights({Bulb});
        const QPointF knob = rig.gripOf(HandleId::Range);
        rig.drag(knob, 2 * knob - rig.iconOf(Bulb));
        COMPARE_NEAR(rig.scene().lights[Bulb].range.value_or(0), 1.8f, 1e-3f);
    }

    void selectModeDragsABox()
    {
        Rig rig;
        rig.tools.setMode(ToolMode::Select);
        rig.drag({1, 1}, {799, 599});
        QCOMPARE(rig.document.selection().lights().size(), 4U);
        QVERIFY(rig.tools.handles().empty());
        rig.drag({1, 1}, {50, 1}, Qt::AltModifier);
        QVERIFY(rig.camera() != room().cameras[0]);
    }
};

QTEST_GUILESS_MAIN(HandlesTest)
#include "handles_test.moc"
