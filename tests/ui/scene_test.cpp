#include "app/ui/edit/array_dialog.h"
#include "app/ui/outliner/object_row_delegate.h"
#include "app/ui/outliner/object_tree.h"
#include "model/files/scene_file.h"
#include "tests/document/house.h"
#include "tests/scratch_folder.h"
#include "tests/ui/editor_fixture.h"
#include "viewport/layout/view_state.h"
#include "viewport/widget/overlay.h"

#include <QPointer>
#include <QSpinBox>

using namespace chiaro;

/// Placing lights, parts and cameras with mouse and keys in a real window. CTest runs it at scale factors 1 and 1.5.
class SceneTest : public QObject, EditorFixture {
    Q_OBJECT

    ScratchFolder m_files;

    const Scene& scene() const { return document.scene(); }
    Projector view() const { return ViewState{viewport().camera(), {}, viewport().size()}.projector(); }
    QPoint pixelOf(const glm::vec3& point) const { return view().pixelOf(point).value_or(QPointF()).toPoint(); }
    glm::vec3 floorAt(QPoint pixel) const
    {
        return pointOnPlane(view().rayAt(pixel), {}, {0, 1, 0}).value_or(glm::vec3());
    }
    QString hint() const { return viewport().findChild<Overlay*>()->hint(); }
    void point(const glm::vec3& at) { mouse(QTest::MouseMove, &viewport(), pixelOf(at)); }

private slots:
    void initTestCase()
    {
        window->resize(900, 640);
        m_files.write("house.mtl", houseMtl());
        m_files.write("house.obj", houseObj());
    }

    void init()
    {
        Scene house = loadScene(m_files.path("house.obj")).scene;
        house.lights = {threeLightScene().lights.front()};
        house.cameras = {{"Main", {0, 5, 8}, {0, 0.5f, 0}}};
        house.look.shadows = false;
        document.reset(house);
        document.selection().selectLights({0});
        QVERIFY(activate());
    }

    void highlightGoesWhereTheMouseIs()
    {
        key(Qt::Key_T);
        QTRY_VERIFY(hint().contains("highlight"));
        const QPoint pixel = pixelOf({1.6f, 0, 1.6f});
        mouse(QTest::MousePress, &viewport(), pixelOf({-1.6f, 0, 1.6f}));
        mouse(QTest::MouseMove, &viewport(), pixel);
        release(&viewport());
        const glm::vec3 mirrored = glm::reflect(view().rayAt(pixel).direction, {0, 1, 0});
        QCOMPARE_LT(glm::distance(glm::normalize(light(0).position - floorAt(pixel)), mirrored), 2e-3f);
        QCOMPARE(steps(), 1);
        key(Qt::Key_Escape);
        QVERIFY(hint().isEmpty() && action("tool.move")->isChecked());
    }

    void newLightLandsUnderThePointer()
    {
        point({0.8f, 0, 1.8f});
        QVERIFY(viewport().rect().contains(pointer));
        key(Qt::Key_3, Qt::ControlModifier);
        QCOMPARE_LT(glm::distance(light(1).direction, glm::normalize(floorAt(pointer) - light(1).position)), 2e-2f);
    }

    void lookingThroughALightMovesItAndComesBack()
    {
        key(Qt::Key_L);
        QCOMPARE(viewport().camera().position, light(0).position);
        startDrag(&viewport(), 40);
        release(&viewport());
        QCOMPARE(viewport().camera().position, light(0).position);
        QCOMPARE(steps(), 1);
        key(Qt::Key_Escape);
        QVERIFY(viewport().camera() == scene().cameras[0]);

        key(Qt::Key_L);
        key(Qt::Key_Period);
        QVERIFY(!action("tool.lookThrough")->isChecked());
        QCOMPARE(steps(), 1);
    }

    void partsAreRevealedHiddenAndShown()
    {
        auto* tree = window->findChild<ObjectTree*>();
        shown("Filter objects")->setText("floor");
        mouse(QTest::MouseClick, &viewport(), pixelOf({0.7f, 2, 0.7f}));
        QTRY_COMPARE(tree->currentIndex().data().toString(), "Roof");
        const QRect row = tree->visualRect(tree->currentIndex());
        QVERIFY(tree->viewport()->rect().contains(row.center()));
        mouse(QTest::MouseClick, tree->viewport(),
              ObjectRowDelegate::switchArea(row, &PartOverride::castsShadows).center());
        QVERIFY(!scene().objects[0].parts["Roof"].castsShadows);

        point({1.6f, 0, 1.6f});
        key(Qt::Key_H, Qt::ShiftModifier);
        QVERIFY(!scene().objects[0].parts["Floor"].visible && scene().objects[0].parts["Roof"].visible);
        key(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(scene().objects[0].parts["Floor"].visible);
        key(Qt::Key_4, Qt::ControlModifier);
        QCOMPARE(document.selection().lights(), std::vector({1, 2, 3}));
        QCOMPARE_LT(glm::distance(light(1).direction, glm::normalize(glm::vec3(0, 2, 0) - light(1).position)), 1e-4f);
    }

    void camerasAreKeptAndChanged()
    {
        const Camera side{"", {6, 2, 0}};
        viewport().setCamera(side);
        key(Qt::Key_K);
        QCOMPARE(scene().cameras.at(1).position, side.position);
        enter("Field of view", "30");
        QCOMPARE(scene().cameras[1].fov, 30);
        document.undo();
        QCOMPARE(viewport().camera().fov, 50);

        viewport().setCamera({"", {7, 2, 0}});
        trigger("camera.update");
        trigger("camera.makeDefault");
        QCOMPARE(scene().cameras[0].position.x, 7);
        trigger("camera.rename");
        type("Main");
        key(Qt::Key_Return);
        QTRY_COMPARE(scene().cameras[0].name, "Main 2");
        trigger("camera.next");
        QCOMPARE(viewport().camera().name, "Main");
        window->findChild<QWidget*>("cameraList")->setFocus();
        key(Qt::Key_Delete);
        QCOMPARE(scene().cameras.size(), 1);
        QCOMPARE(scene().lights.size(), 1);
    }

    void copiesShowAtOnceAndAreOneStep()
    {
        for (const bool keep : {false, true}) {
            document.selection().selectLights({0});
            trigger("add.array");
            const QPointer dialog = window->findChild<ArrayDialog*>();
            QCOMPARE(scene().lights.size(), 4);
            dialog->findChildren<QSpinBox*>().last()->setValue(3);
            QCOMPARE(scene().lights.size(), 12);
            dialog->done(keep ? QDialog::Accepted : QDialog::Rejected);
            QTRY_VERIFY(!dialog);
            QCOMPARE(scene().lights.size(), keep ? 12 : 1);
            QCOMPARE(steps(), keep ? 1 : 0);
        }
        QCOMPARE(document.selection().lights().size(), 12);
    }

    void copiesSpanAStrokeInThePicture()
    {
        trigger("add.array");
        const QPointer dialog = window->findChild<ArrayDialog*>();
        const Camera before = viewport().camera();
        const QPoint from = pixelOf({-1, 0, 1.3f});
        const QPoint to = pixelOf({1, 0, 1.8f});
        mouse(QTest::MousePress, &viewport(), from);
        mouse(QTest::MouseMove, &viewport(), to);
        release(&viewport());
        for (const int count : {4, 7}) {
            dialog->findChild<QSpinBox*>()->setValue(count);
            QVERIFY(glm::distance(light(count - 1).position - light(0).position, floorAt(to) - floorAt(from)) < 0.05f);
        }
        QVERIFY(viewport().camera() == before);
        dialog->reject();
        QTRY_VERIFY(!dialog);
    }

    void bulbGoesInsideItsShadeAndShinesThrough()
    {
        document.edit("Shade", [](Scene& edited) {
            Object& shade = edited.objects.emplace_back();
            shade.name = "Shade";
            shade.shape = Shape::Sphere;
            shade.position = {0.5f, 2, 4};
        });
        point({0.5f, 2, 4});
        key(Qt::Key_B);
        QVERIFY(glm::distance(light(1).position, glm::vec3(0.5f, 2, 4)) < 1e-3f);
        QVERIFY(!isSwitchedOn(scene().objects.back(), {}, &PartOverride::castsShadows));
        QCOMPARE(steps(), 2);
    }
};

QTEST_MAIN(SceneTest)
#include "scene_test.moc"
