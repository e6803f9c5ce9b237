#include "tests/tools/rig.h"
#include "viewport/tools/input/camera_drags.h"

#include <QLineF>
#include <QTest>

using namespace chiaro;
using namespace chiaro::testing;

using Rows = std::vector<int>;

class InteractionTest : public QObject {
    Q_OBJECT

private slots:
    void clicksSelectLightsAndObjects()
    {
        Rig rig;
        const Selection& selection = rig.document.selection();
        rig.click(rig.iconOf(Spot) + QPointF(6, -6));
        QCOMPARE(selection.lights(), Rows{Spot});
        rig.click(rig.iconOf(Sun), Qt::ShiftModifier);
        QCOMPARE(selection.lights(), (Rows{Spot, Sun}));
        rig.click(rig.iconOf(Spot), Qt::ShiftModifier);
        QCOMPARE(selection.lights(), Rows{Sun});
        rig.click(rig.pixelOf({0.3f, 0.5f, 0}));
        QCOMPARE(selection.object(), Ball);
        QVERIFY(selection.lights().empty());
        QCOMPARE(rig.document.undoStack().count(), 0);
    }

    void hiddenOverlaysCannotBePicked()
    {
        Rig rig;
        rig.tools.setOverlaysVisible(false);
        rig.click(rig.iconOf(Spot));
        QCOMPARE(rig.document.selection().object(), Walls);
        QVERIFY(rig.tools.overlayContent().icons.empty() && rig.tools.overlayContent().shapes.empty());
    }

    void boxSelects()
    {
        Rig rig;
        const QPointF around(30, 30);
        rig.drag(rig.iconOf(Bulb) + around, rig.iconOf(Bulb) - around, Qt::ControlModifier);
        QCOMPARE(rig.document.selection().lights(), Rows{Bulb});
        rig.drag(rig.iconOf(Spot) - around, rig.iconOf(Spot) + around, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(rig.document.selection().lights(), (Rows{Bulb, Spot}));
        rig.drag({700, 500}, {790, 590}, Qt::ControlModifier);
        QVERIFY(rig.document.selection().lights().empty());
    }

    void iconsFollowThePointerInEitherPane()
    {
        QRandomGenerator random(1);
        for (int trial = 0; trial < 36; ++trial) {
            Rig rig(std::array{0.01f, 1.0f, 20.0f}[trial / 12], ViewLayout::SideBySide);
            const int row = trial % 3;
            const QPointF pane(trial % 2 ? 801 : 0, 0);
            const QPointF to(randomIn(random, 250, 550), randomIn(random, 150, 450));
            const Scene before = rig.scene();
            rig.drag(pane + rig.iconOf(row), pane + to);
            COMPARE_PIXELS(rig.iconOf(row), to, 0.1);
            QCOMPARE(rig.document.selection().lights(), Rows{row});
            QCOMPARE(rig.document.undoStack().count(), 1);
            rig.document.undo();
            QVERIFY(rig.scene() == before);
        }
    }

    void selectedLightsMoveTogether()
    {
        Rig rig;
        rig.document.selection().selectLights({Bulb, Spot, Sun});
        rig.drag(rig.iconOf(Bulb), {100, 100});
        const glm::vec3 step = rig.scene().lights[Bulb].position - room().lights[Bulb].position;
        QCOMPARE_GT(glm::length(step), 1);
        COMPARE_NEAR(rig.scene().lights[Spot].position, room().lights[Spot].position + step, 1e-5f);
        QVERIFY(rig.scene().lights[Sun] == room().lights[Sun]);
        QVERIFY(rig.scene().lights[BehindBall] == room().lights[BehindBall]);
    }

    void escapeCancelsAnyDrag()
    {
        Rig rig(1, ViewLayout::Wipe);
        const ViewState before = rig.tools.viewState();
        for (const QPointF from : {rig.iconOf(Bulb), rig.iconOf(Sun), QPointF(400, 580), QPointF(700, 500)}) {
            rig.hold(from, {200, 200});
            QVERIFY(rig.scene() != room() || rig.tools.viewState() != before);
            rig.tools.setKeyDown(Qt::Key_Escape, true);
            rig.tools.move({100, 300}, {});
            rig.tools.release(Qt::LeftButton);
            QVERIFY(rig.scene() == room() && rig.tools.viewState() == before);
        }
        QCOMPARE(rig.document.undoStack().count(), 0);
    }

    void dragSurvivesTheLossOfItsLight()
    {
        for (const QPointF pressed : {QPointF(0, 0), QPointF(50, 50)}) {
            Rig rig;
            rig.hold(rig.iconOf(BehindBall), rig.iconOf(BehindBall) + pressed);
            rig.document.edit("Delete", [](Scene& scene) { scene.lights.clear(); });
            rig.tools.move({100, 100}, {});
            rig.tools.release(Qt::LeftButton);
            QVERIFY(rig.scene().lights.empty());
        }
        Rig rig;
        rig.hold(rig.iconOf(Bulb), {100, 100});
        rig.document.reset({});
        QVERIFY(!rig.tools.isPressed());
    }

    void wipeStopsAtTheEndsAndComesBack()
    {
        Rig rig(1, ViewLayout::Wipe);
        rig.drag({402, 580}, {202, 500});
        QCOMPARE(rig.tools.viewState().presentation.wipe, 0.25f);
        rig.drag({200, 300}, {2000, 300});
        QCOMPARE(rig.tools.viewState().presentation.wipe, 1.0f);
        rig.drag({790, 300}, {590, 300});
        QCOMPARE(rig.tools.viewState().presentation.wipe, 0.75f);
        QVERIFY(rig.camera() == room().cameras[0]);
    }

    void cameraMovesWorkInTheSecondPaneAndAreNotEdits()
    {
        Rig rig(1, ViewLayout::SideBySide);
        const QPointF pane(801, 0);
        const glm::vec3 floor(1, 0, 1);
        const QPointF start = rig.pixelOf(floor);
        rig.drag(pane + start, pane + start + QPointF(40, 20));
        QVERIFY(rig.camera() != room().cameras[0]);
        COMPARE_PIXELS(rig.pixelOf(floor), start, 0.1);

        const float depth = rig.view().depthOf(floor);
        rig.tools.zoom(pane + start, 2);
        QCOMPARE_LT(rig.view().depthOf(floor), 0.8f * depth);
        COMPARE_PIXELS(rig.pixelOf(floor), start, 0.1);

        rig.drag(pane + start, pane + QPointF(600, 400), {}, Qt::MiddleButton);
        COMPARE_PIXELS(rig.pixelOf(floor), QPointF(600, 400), 0.1);
        rig.drag(pane + QPointF(600, 400), pane + QPointF(500, 450), Qt::ShiftModifier);
        COMPARE_PIXELS(rig.pixelOf(floor), QPointF(500, 450), 0.1);
        QVERIFY(!rig.document.isModified());
    }

    void flyingSpeedFollowsTheScale()
    {
        for (const float scale : {0.01f, 1.0f, 20.0f}) {
            Rig rig(scale);
            Camera flown;
            FlyDrag fly(rig.view(), rig.tools.rays().current(), {}, [&](const Camera& camera) { flown = camera; });
            fly.setKeyDown(Qt::Key_W, true);
            fly.advance(1);
            const float metres = rig.view().depthOf(flown.position) / scale;
            COMPARE_NEAR(metres, 3.0f, 1.5f);
            COMPARE_NEAR(flown.position, rig.view().pointAt(rig.view().center(), metres * scale), 1e-4f * scale);
        }
    }

    void raysAreRebuiltForObjectsOnly()
    {
        Rig rig;
        const auto first = rig.tools.rays().latest();
        rig.drag(rig.iconOf(Bulb), {100, 100});
        QCOMPARE(&rig.tools.rays().current(), first.get());

        const auto anyHidden = [&] {
            return std::ranges::any_of(rig.tools.overlayContent().icons, &LightIcon::hidden);
        };
        rig.document.undo();
        QVERIFY(anyHidden());
        rig.document.edit("Move", [](Scene& scene) { scene.objects[Ball].position.x = 4; });
        QTRY_VERIFY(!anyHidden());
    }
};

QTEST_GUILESS_MAIN(InteractionTest)
#include "interaction_test.moc"
