#include "model/document/document.h"
#include "model/document/duplication.h"
#include "model/document/scene_differences.h"
#include "model/document/scene_edits.h"
#include "model/files/scene_file.h"
#include "model/io/document/light_transfer.h"
#include "model/io/gltf/gltf_export.h"
#include "model/io/gltf/light_fit.h"
#include "model/scene/comparison.h"
#include "tests/scratch_folder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace chiaro;

namespace {

Scene documentWith(const QByteArray& members)
{
    return loadScene(ScratchFolder().writeDocument(members)).scene;
}

/// Such as "Key=Key, Rim=Fill", with each item's name and then its id.
template <typename Item>
QString namesAndIds(const std::vector<Item>& items)
{
    QStringList pairs;
    for (const Item& item : items)
        pairs << item.name + '=' + item.id;
    return pairs.join(", ");
}

template <typename Item>
void rename(Scene& scene, Item& item, const QString& name)
{
    editValue(scene, item, *findProperty<Item>(u"name"), name);
}

} // namespace

class ItemIdTest : public QObject {
    Q_OBJECT

    Document m_document;

    QString lights() const { return namesAndIds(m_document.scene().lights); }
    QString objects() const { return namesAndIds(m_document.scene().objects); }

    /// Afterwards each light has the name that the other's id came from, so pairing by name would go wrong.
    void swapNames()
    {
        m_document.edit("Rename", [](Scene& scene) {
            rename(scene, scene.lights[0], "Spare");
            rename(scene, scene.lights[1], "Key");
            rename(scene, scene.lights[0], "Fill");
            rename(scene, scene.objects[0], "Crate");
        });
    }

private slots:
    void init()
    {
        m_document.reset(documentWith(R"("objects": [{"name": "Box", "shape": "cube"}],
            "lights": [{"name": "Key", "type": "spot", "intensity": 2}, {"name": "Fill", "type": "point"}])"));
    }

    void surviveRenamingReorderingAndUndo()
    {
        QCOMPARE(lights(), "Key=Key, Fill=Fill");
        swapNames();
        QCOMPARE(lights(), "Fill=Key, Key=Fill");
        QCOMPARE(objects(), "Crate=Box");
        m_document.edit("Reorder", [](Scene& scene) { std::ranges::reverse(scene.lights); });
        QCOMPARE(lights(), "Key=Fill, Fill=Key");
        m_document.edit("Delete", [](Scene& scene) { removeRows(scene.lights, {0}); });
        QCOMPARE(lights(), "Fill=Key");
        m_document.undo();
        QCOMPARE(lights(), "Key=Fill, Fill=Key");
        m_document.undo();
        m_document.undo();
        QCOMPARE(lights(), "Key=Key, Fill=Fill");
        QCOMPARE(objects(), "Box=Box");
    }

    void copiesGetTheirOwn()
    {
        m_document.edit("Duplicate", [](Scene& scene) {
            duplicateRows(scene.lights, {0});
            duplicateAlong(scene.objects, {0}, {.count = 3}, {});
        });
        m_document.undo();
        m_document.redo();
        QCOMPARE(lights(), "Key=Key, Key 2=Key 2, Fill=Fill");
        QCOMPARE(objects(), "Box=Box, Box 2=Box 2, Box 3=Box 3");
        m_document.edit(
            "Paste", [](Scene& scene) { appendLights(scene, readLightsDocument(lightsDocument(scene, {2})).scene); });
        QCOMPARE(lights(), "Key=Key, Key 2=Key 2, Fill=Fill, Fill 2=Fill 2");
    }

    void aNewItemCannotTakeARenamedOnesId()
    {
        m_document.edit("Rename", [](Scene& scene) { rename(scene, scene.lights[0], "Rim"); });
        m_document.edit("Add", [](Scene& scene) { scene.lights.insert(scene.lights.begin(), {.name = "Key"}); });
        QCOMPARE(lights(), "Key=Key 2, Rim=Key, Fill=Fill");
    }

    void surviveSavingAndAreWrittenOnlyWhereNeeded()
    {
        const ScratchFolder folder;
        const QString path = folder.path("a.chiaro");
        saveDocument(m_document.scene(), path);
        QCOMPARE(contentsOf(path).count("\"id\""), 0);
        swapNames();
        saveDocument(m_document.scene(), path);
        const auto [scene, warnings] = loadScene(path);
        QCOMPARE(warnings, QStringList());
        QCOMPARE(namesAndIds(scene.lights), "Fill=Key, Key=Fill");
        QCOMPARE(namesAndIds(scene.objects), "Crate=Box");
    }

    void pairAVariantsLightsWithTodays()
    {
        m_document.edit("Save Variant", [](Scene& scene) {
            scene.variants = {{"Before", std::make_shared<const Lighting>(Lighting{scene.lights, {}})}};
        });
        swapNames();
        m_document.edit("Brighten", [](Scene& scene) { scene.lights[0].intensity = 5; });
        const ScratchFolder folder;
        saveDocument(m_document.scene(), folder.path("a.chiaro"));
        m_document.reset(loadScene(folder.path("a.chiaro")).scene);

        QStringList differences;
        const Scene& today = m_document.scene();
        for (const SceneDifference& found : differencesBetween(sceneOf(today, {.variant = "Before"}), today, 10))
            differences << found.what + ' ' + found.a + " to " + found.b;
        QCOMPARE(differences,
                 (QStringList{"Key: Name Key to Fill", "Key: Intensity 2 to 5", "Fill: Name Fill to Key"}));

        m_document.edit("Restore", [](Scene& scene) { restoreVariant(scene, "Before"); });
        QCOMPARE(lights(), "Key=Key, Fill=Fill");
    }

    void lightsKeepThemThroughGltf()
    {
        swapNames();
        const Scene& scene = m_document.scene();
        const ScratchFolder folder;
        const QByteArray text = writeGltf(scene, fitGltfLights(scene), GltfContent::Everything, GltfForm::Text);
        QCOMPARE(namesAndIds(loadScene(folder.write("a.gltf", text)).scene.lights), "Fill=Key, Key=Fill");

        // Another program renames one light and changes its brightness, so that Chiaro's stored values no longer hold.
        QJsonObject gltf = QJsonDocument::fromJson(text).object();
        QJsonArray definitions = gltf.value("extensions")["KHR_lights_punctual"]["lights"].toArray();
        QJsonObject first = definitions.at(0).toObject();
        first["intensity"] = 99;
        definitions[0] = first;
        gltf["extensions"] = QJsonObject{{"KHR_lights_punctual", QJsonObject{{"lights", definitions}}}};
        const QByteArray edited = QJsonDocument(gltf).toJson().replace(R"("name": "Fill")", R"("name": "Lamp")");
        const Scene back = loadScene(folder.write("b.gltf", edited)).scene;
        QCOMPARE(back.lights.at(0).intensity, 99);
        QCOMPARE(namesAndIds(back.lights), "Lamp=Key, Key=Fill");
    }

    void aFileWithRepeatsGetsDistinctOnes_data()
    {
        QTest::addColumn<QByteArrayList>("items");
        QTest::addColumn<QString>("expected");
        QTest::newRow("the first keeps a repeated id")
            << QByteArrayList{R"("name": "A", "id": "x")", R"("name": "B", "id": "x")"} << "A=x, B=B";
        QTest::newRow("a stated id comes before a name")
            << QByteArrayList{R"("name": "A")", R"("name": "B", "id": "A")"} << "A=A 2, B=A";
        QTest::newRow("numbering keeps clear of later names")
            << QByteArrayList{R"("name": "A")", R"("name": "A")", R"("name": "A 2")"} << "A=A, A=A 3, A 2=A 2";
        QTest::newRow("an empty id is none") << QByteArrayList{R"("name": "A", "id": "")"} << "A=A";
    }

    void aFileWithRepeatsGetsDistinctOnes()
    {
        QFETCH(QByteArrayList, items);
        QFETCH(QString, expected);
        const auto list = [&](const QByteArray& kind) -> QByteArray {
            return "[{" + kind + items.join("}, {" + kind) + "}]";
        };
        const QByteArray lightList = list(R"("type": "point", )");
        const Scene scene = documentWith("\"objects\": " + list(R"("shape": "cube", )") + ", \"lights\": " + lightList +
                                         R"(, "variants": [{"lights": )" + lightList + "}]");
        QCOMPARE(namesAndIds(scene.objects), expected);
        QCOMPARE(namesAndIds(scene.lights), expected);
        QCOMPARE(namesAndIds(scene.variants.at(0).lighting->lights), expected);
        QVERIFY(readDocument(writeDocument(scene, {}), {}).scene == scene);
    }

    void anIdMustBeText()
    {
        VERIFY_CONTAINS(errorFrom([] { documentWith(R"("lights": [{"type": "point", "id": 7}])"); }), "lights[0].id");
    }
};

QTEST_GUILESS_MAIN(ItemIdTest)
#include "item_id_test.moc"
