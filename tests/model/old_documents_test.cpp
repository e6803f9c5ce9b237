#include "model/assets/relinking.h"
#include "tests/model/import_checks.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace chiaro;

namespace {

/// Chiaro 0.1.0 saved the documents in this folder. They must never be edited or saved again.
const QDir oldFolder(casePath("version_0.1.0"));

UnknownKeys vendorKey(const QByteArray& value)
{
    return "{\"vendor\":" + value + '}';
}

Light keyLight()
{
    Light light;
    light.name = light.id = "Key \"é灯\"";
    light.type = LightType::Spot;
    light.enabled = light.shadows = false;
    light.solo = light.locked = true;
    light.group = "Lamps";
    light.color = {1, 0.5f, 0.25f};
    light.intensity = 12.5f;
    light.position = {1, 2.5f, -3};
    light.direction = {0.5f, -2, 0.25f};
    light.innerAngle = 11;
    light.outerAngle = 47;
    light.edge = ConeEdge::Squared;
    light.ambient = {0.01f, 0.02f, 0.03f};
    light.diffuse = {0.9f, 0.8f, 0.7f};
    light.specular = {0.6f, 0.5f, 0.4f};
    light.constant = 0.5f;
    light.linear = 0.25f;
    light.quadratic = 2;
    light.range = 7.5f;
    light.unknownKeys = vendorKey(R"({"light":[1,null]})");
    return light;
}

/// Without their models.
std::vector<Object> expectedObjects()
{
    const QDir folder(oldFolder.canonicalPath());
    std::vector<Object> objects;
    const auto add = [&](const QString& name) -> Object& {
        Object& object = objects.emplace_back();
        object.name = object.id = name;
        return object;
    };
    Object& hut = add("Hut");
    hut.source.path = folder.filePath("models/hut.obj");
    hut.source.relinks = {{"C:\\art\\planks.png", folder.filePath("models/oak.png")}};
    hut.position = {1, 2, 3};
    hut.rotation = {10, 20, 30};
    hut.scale = {2, -3, 4};
    hut.parts = {{"Roof", {.visible = false}}, {"Door", {.castsShadows = false, .unknownKeys = vendorKey("\"part\"")}}};
    hut.unknownKeys = vendorKey("\"object\"");

    Object& ball = add("Ball");
    ball.shape = Shape::Sphere;
    ball.whole = {.visible = false, .castsShadows = false};
    ball.material = Material{.ambient = {0.1f, 0.2f, 0.3f},
                             .diffuse = {0.4f, 0.5f, 0.6f},
                             .specular = {0.7f, 0.8f, 0.9f},
                             .shininess = 77,
                             .unknownKeys = vendorKey("\"material\"")};
    add("Floor").shape = Shape::Plane;
    add("Box").shape = Shape::Cube;

    Object& lost = add("Lost");
    lost.source.path = folder.filePath("gone/lost.glb");
    lost.position = {4, 5, 6};
    return objects;
}

Scene expectedScene()
{
    Scene scene;
    scene.objects = expectedObjects();
    scene.lights = {keyLight(),
                    {.name = "Sun", .id = "Sun", .type = LightType::Directional, .direction = {1, -1, 0}},
                    {.name = "Bulb", .id = "Bulb", .type = LightType::Point, .position = {0, 3, 0}}};
    scene.groups = {{.name = "Lamps",
                     .enabled = false,
                     .intensity = 0.75f,
                     .tint = {0.25f, 0.5f, 2},
                     .unknownKeys = vendorKey("\"group\"")}};
    scene.cameras = {{.name = "Main",
                      .position = {3, 2, 6},
                      .target = {0, 0.5f, -1},
                      .fov = 35,
                      .unknownKeys = vendorKey("\"camera\"")}};
    scene.view = Camera{
        .name = "Editor", .position = {-4, 5, 6}, .target = {1, 1, 1}, .fov = 62, .unknownKeys = vendorKey("\"view\"")};
    scene.look = {.ambient = AmbientModel::Wrapped,
                  .ambientFloor = 0.4f,
                  .shading = ShadingModel::BlinnPhong,
                  .renderer = RendererKind::Reference,
                  .shadows = false,
                  .exposure = -1.5f,
                  .toneMap = ToneMap::Aces,
                  .view = ViewMode::FalseColor,
                  .background = {0.3f, 0.2f, 0.1f},
                  .bounces = 3,
                  .samples = 17,
                  .seed = 42,
                  .unknownKeys = vendorKey("\"look\"")};
    scene.comparison.a = {.ambient = AmbientModel::Wrapped,
                          .ambientFloor = 0.1f,
                          .shading = ShadingModel::Pbr,
                          .renderer = RendererKind::Realtime,
                          .shadows = true,
                          .variant = "Dusk",
                          .unknownKeys = vendorKey("\"side\"")};
    scene.comparison.b = {.ambient = AmbientModel::Flat,
                          .ambientFloor = 0.9f,
                          .shading = ShadingModel::Phong,
                          .renderer = RendererKind::Reference,
                          .shadows = false,
                          .variant = "Dark"};
    scene.comparison.unknownKeys = vendorKey("\"comparison\"");

    Lighting dusk{{keyLight()}, {{.name = "Sky", .enabled = false, .intensity = 2, .tint = {1, 0.5f, 0}}}};
    dusk.lights[0].intensity = 3;
    dusk.lights[0].group = "Sky";
    scene.variants = {
        {.name = "Dusk", .lighting = std::make_shared<const Lighting>(dusk), .unknownKeys = vendorKey("\"variant\"")},
        {.name = "Dark"}};
    scene.unknownKeys = vendorKey(R"({"scene":"é"})");
    return scene;
}

/// The paths of the values in `before` that `after` lacks or has differently. `after` may have more keys.
QStringList lostValues(const QJsonValue& before, const QJsonValue& after, const QString& path = {})
{
    QStringList lost;
    if (before.isObject() && after.isObject()) {
        for (const QString& key : before.toObject().keys())
            lost << lostValues(before[key], after[key], path + '.' + key);
    } else if (before.isArray() && after.isArray() && before.toArray().size() == after.toArray().size()) {
        for (qsizetype i = 0; i < before.toArray().size(); ++i)
            lost << lostValues(before[i], after[i], path + '.' + QString::number(i));
    } else if (before != after) {
        lost << path;
    }
    return lost;
}

QJsonObject jsonIn(const QString& path)
{
    return QJsonDocument::fromJson(contentsOf(path)).object();
}

} // namespace

class OldDocumentsTest : public QObject {
    Q_OBJECT

private slots:
    void everyKeyArrives()
    {
        auto [scene, warnings] = loadScene(oldFolder.filePath("every_key.chiaro"));
        QCOMPARE(warnings.filter("vendor is not a known key"), warnings.mid(0, warnings.size() - 1));
        VERIFY_CONTAINS(warnings.last(), "lost.glb");
        QCOMPARE(brokenLinks(scene).size(), 1);

        // The hut's wall and door, the floor and the box are visible.
        QCOMPARE(triangleCount(scene), 2 + 1 + 2 + 12);
        QCOMPARE(firstMaterial(scene).map(MapKind::Color).image,
                 QImage(oldFolder.filePath("models/oak.png")).convertToFormat(QImage::Format_RGBA8888));
        scene.objects[0].source.loaded.reset();
        const QString thumbnail = std::exchange(scene.variants.at(0).thumbnail, {});
        QCOMPARE(QImage::fromData(QByteArray::fromBase64(thumbnail.toLatin1())).size(), QSize(8, 6));

        // Comparing the lines first says where two scenes differ.
        const Scene expected = expectedScene();
        QCOMPARE(writeDocument(scene, oldFolder).split('\n'), writeDocument(expected, oldFolder).split('\n'));
        QVERIFY(scene == expected);
    }

    /// A fixture holds only one choice for each key, so these are all the other words that version 0.1.0 could save.
    void everyChoiceKeepsItsMeaning()
    {
        const auto lookWith = [](const QByteArray& key, const QByteArray& choice) {
            const QByteArray look = "{\"" + key + "\": \"" + choice + "\"}";
            return readDocument(R"({"format": "chiaro", "version": 1, "look": )" + look + '}', {}).scene.look;
        };
        QCOMPARE(lookWith("toneMap", "none").toneMap, ToneMap::None);
        QCOMPARE(lookWith("toneMap", "reinhard").toneMap, ToneMap::Reinhard);
        QCOMPARE(lookWith("toneMap", "neutral").toneMap, ToneMap::Neutral);
        QCOMPARE(lookWith("ambient", "flat").ambient, AmbientModel::Flat);
        QCOMPARE(lookWith("ambient", "improved").ambient, AmbientModel::Improved);
        QCOMPARE(lookWith("shading", "phong").shading, ShadingModel::Phong);
        QCOMPARE(lookWith("shading", "pbr").shading, ShadingModel::Pbr);
        QCOMPARE(lookWith("view", "shaded").view, ViewMode::Shaded);
        QCOMPARE(lookWith("view", "clay").view, ViewMode::Clay);
        QCOMPARE(lookWith("view", "ambient").view, ViewMode::Ambient);
        QCOMPARE(lookWith("view", "diffuse").view, ViewMode::Diffuse);
        QCOMPARE(lookWith("view", "specular").view, ViewMode::Specular);
        QCOMPARE(lookWith("view", "shadow").view, ViewMode::Shadow);
        QCOMPARE(lookWith("view", "normals").view, ViewMode::Normals);
    }

    void everyBuiltInModelIsStillThere()
    {
        struct BuiltIn {
            QString name;
            int triangles;
            float top;
        };
        // From the accessors in the model files.
        const std::vector<BuiltIn> models{{"bishop", 7680, 1.545f}, {"column", 6144, 4},    {"cornice", 5376, 0.68f},
                                          {"cyclorama", 68, 9},     {"drum", 1536, 1},      {"jar", 13376, 1},
                                          {"knot", 9600, 0.497f},   {"pawn", 6240, 0.975f}, {"queen", 8736, 1.89f},
                                          {"squares", 64, 0},       {"vase", 18252, 1}};
        const auto [scene, warnings] = loadScene(oldFolder.filePath("built_in_models.chiaro"));
        QCOMPARE(warnings, QStringList());
        QCOMPARE(scene.objects.size(), models.size());
        for (std::size_t i = 0; i < models.size(); ++i) {
            Scene alone;
            const Object& object = alone.objects.emplace_back(scene.objects[i]);
            QCOMPARE(object.source.path, ":/samples/models/" + models[i].name + ".glb");
            QCOMPARE(triangleCount(alone), models[i].triangles);
            COMPARE_NEAR(glm::vec3(object.position.x, worldBounds(object).max.y, 0), i, models[i].top, 0);
        }
        QVERIFY(scene.look == Look() && scene.comparison == Comparison());
    }

    void savingAgainLosesNothing()
    {
        const ScratchFolder folder;
        for (QDirIterator files(oldFolder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            folder.write(oldFolder.relativeFilePath(path), contentsOf(path));
        }
        QCOMPARE(folder.files().size(), 2);
        for (const QString& name : folder.files()) {
            const LoadedScene opened = loadScene(folder.path(name));
            saveDocument(opened.scene, folder.path("again.chiaro"));
            QJsonObject before = jsonIn(folder.path(name));
            QCOMPARE(before.take("version").toInt(), 1);
            QCOMPARE(lostValues(before, jsonIn(folder.path("again.chiaro"))), QStringList());
            QCOMPARE(loadScene(folder.path("again.chiaro")).warnings, opened.warnings);
        }
    }
};

QTEST_GUILESS_MAIN(OldDocumentsTest)
#include "old_documents_test.moc"
