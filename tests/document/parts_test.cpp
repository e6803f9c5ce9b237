#include "model/assets/asset_watcher.h"
#include "model/document/edit_session.h"
#include "model/document/object_tree_model.h"
#include "model/document/part_edits.h"
#include "model/files/scene_file.h"
#include "model/io/document/settings.h"
#include "tests/document/house.h"
#include "tests/scratch_folder.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

#include <filesystem>

using namespace chiaro;

namespace {

/// A document of the house, whose files are watched.
struct House {
    House()
    {
        folder.write("house.mtl", houseMtl());
        document.reset(loadScene(folder.write("house.obj", houseObj())).scene);
    }

    const Object& object() const { return document.scene().objects.at(0); }
    float roofHeight() const { return worldBounds(object(), {"Roof"}).max.y - object().position.y; }
    void hideRoof() { toggleParts(document, 0, {"Roof"}, &PartOverride::visible); }

    ScratchFolder folder;
    Document document;
    AssetWatcher watcher{document};
    QSignalSpy reloaded{&watcher, &AssetWatcher::reloaded};
    QSignalSpy failed{&watcher, &AssetWatcher::failed};
};

constexpr int patience = 30000;

} // namespace

class PartsTest : public QObject {
    Q_OBJECT

private slots:
    void liningsShareABoxAndAMaterial()
    {
        Model model;
        model.meshes.resize(2);
        model.meshes[0].bounds = model.meshes[1].bounds = {glm::vec3(-1), glm::vec3(1)};
        model.meshes[1].material = 1;
        const auto scaled = [](float scale) { return glm::mat4(glm::mat3(scale)); };
        model.parts = {{"Shade", 0}, {"Lining", 0, scaled(0.98f)}, {"Bulb", 0, scaled(0.3f)}, {"Frame", 1}};
        QCOMPARE(withLinings(model, {"Shade"}), (PartNames{"Shade", "Lining"}));
        QVERIFY(withLinings(model, {}).isEmpty());
    }

    void everyNodeHasItsOwnName()
    {
        const ScratchFolder folder;
        const QString path = folder.write("a.gltf", R"({"asset": {"version": "2.0"}, "scene": 0,
            "scenes": [{"nodes": [0, 1, 2]}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "nodes": [{"name": "Leg", "mesh": 0}, {"name": "Leg", "mesh": 0}, {"name": "Leg 2", "mesh": 0}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
            "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "a.bin", "byteLength": 36}]})");
        const std::array<float, 9> corners{0, 0, 0, 1, 0, 0, 0, 1, 0};
        const QString buffer = folder.write("a.bin", QByteArray(reinterpret_cast<const char*>(corners.data()), 36));
        const Scene scene = loadScene(path).scene;
        QStringList names;
        for (const NamedPart& part : namedParts(modelOf(scene.objects[0])))
            names << part.name;
        QCOMPARE(names, QStringList({"Leg", "Leg 3", "Leg 2"}));
        QVERIFY(modelOf(scene.objects[0]).files.contains(buffer));
    }

    void hiddenPartsLeaveBoundsAndCounts()
    {
        House house;
        house.hideRoof();
        QCOMPARE(worldBounds(house.document.scene()).max.y, 0);
        QCOMPARE(triangleCount(house.document.scene()), 2);
        QCOMPARE(hiddenCount(house.document.scene()), 1);
        QVERIFY(!overrideOf(house.object(), modelOf(house.object()).parts[1]).castsShadows);
        toggleParts(house.document, 0, {"Floor"}, &PartOverride::castsShadows);
        showAllParts(house.document);
        QCOMPARE(house.object().parts.keys(), QStringList("Floor"));
    }

    void overridesAreSavedAndSet()
    {
        House house;
        Scene scene = withSettings(house.document.scene(),
                                   {"objects.house.parts.Roof.visible=false", "objects.house.castsShadows=false"});
        scene.objects[0].parts["Gone \"for\" now"].castsShadows = false;
        saveDocument(scene, house.folder.path("a.chiaro"));
        const Object read = loadScene(house.folder.path("a.chiaro")).scene.objects.at(0);
        QVERIFY(read.parts == scene.objects[0].parts && !read.parts["Roof"].visible && !read.whole.castsShadows);
        VERIFY_CONTAINS(errorFrom([&] { withSettings(scene, {"objects.house.parts.Rof.visible=false"}); }), "Roof");
        const QString bad =
            house.folder.writeDocument(R"("objects": [{"shape": "cube", "parts": {"A": {"visible": 3}}}])");
        VERIFY_CONTAINS(errorFrom([&] { loadScene(bad); }), "objects[0].parts.A.visible");
    }

    void treeListsAndFiltersParts()
    {
        House house;
        ObjectTreeModel tree(house.document);
        const QAbstractItemModelTester tester(&tree);
        QCOMPARE(tree.rowCount(tree.index(0, 0)), 2);
        tree.setFilter("sLaTe");
        QCOMPARE(tree.rowCount(tree.index(0, 0)), 1);
        house.hideRoof();
        QVERIFY(!tree.overrideAt(tree.index(0, 0, tree.index(0, 0))).visible);
        const QSignalSpy changes(&tree, &QAbstractItemModel::dataChanged);
        house.document.edit("", [](Scene& scene) { scene.objects[0].position.x = 1; });
        QCOMPARE(changes.size(), 0);
        tree.setFilter("chimney");
        QVERIFY(!tree.passesFilter(0));
    }

    void reloadKeepsEditsAndUndoKeepsTheNewModel()
    {
        House house;
        const std::vector<Light> lights = house.document.scene().lights;
        house.hideRoof();
        EditSession drag(house.document, "");
        drag.update([](Scene& scene) { scene.objects[0].position.x = 1; });
        house.folder.write("house.obj", houseObj(3));
        QVERIFY(house.reloaded.wait(patience));
        QVERIFY(!house.object().parts["Roof"].visible && house.document.scene().lights == lights);
        drag.cancel();
        QCOMPARE(house.roofHeight(), 3);
        house.document.undo();
        QCOMPARE(house.roofHeight(), 3);
        QVERIFY(!house.document.isModified());

        house.document.edit("", [](Scene& scene) { scene.objects.clear(); });
        for (const int height : {4, 5}) {
            std::filesystem::rename(house.folder.write("new.tmp", houseObj(height)).toStdString(),
                                    house.folder.path("house.obj").toStdString());
            QVERIFY(house.reloaded.wait(patience));
        }
        house.document.undo();
        QCOMPARE(house.roofHeight(), 5);
    }

    void brokenFilesLeaveTheModel()
    {
        House house;
        const auto model = house.object().source.loaded;
        for (const QByteArray& text : {houseObj(3).chopped(3), QByteArray(), houseObj(3) + "f 1 2 99\n"}) {
            house.folder.write("house.obj", text);
            QVERIFY(house.failed.wait(patience));
        }
        QFile::remove(house.folder.path("house.obj"));
        QVERIFY(house.failed.wait(patience));
        QVERIFY(house.object().source.loaded == model);
        house.folder.write("house.obj", houseObj(3));
        QVERIFY(house.reloaded.wait(patience));
        QCOMPARE(house.roofHeight(), 3);
    }

    void materialsAndTexturesAreWatched()
    {
        House house;
        const auto paint = [&](int side) {
            QImage image(side, side, QImage::Format_RGB32);
            image.fill(Qt::red);
            QVERIFY(image.save(house.folder.path("slate.png")));
        };
        paint(1);
        house.folder.write("house.mtl", houseMtl("map_Kd slate.png\n"));
        QVERIFY(house.reloaded.wait(patience));
        const auto model = house.object().source.loaded;
        QVERIFY(model->files.contains(house.folder.path("slate.png")));
        house.folder.write("slate.png", contentsOf(house.folder.path("slate.png")).left(20));
        QVERIFY(house.failed.wait(patience));
        QVERIFY(house.object().source.loaded == model);
        paint(2);
        QVERIFY(house.reloaded.wait(patience));
        QVERIFY(house.object().source.loaded != model);
    }
};

QTEST_GUILESS_MAIN(PartsTest)
#include "parts_test.moc"
