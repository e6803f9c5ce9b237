#include "app/ui/inspect/exposure_meter.h"
#include "tests/ui/editor_fixture.h"

#include <QLabel>
#include <QListView>
#include <QToolButton>

using namespace chiaro;

class InspectTest : public QObject, EditorFixture {
    Q_OBJECT

    QListView* shares() const { return shown<QListView>("Shares of the lights"); }
    QString labelText(const QString& name) const { return shown<QLabel>(name)->text(); }
    QString row(int index, int role = Qt::DisplayRole) const
    {
        return shares()->model()->index(index, 0).data(role).toString();
    }

    void pointAt(double across)
    {
        mouse(QTest::MouseMove, &viewport(), {int(across * viewport().width()), viewport().height() / 2});
    }

private slots:
    /// A wall that fills the view, lit head on by Sun. Back shines on its other side, and gives only ambient.
    void init()
    {
        QVERIFY(restart());
        action("inspect.probe")->setChecked(false);
        Scene scene;
        Object& wall = scene.objects.emplace_back();
        wall.name = "<b>Wall";
        wall.scale = {100, 100, 1};
        wall.material = Material{glm::vec3(1), glm::vec3(1), glm::vec3(0), 1};
        scene.lights.resize(2);
        for (Light& light : scene.lights)
            light.type = LightType::Directional;
        scene.lights[0].name = "Back";
        scene.lights[0].direction = {0, 0, 1};
        scene.lights[0].ambient = glm::vec3(0.4f);
        scene.lights[1].name = "Sun";
        scene.lights[1].direction = {0, 0, -1};
        scene.lights[1].ambient = glm::vec3(0);
        scene.lights[1].intensity = 3.9f;
        scene.look.shadows = false;
        scene.cameras = {{"Front", {0, 0, 5}, {0, 0, 0}, 40}};
        document.reset(scene);
        viewport().setOverlaysVisible(false);
    }

    void probeFollowsThePointerOnEitherSide()
    {
        key(Qt::Key_P);
        pointAt(0.5);
        QTRY_COMPARE(labelText("Probed colour"), "4, 4, 4");
        QCOMPARE(labelText("Probed surface"), "<b>Wall");
        QCOMPARE(row(0), "Sun");
        QCOMPARE(row(1, Qt::AccessibleDescriptionRole), "facing away");

        for (const char* layout : {"view.sideBySide", "view.wipe"}) {
            trigger(layout);
            pointAt(0.25);
            QTRY_COMPARE(labelText("Probed colour"), "4.3, 4.3, 4.3");
            pointAt(0.75);
            QTRY_COMPARE(labelText("Probed colour"), "4, 4, 4");
            QVERIFY(labelText("Probed pixel").contains("side B"));
        }
    }

    void probeCountsAnEnvironmentAndGivesALinkAsAReason()
    {
        document.edit("Relight", [](Scene& scene) {
            scene.lights[0] = {.name = "Dome", .type = LightType::Environment, .intensity = 2};
            scene.lights[1].except = {{scene.objects[0].id}};
        });
        key(Qt::Key_P);
        pointAt(0.5);
        QTRY_COMPARE(row(0), "Dome");
        QCOMPARE_LT(std::abs(labelText("Probed colour").section(',', 0, 0).toFloat() - 2), 0.05f);
        QVERIFY2(row(1, Qt::AccessibleDescriptionRole).contains("link"),
                 qPrintable(row(1, Qt::AccessibleDescriptionRole)));
    }

    void pinStaysOnItsPointAndFollowsEdits()
    {
        key(Qt::Key_P);
        click(&viewport());
        QVERIFY(!document.selection().object());
        QTRY_COMPARE(row(0), "Sun");
        const QString pinned = labelText("Probed pixel");
        pointAt(0.2);
        document.edit("Off", [](Scene& scene) { scene.lights[1].enabled = false; });
        QTRY_COMPARE(row(1, Qt::AccessibleDescriptionRole), "off");
        QCOMPARE(labelText("Probed pixel"), pinned);

        mouse(QTest::MouseClick, shares()->viewport(), shares()->visualRect(shares()->model()->index(1, 0)).center());
        QCOMPARE(document.selection().lights(), std::vector{1});

        const Camera before = viewport().camera();
        startDrag(&viewport(), 40);
        release(&viewport());
        QVERIFY(viewport().camera() != before);
        const auto* marker = viewport().findChild<QWidget*>("probePin");
        viewport().setCamera({"", {1, 0, 5}, {1, 0, 0}, 40});
        QVERIFY(marker->isVisible() && marker->x() < viewport().width() / 2 - 100);
        viewport().setCamera({"", {0, 0, 5}, {0, 0, 9}, 40});
        QTRY_COMPARE(labelText("Probed surface"), "Pin out of view");

        shares()->setFocus();
        key(Qt::Key_Escape);
        QTRY_VERIFY(!shown<QToolButton>("Unpin"));
        key(Qt::Key_Escape);
        QVERIFY(!action("inspect.probe")->isChecked());
    }

    void viewsAreUndoneWithTheirMenuAndLegend()
    {
        key(Qt::Key_8, Qt::AltModifier);
        QCOMPARE(document.scene().look.view, ViewMode::FalseColor);
        QVERIFY(shown<ExposureMeter>("Exposure meter"));
        document.undo();
        QVERIFY(action("inspect.shaded")->isChecked());
        QVERIFY(!shown<ExposureMeter>("Exposure meter"));
    }

    void autoExposureBringsTheWallToWhite()
    {
        key(Qt::Key_I);
        const auto* meter = shown<ExposureMeter>("Exposure meter");
        QTRY_VERIFY(meter->clippedShare() > 0.99f);
        key(Qt::Key_I, Qt::ShiftModifier);
        QCOMPARE(document.scene().look.exposure, -2.0f);
        QCOMPARE(steps(), 1);
        document.edit("Darker", [](Scene& scene) { scene.look.exposure = -2.1f; });
        QTRY_COMPARE(meter->clippedShare(), 0.0f);

        // Red is now 7.9, though the luminance is only 2.6.
        document.edit("Warm", [](Scene& scene) { scene.lights[1].color = {2, 0.3f, 0.1f}; });
        QTRY_VERIFY(meter->clippedShare() > 0.99f);
        key(Qt::Key_I, Qt::ShiftModifier);
        QCOMPARE(document.scene().look.exposure, -3.0f);
    }
};

QTEST_MAIN(InspectTest)
#include "inspect_test.moc"
