#include "model/base/error.h"
#include "model/document/edit_session.h"
#include "model/document/light_model.h"
#include "model/document/object_model.h"
#include "model/document/scene_edits.h"
#include "model/document/selection.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTest>

using namespace chiaro;

namespace {

using Rows = std::vector<int>;

Scene spotScene(int count)
{
    Scene scene;
    for (int row = 0; row < count; ++row)
        scene.lights.push_back({.name = QString("Spot %1").arg(row + 1), .type = LightType::Spot, .range = {}});
    assignIds(scene);
    return scene;
}

SceneEdit setIntensity(float intensity)
{
    return [intensity](Scene& scene) { scene.lights[0].intensity = intensity; };
}

bool setCell(Document& document, int row, QStringView key, const Value& value)
{
    LightModel& model = document.lightModel();
    return model.setData(model.index(row, LightModel::columnOf(key)), QVariant::fromValue(value),
                         LightModel::valueRole);
}

template <typename Item>
void editListAtRandom(std::vector<Item>& items, QRandomGenerator& random)
{
    Rows rows;
    for (int row = 0; row < std::ssize(items); ++row)
        if (random.bounded(3) == 0)
            rows.push_back(row);
    const int choice = items.size() > 12 ? 0 : random.bounded(4);
    if (choice == 0)
        removeRows(items, rows);
    else if (choice == 1)
        duplicateRows(items, rows);
    else if (choice == 2)
        appendNamed(items, Item(), "New");
    else
        for (const int row : rows)
            items[row].position.x += 1;
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void modelsHoldUnderRandomEditsAndUndos()
    {
        Document document;
        const QAbstractItemModelTester lightTester(&document.lightModel());
        const QAbstractItemModelTester objectTester(&document.objectModel());
        document.reset(spotScene(4));
        std::vector<Scene> history{document.scene()};
        QRandomGenerator random(7);
        for (int step = 0; step < 300; ++step) {
            const int choice = random.bounded(6);
            if (choice == 0) {
                document.undo();
            } else if (choice == 1) {
                document.redo();
            } else {
                Scene expected = document.scene();
                if (choice == 2)
                    editListAtRandom(expected.objects, random);
                else
                    editListAtRandom(expected.lights, random);
                assignIds(expected);
                if (expected != document.scene()) {
                    history.resize(document.undoStack().index() + 1);
                    history.push_back(expected);
                }
                document.edit("Edit", [&](Scene& scene) { scene = expected; });
            }
            QCOMPARE(document.undoStack().count() + 1, std::ssize(history));
            QVERIFY(document.scene() == history[document.undoStack().index()]);

            const int count = document.lightModel().rowCount();
            for (const int row : document.selection().lights())
                QVERIFY(row < count);
            if (count > 0)
                document.selection().selectLights({random.bounded(count), random.bounded(count)});
        }
        while (document.undoStack().canUndo())
            document.undo();
        QVERIFY(document.scene() == spotScene(4));
        QVERIFY(!document.isModified());
    }

    void gestureIsOneStep()
    {
        Document document;
        document.reset(spotScene(1));
        EditSession session(document, "Drag");
        for (const float intensity : {2.0f, 3.0f, 4.0f})
            session.update(setIntensity(intensity));
        QVERIFY_THROWS_EXCEPTION(Error, session.update(setIntensity(-1)));
        session.commit();
        QCOMPARE(document.scene().lights[0].intensity, 4.0f);
        QCOMPARE(document.undoStack().count(), 1);
        document.undo();
        QVERIFY(document.scene() == spotScene(1));
    }

    void cancelledGestureKeepsRedoHistory()
    {
        Document document;
        document.reset(spotScene(1));
        document.edit("Edit", setIntensity(5));
        document.undo();
        EditSession session(document, "Drag");
        session.update(setIntensity(2));
        session.cancel();
        QVERIFY(document.scene() == spotScene(1));
        document.redo();
        QCOMPARE(document.scene().lights[0].intensity, 5.0f);
    }

    void undoInMidGestureCancelsOnlyTheGesture()
    {
        Document document;
        document.reset(spotScene(1));
        document.edit("Edit", setIntensity(5));
        EditSession session(document, "Drag");
        session.update(setIntensity(2));
        document.undo();
        session.update(setIntensity(3));
        session.commit();
        QCOMPARE(document.scene().lights[0].intensity, 5.0f);
        QCOMPARE(document.undoStack().count(), 1);
    }

    void coneAnglesPushEachOther()
    {
        Document document;
        document.reset(spotScene(1));
        QVERIFY(setCell(document, 0, u"innerAngle", 50.0f));
        QCOMPARE(document.scene().lights[0].outerAngle, 50.0f);
        QVERIFY(setCell(document, 0, u"outerAngle", 10.0f));
        QCOMPARE(document.scene().lights[0].innerAngle, 10.0f);
    }

    void namesStayUniqueAndNeverBlank()
    {
        Document document;
        document.reset(spotScene(2));
        const QSignalSpy refusals(&document.lightModel(), &LightModel::refused);
        QVERIFY(!setCell(document, 0, u"name", QString("  ")));
        QCOMPARE(refusals.size(), 1);
        QVERIFY(setCell(document, 0, u"name", QString("Spot 2")));
        QCOMPARE(document.scene().lights[0].name, "Spot 3");
    }

    void selectionIsLightsOrAnObjectAndFollowsItsRows()
    {
        Scene scene = spotScene(4);
        appendNamed(scene.objects, Object(), "First");
        appendNamed(scene.objects, Object(), "Second");
        Document document;
        document.reset(scene);
        Selection& selection = document.selection();
        selection.selectLights({3, 1});
        document.edit("Delete", [](Scene& edited) { removeRows(edited.lights, {0}); });
        QCOMPARE(selection.lights(), (Rows{0, 2}));

        selection.selectObject(1);
        QVERIFY(selection.lights().empty());
        document.edit("Delete", [](Scene& edited) { removeRows(edited.objects, {0}); });
        QCOMPARE(selection.object(), 0);
        selection.selectLights({0});
        QVERIFY(!selection.object());
    }

    void refusesMoreLightsThanCouldBeOpenedAgain()
    {
        Document document;
        QVERIFY_THROWS_EXCEPTION(Error, document.edit("Add", [](Scene& scene) { scene.lights.resize(250'001); }));
        QVERIFY(document.scene().lights.empty() && !document.isModified());
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "document_test.moc"
