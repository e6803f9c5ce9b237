#include "model/document/document.h"

#include <QTest>

using namespace chiaro;

namespace {

/// Its lists have `rows` items. Scenes with different marks differ in every field and in every row.
Scene markedScene(int mark, int rows)
{
    Scene scene;
    for (int row = 0; row < rows; ++row) {
        const QString name = QString("%1 %2").arg(mark).arg(row);
        scene.objects.emplace_back().name = scene.lights.emplace_back().name = name;
        scene.groups.emplace_back().name = scene.cameras.emplace_back().name = name;
        scene.variants.emplace_back().name = name;
    }
    scene.look.exposure = float(mark);
    scene.comparison.b.ambientFloor = 0.1f * float(mark);
    scene.view.emplace().fov = float(30 + mark);
    scene.unknownKeys = "{\"mark\":" + QByteArray::number(mark) + '}';
    assignIds(scene);
    return scene;
}

template <typename SceneOrConst>
auto allFieldsOf(SceneOrConst& scene)
{
    return std::tuple_cat(fieldsOf(scene).first, fieldsOf(scene).second);
}

/// For each field of Scene, a copy of `scene` that has that one field from `other`.
std::vector<Scene> withEachFieldFrom(const Scene& scene, const Scene& other)
{
    constexpr std::size_t count = std::tuple_size_v<decltype(allFieldsOf(scene))>;
    std::vector<Scene> scenes(count, scene);
    [&]<std::size_t... Field>(std::index_sequence<Field...>)
    {
        ((std::get<Field>(allFieldsOf(scenes[Field])) = std::get<Field>(allFieldsOf(other))), ...);
    }
    (std::make_index_sequence<count>());
    return scenes;
}

} // namespace

class ScenePatchTest : public QObject {
    Q_OBJECT

private slots:
    void undoesAChangeOfEveryField_data()
    {
        QTest::addColumn<int>("rows");
        QTest::newRow("shorter lists") << 1;
        QTest::newRow("edited rows") << 2;
        QTest::newRow("longer lists") << 4;
    }

    void undoesAChangeOfEveryField()
    {
        QFETCH(int, rows);
        const Scene before = markedScene(1, 2);
        std::vector<Scene> results = withEachFieldFrom(before, markedScene(2, rows));
        results.push_back(markedScene(2, rows));
        for (std::size_t field = 0; field < results.size(); ++field) {
            const Scene& after = results[field];
            const QByteArray which = "Field " + QByteArray::number(field);
            QVERIFY2(after != before, which + " needs a value in markedScene().");

            ScenePatch patch(before, after);
            QVERIFY2(patch.change().any(), which);
            Scene scene = before;
            for (const Scene* expected : {&after, &before, &after}) {
                patch.apply(scene);
                QVERIFY2(scene == *expected, which);
            }

            Document document;
            document.reset(before);
            document.edit("Edit", [&](Scene& edited) { edited = after; });
            QVERIFY2(document.isModified() && document.scene() == after, which);
            document.undo();
            QVERIFY2(!document.isModified() && document.scene() == before, which);
        }
    }

    void equalScenesMakeNoChange() { QVERIFY(!ScenePatch(markedScene(1, 2), markedScene(1, 2)).change().any()); }
};

QTEST_GUILESS_MAIN(ScenePatchTest)
#include "scene_patch_test.moc"
