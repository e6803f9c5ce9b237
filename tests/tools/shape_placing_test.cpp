#include "model/lights/light_pose.h"
#include "model/lights/light_units.h"
#include "model/placement/intent.h"
#include "model/placement/placement.h"
#include "model/scene/property.h"
#include "tests/tools/rig.h"
#include "viewport/tools/input/navigation.h"
#include "viewport/tools/input/pilot.h"
#include "viewport/tools/selected_items.h"

#include <QTest>

using namespace chiaro;
using namespace chiaro::testing;

/// Adding, turning and placing area lights, and leaving environments alone.
class ShapePlacingTest : public QObject {
    Q_OBJECT

    static bool isInRoom(const Light& light, float scale = 1)
    {
        const Bounds box = shapeBounds(light);
        const Bounds walls{scale * glm::vec3(-5, 0, -5), scale * glm::vec3(5, 4, 5)};
        return walls.distanceTo(box.min) == 0 && walls.distanceTo(box.max) == 0;
    }

    /// The contract's mean over the rectangle, for a surface that faces it from straight ahead.
    static float luxAhead(const Light& light, float distance)
    {
        constexpr int steps = 20;
        float sum = 0;
        for (int y = 0; y < steps; ++y) {
            for (int x = 0; x < steps; ++x) {
                const glm::vec2 at =
                    ((glm::vec2(x, y) + 0.5f) / float(steps) - 0.5f) * glm::vec2(light.width, light.height);
                const float reach = glm::length(glm::vec3(at, distance));
                sum += falloff(light, reach) * distance * distance / (reach * reach);
            }
        }
        return light.intensity * sum / (steps * steps);
    }

private slots:
    void newSoftboxFitsTheRoomAndIsAsBrightAsASpot()
    {
        QRandomGenerator random(1);
        for (const float scale : {0.01f, 1.0f, 50.0f}) {
            Scene scene = room(scale);
            const RayScene rays(scene.objects);
            const Projector view(scene.cameras[0], {800, 600});
            for (int trial = 0; trial < 30; ++trial) {
                scene.look.exposure = randomIn(random, -10, 10);
                const QPointF pixel(randomIn(random, 0, 800), randomIn(random, 0, 600));
                const Light light = placeLight(LightType::Area, scene, rays, view, pixel);
                validate(light);
                const glm::vec3 surface = rays.firstSeen(view.rayAt(pixel)).value_or(Hit()).position;
                const float distance = glm::distance(light.position, surface);
                COMPARE_NEAR(light.position + distance * light.direction, surface, 1e-3f * scale);
                COMPARE_NEAR(luxAhead(light, distance) * std::exp2(scene.look.exposure), 0.7f, 0.04f);
                QVERIFY(isInverseSquare(light) && isInRoom(light, scale));
                QCOMPARE_GT(light.width, 0.3f * distance);
            }
        }
    }

    void newEnvironmentIsTheStudioAtTheScenesExposure()
    {
        Scene scene;
        scene.look.exposure = -3;
        const Light light = placeLight(LightType::Environment, scene, RayScene({}), {Camera(), {800, 600}});
        QCOMPARE(light.image.path, studioPath);
        QCOMPARE(light.intensity, 4.0f);
    }

    void changingTheTypeKeepsTheLightUseful()
    {
        Scene scene;
        Light light = placedLamp("Lamp", LightType::Spot, {0, 10, 0});
        suitBrightness(light, 10, 0.8f);
        const float candela = light.intensity;
        changeType(light, LightType::Area, scene);
        QVERIFY(light.width == 7 && light.height == 7 && light.intensity == candela);
        light.width = 3;
        changeType(light, LightType::Directional, scene);
        COMPARE_NEAR(light.intensity, 0.8f, 0.02f);
        changeType(light, LightType::Area, scene);
        QVERIFY(light.width == 3 && light.intensity == candela);
        changeType(light, LightType::Environment, scene);
        QVERIFY(light.image.path == studioPath && light.intensity == 0.5f);
    }

    void turningIsRigid()
    {
        QRandomGenerator random(2);
        Rig rig;
        rig.adopt(studioLight());
        rig.adopt(softbox());
        rig.document.selection().selectLights({Spot, 4, 5});
        for (int trial = 0; trial < 300; ++trial) {
            Scene scene = rig.scene();
            Light& light = scene.lights[5];
            // Every other trial starts or ends on the vertical.
            const bool isSquare = trial % 2;
            light.direction = isSquare ? glm::mat3(1)[trial % 3] : randomVector(random, 1);
            light.roll = randomIn(random, -400, 400);
            const glm::vec3 axis = isSquare ? glm::mat3(1)[trial / 6 % 3] : glm::normalize(randomVector(random, 1));
            const float degrees = isSquare ? 90 : randomIn(random, -180, 180);
            const glm::mat3 wanted = glm::mat3_cast(glm::angleAxis(glm::radians(degrees), axis)) * axesOf(light);
            SelectedItems(rig.document).turn(scene, {{}, axis}, degrees);
            for (int column = 0; column < 3; ++column)
                COMPARE_NEAR(axesOf(light)[column], wanted[column], 1e-3f);
            QVERIFY(scene.lights[Spot].roll == 0 && scene.lights[4] == rig.scene().lights[4]);
        }
    }

    void aimingKeepsAShapeLevelAndNeverSpinsItAtTheVertical()
    {
        Light start = softbox();
        start.direction = {1, -1, 1};
        Light level = start;
        aimLight(level, {-3, -1, 1});
        QCOMPARE(level.roll, 0);

        for (const glm::vec3& from : {glm::vec3(1, -1, 1), glm::vec3(0, -1, 0)}) {
            start.direction = from;
            const glm::vec3 below = axesOf(aimedAt(start, {0, 0, 0}).value_or(Light()))[0];
            for (const glm::vec3& point : circlePoints({}, {0, 1, 0}, 0.02f))
                COMPARE_NEAR(axesOf(aimedAt(start, point).value_or(Light()))[0], below, 0.03f);
        }
    }

    void shiftDragLaysAPanelOnWallsAndCeilings()
    {
        Rig rig;
        Light start = softbox();
        start.direction = {0.3f, -0.2f, 1};
        start.roll = 10;
        const Light& light = rig.adopt(start);
        for (const auto& [point, normal] : {std::pair(glm::vec3(-2, 3, -5), glm::vec3(0, 0, 1)),
                                            std::pair(glm::vec3(1, 4, -3.5f), glm::vec3(0, -1, 0))}) {
            rig.lookFrom({0, 2, 4}, {0, 2.5f, 0});
            rig.drag(rig.iconOf(4), rig.pixelOf(point), Qt::ShiftModifier);
            COMPARE_NEAR(light.direction, normal, 1e-5f);
            COMPARE_NEAR(light.position, point, 0.03f);
            QVERIFY(isInRoom(light) && glm::dot(light.position - point, normal) > 0.005f);
            COMPARE_NEAR(std::abs(axesOf(light)[0].x), 1.0f, 1e-5f);
        }
        QCOMPARE(rig.document.undoStack().count(), 2);
    }

    void placedSoftboxFacesThePointAndKeepsItsRimOutOfTheCeiling()
    {
        Rig rig;
        const RayScene& rays = rig.tools.rays().current();
        const glm::vec3 eye(0, 2, 2);
        const Hit floor = rays.firstHit({eye, glm::normalize(glm::vec3(2, 0, 2) - eye)}).value_or(Hit());
        Light large = softbox();
        large.height = 2;
        const Light lit = withHighlightAt(large, floor, {2, 2, 4}, 9, rays).value_or(Light());
        COMPARE_NEAR(lit.direction, glm::normalize(glm::vec3(0, -1, 1)), 1e-4f);
        QVERIFY(isInRoom(lit));
        QCOMPARE_GT(shapeBounds(lit).max.y, 3.85f);

        const Light casting = castingShadow(large, {2, 1, 1}, floor, eye, 9, rays).value_or(Light());
        COMPARE_NEAR(casting.position, lit.position, 0.02f);
    }

    void lookingThroughAShapeShowsItUpright()
    {
        for (const glm::vec3& direction : {glm::vec3(1, -1, 0.3f), glm::vec3(0, -1, 0)}) {
            Rig rig;
            Pilot pilot(rig.document, rig.tools);
            Light start = softbox();
            start.direction = direction;
            start.roll = 30;
            const Light& light = rig.adopt(start);
            pilot.begin();
            COMPARE_NEAR(rig.view().basis()[0], axesOf(light)[0], 1e-4f);
            rig.drag({400, 300}, {450, 250}, {}, Qt::RightButton);
            QVERIFY(light.direction != direction);
            COMPARE_NEAR(rig.view().basis()[0], axesOf(light)[0], 1e-4f);
            COMPARE_NEAR(light.roll, 30.0f, 0.01f);
        }
    }

    void framingShowsTheWholeShape()
    {
        Scene scene;
        scene.lights = {softbox(), studioLight()};
        scene.lights[0].width = 30;
        const Projector view(Camera(), {800, 600});
        for (const Camera& camera : {framedOnScene(view, scene), framedOnLights(view, scene, {0, 1}, RayScene({}))})
            for (const float x : {-15.0f, 15.0f})
                QVERIFY(QRectF(0, 0, 800, 600)
                            .contains(Projector(camera, {800, 600}).pixelOf({x, 2, 0}).value_or(QPointF(-1, -1))));
    }

    void noToolTouchesAnEnvironment()
    {
        Rig rig;
        Pilot pilot(rig.document, rig.tools);
        rig.adopt(studioLight());
        const Scene before = rig.scene();
        for (int mode = int(ToolMode::Move); mode <= int(ToolMode::Shadow); ++mode) {
            rig.tools.setMode(ToolMode(mode));
            QVERIFY(!rig.tools.isReadyToPlace());
            QCOMPARE(rig.tools.handles().size(), isPlacing(ToolMode(mode)) ? 0U : 1U);
            rig.drag({420, 380}, {500, 450});
        }
        pilot.begin();
        QVERIFY(!pilot.isActive() && rig.scene() == before);
    }
};

QTEST_GUILESS_MAIN(ShapePlacingTest)
#include "shape_placing_test.moc"
