#include "app/ui/mixer/group_table.h"
#include "app/ui/mixer/light_table.h"
#include "app/ui/mixer/mixer_model.h"
#include "model/lights/light_mix.h"
#include "model/lights/light_units.h"
#include "tests/ui/editor_fixture.h"

#include <QAbstractItemModelTester>
#include <QDockWidget>
#include <QHeaderView>
#include <QMenu>
#include <QStatusBar>

using namespace chiaro;

class MixerTest : public QObject, EditorFixture {
    Q_OBJECT

    LightTable* table() const { return window->findChild<LightTable*>(); }
    GroupTable* groups() const { return window->findChild<GroupTable*>(); }
    static int column(const QString& key)
    {
        return int(std::ranges::find(MixerModel::columns(), key, &PropertyInfo::key) - MixerModel::columns().begin());
    }
    QModelIndex cell(int row, const QString& key) const { return table()->model()->index(row, column(key)); }

    QString names() const
    {
        QStringList list;
        for (int row = 0; row < table()->model()->rowCount(); ++row)
            list << table()->cellAt(cell(row, "name")).text;
        return list.join(',');
    }

    void point(QTest::MouseAction action, QTableView* view, const QModelIndex& index)
    {
        view->scrollTo(index);
        mouse(action, view->viewport(), view->visualRect(index).center());
    }

    void dragCell(int row, const QString& key, int pixels)
    {
        point(QTest::MousePress, table(), cell(row, key));
        mouse(QTest::MouseMove, table()->viewport(), pointer + QPoint(pixels, 0));
    }

    void typeInto(QTableView* view, const QModelIndex& index, const QByteArray& text)
    {
        point(QTest::MouseDClick, view, index);
        type(text);
        key(Qt::Key_Return);
        QCoreApplication::processEvents();
    }

    void sortBy(const QString& key)
    {
        const QHeaderView* header = table()->horizontalHeader();
        mouse(QTest::MouseClick, header->viewport(), {header->sectionViewportPosition(column(key)) + 15, 8});
    }

    void selectAllRows()
    {
        table()->setFocus();
        key(Qt::Key_A, Qt::ControlModifier);
    }

private slots:
    void initTestCase()
    {
        window->resize(1500, 700);
        window->findChild<QDockWidget*>("mixerDock")->show();
        for (const char* key : {"kelvin", "halfDistance"})
            table()->showColumn(column(key)); // A small screen starts without them.
    }

    /// Intensities of 1, 4 and 2.
    void init()
    {
        QVERIFY(restart());
        Scene scene = threeLightScene();
        scene.lights[1].intensity = 4;
        scene.lights[2].intensity = 2;
        document.reset(scene);
        shown("Filter")->clear();
        table()->sortByColumn(-1, Qt::AscendingOrder);
    }

    void modelsKeepQtsRules()
    {
        const QAbstractItemModelTester lightRules(table()->model());
        const QAbstractItemModelTester groupRules(groups()->model());
        table()->setCurrentIndex(cell(0, "name"));
        for (int each = 0; each < table()->model()->columnCount(); ++each)
            table()->sortByColumn(each, Qt::DescendingOrder);
        table()->sortByColumn(column("intensity"), Qt::DescendingOrder);
        QCOMPARE(table()->currentIndex(), cell(2, "name"));
        shown("Filter")->setText("s");
        document.selection().selectLights({0, 2});
        for (const char* id : {"mix.group", "edit.duplicate", "mix.brighten", "group.delete", "edit.delete"})
            trigger(id);
        QCOMPARE(steps(), 5);
        while (steps() > 0) {
            document.undo();
            QCoreApplication::processEvents();
        }
        QCOMPARE(names(), "Sun,Key");
    }

    void draggingSeveralKeepsTheirRatios()
    {
        selectAllRows();
        QCOMPARE(shown("Intensity")->text(), "Mixed");
        dragCell(1, "intensity", 65); // A quarter of four powers of ten.
        release(table()->viewport());
        QCOMPARE(light(0).intensity, 10.0f);
        QCOMPARE(light(1).intensity, 40.0f);
        QCOMPARE(light(2).intensity, 20.0f);
        const QLineEdit* field = shown("Intensity");
        startDrag(field, -20);
        release(field);
        QVERIFY(light(0).intensity < 9);
        QCOMPARE(light(1).intensity, 4 * light(0).intensity);
        QCOMPARE(steps(), 2);
    }

    void typingSetsOrChanges()
    {
        selectAllRows();
        typeInto(table(), cell(0, "intensity"), "*3");
        QCOMPARE(light(1).intensity, 12.0f);
        typeInto(table(), cell(0, "intensity"), "-=4");
        QVERIFY(window->statusBar()->currentMessage().startsWith("Intensity must be"));
        QCOMPARE(light(1).intensity, 12.0f);
        typeInto(table(), cell(2, "kelvin"), "2700 K");
        QCOMPARE(table()->cellAt(cell(0, "kelvin")).text, "2700 K");
        typeInto(table(), cell(0, "halfDistance"), "2");
        QCOMPARE(falloff(light(1), 2), 0.5f);
        QCOMPARE(light(2).linear, Light().linear);
        typeInto(table(), cell(1, "name"), "Bounce");
        QCOMPARE(names(), "Key,Bounce,Sun");
        QCOMPARE(steps(), 4);
    }

    void sortedRowsWaitForTheEndOfADrag()
    {
        sortBy("intensity");
        QCOMPARE(names(), "Key,Sun,Fill");
        dragCell(0, "intensity", 65);
        QCoreApplication::processEvents();
        QCOMPARE(light(0).intensity, 10.0f);
        QCOMPARE(names(), "Key,Sun,Fill");
        key(Qt::Key_Escape);
        release(table()->viewport());
        QCOMPARE(light(0).intensity, 1.0f);
        dragCell(0, "intensity", 65);
        release(table()->viewport());
        QTRY_COMPARE(names(), "Sun,Fill,Key");
    }

    void selectionIsSharedAndFollowsTheFilter()
    {
        point(QTest::MouseClick, table(), cell(0, "name"));
        key(Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(document.selection().lights(), (std::vector{0, 1}));
        click(shown("Filter"));
        type("direc");
        QCOMPARE(names(), "Sun");
        selectAllRows();
        QCOMPARE(document.selection().lights(), std::vector{2});
    }

    void soloAndMuteAreSeparate()
    {
        point(QTest::MouseClick, table(), cell(1, "enabled"));
        const Scene muted = document.scene();
        QVERIFY(!light(1).enabled);
        point(QTest::MouseClick, table(), cell(0, "solo"));
        QVERIFY(table()->cellAt(cell(2, "name")).row.dark);
        key(Qt::Key_U);
        QVERIFY(document.scene() == muted);
        document.selection().selectLights({1});
        key(Qt::Key_S);
        QVERIFY(document.mix().shines(light(1)) && !document.mix().shines(light(0)));
        key(Qt::Key_S);
        QVERIFY(document.scene() == muted);
    }

    void groupIsMadeNamedMixedAndDeleted()
    {
        document.selection().selectLights({0, 1});
        key(Qt::Key_G, Qt::ControlModifier);
        type("Warm & low");
        key(Qt::Key_Return);
        QTRY_COMPARE(light(1).group, "Warm & low");
        typeInto(groups(), groups()->model()->index(0, 4), "0.5");
        QCOMPARE(document.mix().powerOf(light(1)), glm::vec3(2));

        point(QTest::MouseClick, table(), cell(2, "group"));
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        menu->actions().last()->trigger();
        menu->close();
        QCOMPARE(document.mix().powerOf(light(2)), glm::vec3(1));

        QVERIFY(activate());
        point(QTest::MouseClick, groups(), groups()->model()->index(0, 5));
        QCOMPARE(document.selection().lights(), (std::vector{0, 1, 2}));
        key(Qt::Key_Delete);
        QVERIFY(document.scene().groups.empty());
        QCOMPARE(light(1).intensity, 2.0f);
    }

    void unitsAreViewsOfTheStoredValue()
    {
        document.selection().selectLights({1});
        window->findChild<QAction*>("unit.stops")->trigger();
        QCOMPARE(shown("Stops")->text(), "2");
        QCOMPARE(steps(), 0);
        enter("Stops", "+=1");
        window->findChild<QAction*>("unit.intensity")->trigger();
        QCOMPARE(shown("Intensity")->text(), "8");
    }

    void lightsArePastedIntoAnotherDocument()
    {
        document.selection().selectLights({0, 2});
        const std::vector<Light> copied{light(0), light(2)};
        key(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(names(), "Fill");
        document.reset({});
        key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(document.scene().lights == copied);
        QCOMPARE(document.selection().lights(), (std::vector{0, 1}));
    }

    /// Sorting scatters the selection into as many runs as it has lights.
    void fortyThousandLightsAreSortedFilteredAndEdited()
    {
        Scene scene;
        scene.lights.resize(40000);
        for (int row = 0; row < 40000; ++row) {
            scene.lights[row].name = QString(row % 2 ? "Odd %1" : "Even %1").arg(row);
            scene.lights[row].position.x = float(row);
            scene.lights[row].range = 1;
        }
        assignIds(scene);
        document.reset(scene);
        sortBy("name");
        QCOMPARE(table()->cellAt(cell(5, "name")).text, "Even 10");
        shown("Filter")->setText("odd");
        selectAllRows();
        typeInto(table(), cell(0, "intensity"), "*2");
        QCOMPARE(light(39998).intensity, 1.0f);
        QCOMPARE(light(39999).intensity, 2.0f);
        key(Qt::Key_Delete);
        QCOMPARE(table()->model()->rowCount(), 0);
        document.undo();
        document.undo();
        QVERIFY(document.scene() == scene);
    }
};

QTEST_MAIN(MixerTest)
#include "mixer_test.moc"
