#include "app/ui/form/color_pad.h"
#include "app/ui/shell/banner.h"
#include "tests/ui/editor_fixture.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QListView>
#include <QPushButton>

using namespace chiaro;

class PanelsTest : public QObject, EditorFixture {
    Q_OBJECT

    QListView* lightList() const { return shown<QListView>("Lights"); }
    QRect rowRect(int row) const { return lightList()->visualRect(lightList()->model()->index(row, 0)); }

    QString refusal() const
    {
        for (const QLabel* label : window->findChildren<QLabel*>("refusal"))
            if (label->isVisible())
                return label->text();
        return {};
    }

private slots:
    void init() { QVERIFY(restart()); }

    void scrubIsLiveAndOneStep()
    {
        const QLineEdit* field = shown("Intensity");
        startDrag(field, field->width() / 4); // A quarter of a slider that spans four powers of ten.
        QVERIFY(std::abs(light(0).intensity - 10) < 0.5f);
        QCOMPARE(steps(), 0);
        release(field);
        QCOMPARE(steps(), 1);
        QVERIFY(window->isWindowModified());
        QCOMPARE(action("edit.undo")->text(), "&Undo Change Intensity");
        key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(field->text(), "1");
        QVERIFY(!window->isWindowModified());
    }

    void scrubRepaintsOnlyWhatChanges()
    {
        struct Watcher : QObject {
            QSet<QObject*> painted;
            int layouts = 0;
            bool eventFilter(QObject* object, QEvent* event) override
            {
                if (event->type() == QEvent::Paint)
                    painted << object;
                layouts += event->type() == QEvent::LayoutRequest;
                return false;
            }
        } watcher;
        QLineEdit* field = shown("Intensity");
        startDrag(field, 10);
        QTest::qWait(50);
        qApp->installEventFilter(&watcher);
        mouse(QTest::MouseMove, field, {20, 5});
        QTRY_VERIFY(watcher.painted.contains(field));
        qApp->removeEventFilter(&watcher);
        release(field);
        QCOMPARE(watcher.layouts, 0);
        for (const char* name : {"Inner angle", "Position X", "Type", "Falloff curve", "Ambient floor", "Name"})
            QVERIFY2(!watcher.painted.contains(shown<QWidget>(name)), name);
    }

    void escapeCancelsAScrub()
    {
        const QLineEdit* field = shown("Inner angle");
        startDrag(field, field->width() / 3);
        QVERIFY(light(0).innerAngle > 45);
        QCOMPARE(light(0).outerAngle, light(0).innerAngle);
        key(Qt::Key_Escape);
        mouse(QTest::MouseMove, field, {5, 5});
        release(field);
        QVERIFY(document.scene() == threeLightScene());
        QCOMPARE(document.undoStack().count(), 0);
    }

    void typingTakesCommasAndUnits()
    {
        enter("Intensity", "2,5");
        QCOMPARE(light(0).intensity, 2.5f);
        enter("Position X", "-1.25 m");
        QCOMPARE(light(0).position, glm::vec3(-1.25f, 3, 0));
        QCOMPARE(steps(), 2);
        QCOMPARE(viewport().presentation().layout, ViewLayout::Single); // The digits were no shortcuts.
    }

    void tabWalksTheFieldsInOrder()
    {
        click(shown("Position X"));
        for (const char* text : {"4", "5", "6"}) {
            type(text);
            key(Qt::Key_Tab);
        }
        QCOMPARE(light(0).position, glm::vec3(4, 5, 6));
        QVERIFY(shown("Azimuth")->hasFocus());
        key(Qt::Key_Backtab, Qt::ShiftModifier);
        key(Qt::Key_Up);
        QCOMPARE(light(0).position.z, 6.2f);
    }

    void refusedValueSaysWhy()
    {
        enter("Outer angle", "120");
        QVERIFY(refusal().startsWith("Outer angle must be a number from 0 to 90"));
        enter("Intensity", "lots");
        QVERIFY(refusal().contains("not a number"));
        QCOMPARE(shown("Outer angle")->text(), "30°");
        QVERIFY(document.scene() == threeLightScene());
    }

    void halfTypedValueGoesToTheLightItWasTypedFor()
    {
        click(shown("Intensity"));
        type("7");
        mouse(QTest::MouseClick, lightList()->viewport(), rowRect(1).center());
        QCOMPARE(document.selection().lights(), std::vector{1});
        QCOMPARE(light(0).intensity, 7.0f);
        QCOMPARE(light(1).intensity, 1.0f);
    }

    void wheelChangesNothing()
    {
        for (const QWidget* widget : {shown<QWidget>("Intensity"), shown<QWidget>("Type")}) {
            const QPoint position = widget->mapTo(window.get(), widget->rect().center());
            QWheelEvent wheel(position, window->mapToGlobal(position), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(window->windowHandle(), &wheel);
        }
        QVERIFY(document.scene() == threeLightScene());
    }

    void inspectorShowsWhatAppliesToTheType()
    {
        QVERIFY(shown("Inner angle") && shown("Azimuth") && shown<QWidget>("Falloff curve"));
        shown<QComboBox>("Type")->setFocus();
        key(Qt::Key_Up);
        QCOMPARE(light(0).type, LightType::Point);
        QVERIFY(!shown("Inner angle") && !shown("Azimuth") && shown("Position X"));
        key(Qt::Key_Up);
        QVERIFY(!shown("Position X") && !shown<QWidget>("Falloff curve") && shown("Azimuth"));
    }

    void rangeComesAndGoes()
    {
        const QCheckBox* box = shown<QCheckBox>("Use “Ends at”");
        mouse(QTest::MouseClick, box, {6, box->height() / 2});
        QCOMPARE(light(0).range, 10.0f);
        key(Qt::Key_Space);
        QVERIFY(!light(0).range);
    }

    void editsReachEverySelectedLight()
    {
        key(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(shown("Position X")->text(), "Mixed");
        enter("Position X", "5");
        QCOMPARE(light(0).position, glm::vec3(5, 3, 0));
        QCOMPARE(light(1).position, glm::vec3(5, 1, 1));
        QCOMPARE(light(2).position, glm::vec3(0));
        QCOMPARE(steps(), 1);
    }

    void coloursArePickedInSrgbAndStoredLinear()
    {
        click(shown<QAbstractButton>("Colour"));
        const ColorPad* pad = window->findChild<ColorPad*>();
        QVERIFY(pad && QTest::qWaitForWindowExposed(pad->window()));
        startDrag(pad, 40);
        QVERIFY(light(0).color.b < light(0).color.r);
        QTest::keyClick(pad->window()->windowHandle(), Qt::Key_Escape);
        release(pad);
        QCOMPARE(light(0).color, glm::vec3(1));

        QLineEdit* hex = shown("sRGB hex code");
        hex->selectAll();
        QTest::keyClicks(hex, "ff8000");
        QTest::keyClick(hex, Qt::Key_Return);
        pad->window()->close();
        QVERIFY(glm::distance(light(0).color, glm::vec3(1, 0.21586f, 0)) < 1e-4f);
        QVERIFY(activate());
        enter("Colour strength", "0.5");
        QVERIFY(glm::distance(light(0).color, glm::vec3(0.5f, 0.10793f, 0)) < 1e-4f);
    }

    void listAddsDuplicatesRenamesSwitchesAndDeletes()
    {
        key(Qt::Key_3, Qt::ControlModifier);
        QCOMPARE(light(3).type, LightType::Spot);
        key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(light(4).name, "Spot 2");
        key(Qt::Key_F2);
        type("<b>rim");
        key(Qt::Key_Return);
        QTRY_COMPARE(light(4).name, "<b>rim");
        mouse(QTest::MouseClick, lightList()->viewport(), {rowRect(1).right() - 20, rowRect(1).center().y()});
        QVERIFY(!light(1).enabled);
        QCOMPARE(document.selection().lights(), std::vector{4});
        key(Qt::Key_Delete);
        QCOMPARE(document.scene().lights.size(), 4);
        QCOMPARE(steps(), 5);
    }

    void fortyThousandLightsAreEditedAtOnce()
    {
        Scene scene;
        for (int row = 0; row < 40000; ++row)
            scene.lights.push_back({.name = QString("Lamp %1").arg(row + 1), .position = {row, 0, 0}, .range = 1});
        document.reset(scene);
        lightList()->setFocus();
        key(Qt::Key_A, Qt::ControlModifier);
        enter("Intensity", "2");
        QCOMPARE(light(39999).intensity, 2.0f);
        key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(light(79999).name, "Lamp 80000");
        key(Qt::Key_Delete);
        QCOMPARE(lightList()->model()->rowCount(), 40000);
    }

    void objectsTakeATransformAndAMaterial()
    {
        trigger("add.cube");
        enter("Rotation Y", "45");
        QVERIFY(!shown("Shininess"));
        shown<QCheckBox>("Override")->click();
        enter("Shininess", "8");
        const Object& cube = document.scene().objects.at(1);
        QCOMPARE(cube.rotation.y, 45.0f);
        QCOMPARE(cube.material.value_or(Material()).shininess, 8.0f);
    }

    void bannerExplainsAndMendsInOneStep_data()
    {
        QTest::addColumn<QString>("reason");
        for (const char* reason : {"any ambient", "same ambient model", "floor of 1", "is off", "no lights"})
            QTest::newRow(reason) << reason;
    }

    void bannerExplainsAndMendsInOneStep()
    {
        QFETCH(QString, reason);
        const auto* banner = window->findChild<Banner*>("advice");
        key(Qt::Key_2);
        QCOMPARE(viewport().presentation().layout, ViewLayout::SideBySide);
        QVERIFY(!banner->isVisible());
        const QSize size = viewport().size();
        document.edit("Spoil", [&](Scene& scene) {
            for (Light& each : scene.lights) {
                each.enabled = reason != "is off";
                each.ambient *= float(reason != "any ambient");
            }
            if (reason == "same ambient model")
                scene.comparison.a.ambient = scene.comparison.b.ambient;
            if (reason == "floor of 1")
                scene.look.ambientFloor = 1;
            if (reason == "no lights")
                scene.lights.clear();
        });
        QCoreApplication::processEvents();
        QVERIFY(banner->isVisible() && banner->accessibleName().contains(reason));
        QCOMPARE(viewport().size(), size);
        click(banner->findChild<QPushButton*>());
        QVERIFY(!banner->isVisible());
        QCOMPARE(steps(), 2);
    }
};

QTEST_MAIN(PanelsTest)
#include "panels_test.moc"
