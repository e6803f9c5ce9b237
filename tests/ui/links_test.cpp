#include "tests/ui/tiles_fixture.h"

#include <QLabel>
#include <QToolButton>

using namespace chiaro;

/// Choosing what a light shines on, by clicking in a real window.
class LinksTest : public QObject, TilesFixture {
    Q_OBJECT

    LightLink link(const QString& part = {}) const { return {object().id, part}; }
    const QWidget* hint() const { return window->findChild<QWidget*>("linking"); }

    /// The texts in the Inspector's list, after its caption.
    QStringList listed(const char* list) const
    {
        QCoreApplication::processEvents();
        QStringList texts;
        for (const QLabel* label : window->findChild<QWidget*>(list)->findChildren<QLabel*>())
            if (label->isVisible() && !label->text().isEmpty())
                texts << label->text();
        return texts.mid(1);
    }

private slots:
    void init()
    {
        document.reset(tiles);
        document.selection().selectLights({0});
        QVERIFY(activate());
    }

    void eachClickTogglesAPartInOneStep()
    {
        QCOMPARE(listed("only"), QStringList{"Everything"});
        shown<QToolButton>("Shine Only On")->click();
        QVERIFY(hint()->isVisible());
        clickAt(onLeft);
        clickAt(onRight);
        QCOMPARE(listed("only"), QStringList({"Tiles / Left", "Tiles / Right"}));
        clickAt(onLeft);
        QCOMPARE(light(0).only, LightLinks{link("Right")});
        clickAt({0, 0, -3}); // The background.
        QCOMPARE(steps(), 3);
        QCOMPARE(document.selection().lights(), std::vector{0});

        key(Qt::Key_Escape);
        QVERIFY(!hint()->isVisible() && !shown<QToolButton>("Shine Only On")->isChecked());
        clickAt(onLeft);
        QCOMPARE(steps(), 3);
        QVERIFY(document.selection().object());
        QVERIFY(!action("tool.linkOnly")->isEnabled());
    }

    void shiftTakesTheWholeObject()
    {
        key(Qt::Key_O, Qt::ShiftModifier);
        clickAt(onLeft, Qt::ShiftModifier);
        QCOMPARE(light(0).except, LightLinks{link()});
        clickAt(onLeft);
        QCOMPARE(light(0).except, LightLinks{link("Right")});
    }

    void shiningOnAPartLiftsItsException()
    {
        key(Qt::Key_O, Qt::ShiftModifier);
        clickAt(onLeft);
        key(Qt::Key_O);
        QVERIFY(!action("tool.linkExcept")->isChecked());
        clickAt(onLeft);
        QVERIFY(light(0).except.isEmpty() && light(0).only == LightLinks{link("Left")});
    }

    void draggingStillOrbits()
    {
        key(Qt::Key_O);
        const glm::vec3 before = viewport().camera().position;
        mouse(QTest::MousePress, &viewport(), {20, 20});
        mouse(QTest::MouseMove, &viewport(), {50, 20});
        mouse(QTest::MouseMove, &viewport(), {80, 20});
        release(&viewport());
        QVERIFY(viewport().camera().position != before);
        QCOMPARE(steps(), 0);
    }

    void oneToolHasTheClicksAtATime()
    {
        key(Qt::Key_P);
        key(Qt::Key_O);
        QVERIFY(!action("inspect.probe")->isChecked());
        key(Qt::Key_P);
        QVERIFY(!action("tool.linkOnly")->isChecked());
        key(Qt::Key_A);
        key(Qt::Key_O);
        QVERIFY(action("tool.move")->isChecked() && action("tool.linkOnly")->isChecked());
        key(Qt::Key_E);
        QVERIFY(!hint()->isVisible());
        key(Qt::Key_W);
    }

    void severalLightsAreLinkedTogether()
    {
        key(Qt::Key_O);
        clickAt(onLeft);
        document.selection().selectLights({0, 1});
        QCOMPARE(listed("only"), QStringList{"Tiles / Left (some lights)"});
        clickAt(onLeft);
        clickAt(onRight);
        QCOMPARE(light(1).only, LightLinks({link("Left"), link("Right")}));
        shown<QToolButton>("Remove link to Tiles / Left")->click();
        QVERIFY(light(0).only == LightLinks{link("Right")} && light(1).only == light(0).only);
        document.undo();
        shown<QToolButton>("Clear “Only on”")->click();
        QVERIFY(light(0).only.isEmpty() && light(1).only.isEmpty());
    }

    void aLinkFollowsARenameAndShowsWhatIsGone()
    {
        key(Qt::Key_O);
        clickAt(onLeft);
        document.edit("Rename", [](Scene& scene) { scene.objects[0].name = "<b>Floor"; });
        QCOMPARE(listed("only"), QStringList{"<b>Floor / Left"});
        document.edit("Delete", [](Scene& scene) { scene.objects.clear(); });
        QCOMPARE(listed("only"), QStringList{"Missing: Tiles / Left"});
        shown<QToolButton>("Remove link to Tiles / Left")->click();
        QCOMPARE(listed("only"), QStringList{"Everything"});
    }
};

QTEST_MAIN(LinksTest)
#include "links_test.moc"
