#include "model/shading/light_image.h"
#include "tests/tools/rig.h"
#include "viewport/tools/environment_dial.h"
#include "viewport/tools/guides.h"

#include <QLineF>
#include <QRegularExpression>
#include <QTest>

using namespace chiaro;
using namespace chiaro::testing;

/// The guides and handles of sizes, rolls, profiles, gobos and environments.
class ShapeHandlesTest : public QObject {
    Q_OBJECT

    static const Light& faced(Rig& rig, const Light& light)
    {
        const Light& adopted = rig.adopt(light);
        rig.lookFrom({0, 2, 4}, {0, 2, 0});
        return adopted;
    }

    static bool guidePasses(const Rig& rig, QPointF pixel)
    {
        OverlayShapes shapes;
        addLightGuides(shapes, rig.scene().lights, int(rig.scene().lights.size()) - 1, rig.view(), nullptr);
        for (OverlayShape& shape : shapes)
            shape.style = ShapeStyle::Guide;
        return distanceToShapes(shapes, pixel) < 0.6;
    }

    static bool guidePasses(const Rig& rig, const glm::vec3& point) { return guidePasses(rig, rig.pixelOf(point)); }

    static Light goboSpot()
    {
        Light spot = placedLamp("Spot", LightType::Spot, {0, 2, 0});
        spot.direction = {0, 0, -1};
        spot.innerAngle = 5;
        spot.outerAngle = 15;
        spot.gobo.path = "/gobo.png";
        return spot;
    }

    /// It shines only to the side of its width axis.
    static Light wallWasher()
    {
        Light lamp = placedLamp("Lamp", LightType::Point, {0, 2, 0});
        auto profile = std::make_shared<Profile>();
        profile->image = {4, 1, true, {glm::vec3(1), glm::vec3(0), glm::vec3(0), glm::vec3(1)}};
        lamp.profile = {AssetKind::Profile, "/lamp.ies", {}, profile};
        return lamp;
    }

private slots:
    void outlinesLieOnTheShapes()
    {
        Rig rig;
        Light light = softbox();
        light.roll = 90;
        faced(rig, light);
        QVERIFY(guidePasses(rig, glm::vec3(0.3f, 2.4f, 0)) && guidePasses(rig, glm::vec3(-0.2f, 1.5f, 0)));
        QVERIFY(!guidePasses(rig, glm::vec3(0.5f, 2, 0)));
        faced(rig, softbox(AreaShape::Disc));
        QVERIFY(guidePasses(rig, glm::vec3(0.3f, 2.4f, 0)) && !guidePasses(rig, glm::vec3(0.5f, 2.3f, 0)));
        light = softbox(AreaShape::Tube);
        light.radius = 0.1f;
        faced(rig, light);
        QVERIFY(guidePasses(rig, glm::vec3(0.3f, 2.1f, 0)) && !guidePasses(rig, glm::vec3(0.6f, 2.1f, 0)));

        // From 4 m away, a ball with a radius of 1 m hides asin(1/4) of the view to each side.
        light.type = LightType::Point;
        light.radius = 1;
        faced(rig, light);
        QVERIFY(guidePasses(rig, glm::vec3(0, 2 + 4 / std::sqrt(15.0f), 0)));

        light.type = LightType::Directional;
        light.angularDiameter = 60;
        faced(rig, light);
        QVERIFY(guidePasses(rig, QPointF(400, 300 - 0.42 * 600 / 2)));
    }

    void profileCurveLeansTheWayThatTheLampShines()
    {
        Rig rig;
        faced(rig, wallWasher());
        QVERIFY(guidePasses(rig, QPointF(500, 300)));
        QVERIFY(!guidePasses(rig, QPointF(300, 300)));
    }

    void goboFrameSurroundsTheConeAndMarksItsTop()
    {
        Rig rig;
        Light spot = goboSpot();
        spot.roll = 90;
        faced(rig, spot);
        const DrawnCone cone(spot, rig.view(), nullptr);
        const glm::vec3 middle = cone.axis.at(cone.length * std::cos(glm::radians(15.0f)));
        const float half = cone.length * std::sin(glm::radians(15.0f));
        QVERIFY(guidePasses(rig, middle + half * glm::vec3(1, 1, 0)));
        QVERIFY(guidePasses(rig, middle + half * glm::vec3(1.14f, 0, 0)));
        QVERIFY(!guidePasses(rig, middle + half * glm::vec3(0, 1.14f, 0)));
    }

    void edgesAndCornersFollowThePointer()
    {
        QRandomGenerator random(1);
        for (int trial = 0; trial < 40; ++trial) {
            Rig rig;
            rig.tools.setMode(ToolMode::Select);
            Light start = softbox();
            start.direction += randomVector(random, 0.5f);
            start.roll = randomIn(random, -180, 180);
            start.range = 0.2f;
            const Light& light = faced(rig, start);
            const glm::vec2 signs(trial % 2 ? 1 : -1, trial % 4 < 2 ? 1 : -1);
            const auto at = [&](float x, float y) {
                return rig.pixelOf(start.position + axesOf(start) * glm::vec3(signs * glm::vec2(x, y), 0));
            };
            rig.drag(at(0.5f, 0.3f), at(0.7f, 0.6f));
            COMPARE_NEAR(glm::vec2(light.width, light.height), glm::vec2(1.4f, 1.2f), 1e-3f);
            rig.drag(at(0.7f, 0), at(1, 0));
            rig.drag(at(0, 0.6f), at(0, 0.25f));
            COMPARE_NEAR(glm::vec2(light.width, light.height), glm::vec2(2, 0.5f), 1e-3f);
            QVERIFY(light.position == start.position && light.roll == start.roll);
        }
    }

    void sidesSnapAndNeverVanish()
    {
        Rig rig;
        const Light& light = faced(rig, softbox());
        rig.hold(rig.pixelOf({0.5f, 2.3f, 0}), rig.pixelOf({0.71f, 2.44f, 0}), Qt::ControlModifier);
        QCOMPARE(glm::vec2(light.width, light.height), glm::vec2(1.4f, 0.9f));
        QCOMPARE(rig.tools.overlayContent().caption, "1.40 m × 0.900 m");
        rig.tools.move(rig.pixelOf({-1, 1, 0}), {});
        QVERIFY(light.width > 0 && light.height > 0 && light.width < 0.02f);
    }

    void discAndTubeHaveTheirOwnKnobs()
    {
        Rig rig;
        const Light& disc = faced(rig, softbox(AreaShape::Disc));
        rig.drag(rig.gripOf(HandleId::Width), 2 * rig.gripOf(HandleId::Width) - QPointF(400, 300));
        COMPARE_NEAR(disc.width, 2.0f, 1e-3f);
        QVERIFY(!rig.handle(HandleId::Height) && !rig.handle(HandleId::Radius) && !rig.handle(HandleId::Roll));

        const Light& tube = faced(rig, softbox(AreaShape::Tube));
        rig.drag(rig.pixelOf({-0.5f, 2, 0}), rig.pixelOf({-0.9f, 2, 0}));
        COMPARE_NEAR(tube.width, 1.8f, 1e-3f);
        rig.drag(rig.gripOf(HandleId::Radius), rig.gripOf(HandleId::Radius) + QPointF(0, 20));
        COMPARE_NEAR(tube.radius, 20 * rig.view().metresPerPixel(tube.position), 1e-3f);
    }

    void radiusGrowsFromZeroAndGoesBackFromEverySide()
    {
        QRandomGenerator random(2);
        for (int trial = 0; trial < 60; ++trial) {
            Rig rig;
            const Light& light = rig.adopt(placedLamp("", trial % 2 ? LightType::Spot : LightType::Point, {0, 2, 0}));
            rig.lookFrom(light.position + 1.9f * glm::normalize(randomVector(random, 1)), light.position);
            const QPointF icon(400, 300);
            const QPointF knob = rig.gripOf(HandleId::Radius);
            for (const Handle& other : rig.tools.handles())
                if (other.id < HandleId::Middle || other.id == HandleId::Range)
                    QCOMPARE_GT(distanceToShapes(other.shapes, knob), 12);
            rig.drag(knob, icon + 3 * (knob - icon));
            COMPARE_NEAR(light.radius, 96 * rig.view().metresPerPixel(light.position), 1e-3f);
            rig.drag(rig.gripOf(HandleId::Radius), icon);
            QCOMPARE(light.radius, 0);
        }
    }

    void sunKnobReachesHalfADegreeAndAWideSky()
    {
        Rig rig;
        rig.document.selection().selectLights({Sun});
        const Light& sun = rig.scene().lights[Sun];
        const QPointF start = rig.gripOf(HandleId::AngularDiameter);
        const QPointF way = (start - rig.iconOf(Sun)) / QLineF(start, rig.iconOf(Sun)).length();
        rig.drag(start, start + 8.5 * way);
        QCOMPARE(sun.angularDiameter, 0.5f);
        rig.drag(rig.gripOf(HandleId::AngularDiameter), start + 60 * way);
        QCOMPARE(sun.angularDiameter, 25.0f);
        QVERIFY(sun.direction == room().lights[Sun].direction);
    }

    void rollKnobTakesTheTopWithIt()
    {
        for (const Light& start : {softbox(), softbox(AreaShape::Tube), goboSpot()}) {
            Rig rig;
            const Light& light = faced(rig, start);
            rig.drag(rig.gripOf(HandleId::Roll), {600, 305}, Qt::ControlModifier);
            COMPARE_NEAR(axesOf(light)[1], glm::vec3(1, 0, 0), 1e-5f);
        }
    }

    void rollKnobOfADownlightCanBeTakenFromTheSide()
    {
        for (const float roll : {0.0f, 180.0f}) {
            Rig rig;
            Light start = wallWasher();
            start.roll = roll;
            const Light& light = faced(rig, start);
            rig.drag(rig.gripOf(HandleId::Roll), rig.gripOf(HandleId::Roll) + QPointF(40, 0));
            QCOMPARE_GT(axesOf(light)[1].x, 0.3f);
        }
    }

    void aimKnobTurnsAreaLightsAndProfiles()
    {
        for (Light start : {softbox(), wallWasher()}) {
            Rig rig;
            start.direction = {0.8f, -1, 0};
            const Light& light = rig.adopt(start);
            rig.drag(rig.gripOf(HandleId::Aim), rig.pixelOf({-2, 0, 0}));
            COMPARE_NEAR(light.direction, glm::normalize(glm::vec3(-1, -1, 0)), 1e-3f);
        }
    }

    void everyKnobIsOneStepAndEscapeCancelsIt()
    {
        Light sun = room().lights[Sun];
        sun.id = {};
        const std::vector<std::pair<Light, HandleId>> cases{
            {softbox(), HandleId::Corner},      {softbox(), HandleId::Width},   {softbox(), HandleId::Height},
            {softbox(), HandleId::Roll},        {goboSpot(), HandleId::Radius}, {sun, HandleId::AngularDiameter},
            {studioLight(), HandleId::Rotation}};
        for (auto [light, id] : cases) {
            Rig rig;
            rig.tools.setMode(ToolMode::Select);
            light.radius = 0.3f;
            light.angularDiameter = 10;
            faced(rig, light);
            const Scene before = rig.scene();
            const QPointF grip = rig.gripOf(id);
            rig.hold(grip, grip + QPointF(23, 9));
            QVERIFY(rig.scene() != before);
            QVERIFY(rig.tools.overlayContent().caption.contains(QRegularExpression("\\d( m|°)$")));
            rig.tools.setKeyDown(Qt::Key_Escape, true);
            QVERIFY(rig.scene() == before);
            rig.drag(grip, grip + QPointF(23, 9));
            QCOMPARE(rig.document.undoStack().count(), 1);
        }
    }

    void scaleRingResizesShapesInPlace()
    {
        Rig rig;
        rig.adopt(studioLight());
        const Light& light = faced(rig, softbox());
        const Light studio = rig.scene().lights[4];
        rig.document.selection().selectLights({4, 5});
        rig.tools.setMode(ToolMode::Scale);
        rig.drag({484, 300}, {568, 300});
        COMPARE_NEAR(glm::vec2(light.width, light.height), glm::vec2(2, 1.2f), 1e-4f);
        QVERIFY(light.position == softbox().position && rig.scene().lights[4] == studio);
    }

    void environmentsHaveIconsOfTheirOwnOutsideTheSkyDome()
    {
        Rig rig;
        for (int count = 0; count < 3; ++count)
            rig.adopt(studioLight());
        for (int slot = 0; slot < 3; ++slot) {
            const QPointF icon = EnvironmentDial(rig.view(), slot).center();
            QCOMPARE_GT(QLineF(icon, rig.view().center()).length(), 0.42 * 600 + 2 * LightIcon::fullRadius);
            rig.click(icon);
            QVERIFY(rig.document.selection().lights() == std::vector{4 + slot});
        }
        rig.drag({1, 1}, {799, 599}, Qt::ControlModifier);
        QCOMPARE(rig.document.selection().lights().size(), 4U);
    }

    void dialPointsAtTheMiddleOfTheImage()
    {
        Rig rig;
        const Light& studio = rig.adopt(studioLight());
        rig.lookFrom({0, 2, 0}, {1, 2, 0});
        const QPointF center = rig.iconOf(4);
        COMPARE_PIXELS(rig.gripOf(HandleId::Rotation), center - QPointF(EnvironmentDial::radius, 0), 0.01);
        rig.drag(rig.gripOf(HandleId::Rotation), center - QPointF(3, 90), Qt::ControlModifier);
        COMPARE_NEAR(-axesOf(studio)[2], glm::vec3(1, 0, 0), 1e-5f);
        rig.drag(center, center - QPointF(60, 0));
        QCOMPARE(studio.rotation, -60);

        Light sky = studioLight();
        sky.image.path = skyPath;
        rig.adopt(sky);
        QVERIFY(rig.tools.handles().empty());
        const QPointF icon = EnvironmentDial(rig.view(), 1).center();
        rig.drag(icon, icon - QPointF(60, 0));
        QCOMPARE(rig.document.undoStack().count(), 0);
    }

    void onlyAShapeInThePictureTakesClicks()
    {
        for (const AreaShape shape : {AreaShape::Rectangle, AreaShape::Disc, AreaShape::Tube}) {
            for (const bool visible : {false, true}) {
                Rig rig;
                Light light = softbox(shape);
                light.radius = 0.2f;
                light.visible = visible;
                faced(rig, light);
                rig.document.selection().clear();
                rig.click(rig.pixelOf({-0.3f, 1.9f, 0}));
                QCOMPARE(rig.document.selection().hasLights(), visible);
                rig.document.selection().clear();
                rig.click(rig.pixelOf({-0.3f, 1.5f, 0}));
                QVERIFY(rig.document.selection().object() == Walls);
            }
        }
    }
};

QTEST_GUILESS_MAIN(ShapeHandlesTest)
#include "shape_handles_test.moc"
