#include "model/assets/relinking.h"
#include "model/files/scene_file.h"
#include "tests/scratch_folder.h"

#include <QStringEncoder>

#include <csignal>
#include <cstring>
#include <sys/resource.h>

using namespace chiaro;

namespace {

const QByteArray triangleObj = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

} // namespace

class DocumentFileTest : public QObject {
    Q_OBJECT

private slots:
    void fillsInTheDefaults();
    void defaultAngleGivesWay();
    void namesTheUnnamed();
    void writesStableText();
    void nameKeepsALeadingByteOrderMark();
    void refusesBadInput_data();
    void refusesBadInput();
    void readsFilesAsWindowsSavesThem();
    void reportsAndKeepsUnknownKeys();
    void keepsUnknownKeysAtEveryLevel();
    void keepsAnObjectWhoseModelIsMissing();
    void relinkKeepsEditsMadeWhileItReads();
    void loadsASharedModelOnce();
    void sourcesSurviveSaveAs();
    void sourcesSurviveLinkedFolders();
    void resourceSourcesKeepTheirPath();
    void failedSaveKeepsTheOldFile();
};

void DocumentFileTest::fillsInTheDefaults()
{
    const ScratchFolder folder;
    const auto [scene, warnings] = loadScene(folder.writeDocument(
        R"("lights": [{"name": "L", "type": "spot"}], "objects": [{"shape": "plane", "material": {"diffuse": [1, 0, 0]}}])"));
    QCOMPARE(warnings, QStringList());
    const Light& light = scene.lights.at(0);
    QCOMPARE(light.direction, glm::vec3(0, -1, 0));
    QCOMPARE(light.ambient, glm::vec3(0.1f));
    QCOMPARE(glm::vec3(light.constant, light.linear, light.quadratic), glm::vec3(1, 0.09f, 0.032f));
    QCOMPARE(glm::vec2(light.innerAngle, light.outerAngle), glm::vec2(20, 30));
    QVERIFY(!light.range);
    QCOMPARE(scene.objects.at(0).material.value_or(Material()).ambient, glm::vec3(1, 0, 0));
    QCOMPARE(scene.look.ambient, AmbientModel::Improved);
    QVERIFY(!scene.view);
}

void DocumentFileTest::defaultAngleGivesWay()
{
    const ScratchFolder folder;
    const Scene scene =
        loadScene(folder.writeDocument(
                      R"("lights": [{"type": "spot", "outerAngle": 10}, {"type": "spot", "innerAngle": 50}])"))
            .scene;
    QCOMPARE(glm::vec2(scene.lights[0].innerAngle, scene.lights[0].outerAngle), glm::vec2(10, 10));
    QCOMPARE(glm::vec2(scene.lights[1].innerAngle, scene.lights[1].outerAngle), glm::vec2(50, 50));
}

void DocumentFileTest::namesTheUnnamed()
{
    const ScratchFolder folder;
    const Scene scene =
        loadScene(folder.writeDocument(R"("lights": [{"type": "spot"}, {"type": "spot", "name": "Spot"}],
        "objects": [{"shape": "cube"}, {"source": "chair.obj"}], "cameras": [{}])"))
            .scene;
    QCOMPARE(scene.lights[0].name, "Spot 2");
    QCOMPARE(scene.lights[1].name, "Spot");
    QCOMPARE(scene.objects[0].name, "Cube");
    QCOMPARE(scene.objects[1].name, "chair");
    QCOMPARE(scene.cameras[0].name, "Camera");
}

void DocumentFileTest::writesStableText()
{
    const ScratchFolder folder;
    Scene scene;
    scene.cameras.push_back({"A \"b\"\né", {0.1f, -0.0f, 1e-7f}, {1, 2, 3}, 1.5f});
    saveDocument(scene, folder.path("a.chiaro"));
    const QByteArray text = contentsOf(folder.path("a.chiaro"));
    const QByteArray start = R"({
  "format": "chiaro",
  "version": 1,
  "objects": [],
  "lights": [],
  "groups": [],
  "cameras": [
    {
      "name": "A \"b\"\né",
      "position": [0.1, 0, 1e-07],
      "target": [1, 2, 3],
      "fov": 1.5,
      "roll": 0,
      "projection": "perspective"
    }
  ],
  "look": {
)";
    QCOMPARE(text.left(start.size()), start);
    QVERIFY(text.endsWith("}\n") && !text.contains("\"view\": {"));
    saveDocument(loadScene(folder.path("a.chiaro")).scene, folder.path("b.chiaro"));
    QCOMPARE(contentsOf(folder.path("b.chiaro")), text);
}

void DocumentFileTest::nameKeepsALeadingByteOrderMark()
{
    const ScratchFolder folder;
    Scene scene;
    scene.groups = {{.name = "Rig"}, {.name = QChar(QChar::ByteOrderMark) + QString("Rig")}};
    saveDocument(scene, folder.path("a.chiaro"));
    QVERIFY(loadScene(folder.path("a.chiaro")).scene == scene);
}

void DocumentFileTest::refusesBadInput_data()
{
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QStringList>("mentions");
    const auto row = [](const char* name, const QByteArray& members, const QStringList& mentions) {
        QTest::newRow(name) << R"({"format": "chiaro", "version": 1, )" + members + '}' << mentions;
    };
    const auto light = [&](const char* name, const QByteArray& members, const QStringList& mentions) {
        row(name, R"("lights": [{"type": "point"}, {"type": "spot", )" + members + "}]", mentions);
    };
    light("negative", R"("intensity": -3)", {"lights[1].intensity", "-3"});
    light("text for a number", R"("intensity": "1,5")", {"lights[1].intensity", "\"1,5\""});
    light("null for a number", R"("intensity": null)", {"lights[1].intensity", "null"});
    light("beyond a float", R"("intensity": 1e300)", {"lights[1].intensity", "1e+300"});
    light("beyond a double", R"("intensity": 1e999)", {"line 1", "intensity"});
    light("not a number", R"("intensity": NaN)", {"line 1", "\"intensity\": NaN"});
    light("infinite", R"("position": [0, -Infinity, 0])", {"line 1", "position", "-Infinity"});
    light("short vector", R"("position": [1, 2])", {"lights[1].position", "[1,2]"});
    light("zero direction", R"("direction": [0, 0, 0])", {"lights[1].direction"});
    light("no attenuation", R"("constant": 0, "linear": 0, "quadratic": 0)", {"lights[1].constant"});
    light("inverted cone", R"("innerAngle": 40, "outerAngle": 10)", {"lights[1].innerAngle", "40", "10"});
    row("no type", R"("lights": [{}])", {"lights[0].type"});
    row("unknown type", R"("lights": [{"type": "laser"}])", {"lights[0].type", "laser", "spot"});
    row("not a list", R"("lights": {})", {"lights", "{}"});
    row("not an object", R"("cameras": [7])", {"cameras[0]", "7"});
    row("no geometry", R"("objects": [{}])", {"objects[0].source"});
    row("impossible path", R"("objects": [{"source": "a\u0000.obj"}])", {"objects[0].source", "u0000"});
    row("two geometries", R"("objects": [{"shape": "cube", "source": "a.obj"}])", {"objects[0].source"});
    row("material", R"("objects": [{"shape": "cube", "material": {"shininess": -1}}])",
        {"bad.chiaro: objects[0].material.shininess", "-1"});
    row("look", R"("look": {"ambientFloor": 2})", {"look.ambientFloor", "2"});
    row("blind camera", R"("cameras": [{"position": [0, 0, 0]}])", {"cameras[0].target"});
    row("deep nesting", "\"x\": " + QByteArray(100000, '['), {"nested"});
    QTest::newRow("newer") << QByteArray(R"({"format": "chiaro", "version": 2})") << QStringList{"version 2", "newer"};
    QTest::newRow("no version") << QByteArray(R"({"format": "chiaro"})") << QStringList{"version"};
    QTest::newRow("other format") << QByteArray(R"({"format": "x", "version": 1})") << QStringList{"format", "\"x\""};
    QTest::newRow("cut off") << QByteArray("{\n\"format\": \"chiaro\",\n\"vers") << QStringList{"line 3"};
    QTest::newRow("empty") << QByteArray() << QStringList{"is empty"};
}

void DocumentFileTest::refusesBadInput()
{
    QFETCH(QByteArray, text);
    QFETCH(QStringList, mentions);
    const ScratchFolder folder;
    const QString path = folder.write("bad.chiaro", text);
    const QString message = errorFrom([&] { loadScene(path); });
    for (const QString& mention : mentions << path)
        VERIFY_CONTAINS(message, mention);
}

void DocumentFileTest::readsFilesAsWindowsSavesThem()
{
    const ScratchFolder folder;
    folder.write("Küche 灯/modèles/é.obj", triangleObj);
    const QByteArray text = "\xEF\xBB\xBF{\"format\": \"chiaro\",\r\n\"version\": 1,\r\n"
                            R"("objects": [{"source": "modèles\\é.obj"}]})";
    QCOMPARE(triangleCount(loadScene(folder.write("Küche 灯/É.CHIARO", text)).scene), 1);
    const QByteArray wide =
        QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(text.sliced(3)));
    QCOMPARE(triangleCount(loadScene(folder.write("Küche 灯/wide.chiaro", wide)).scene), 1);
}

void DocumentFileTest::reportsAndKeepsUnknownKeys()
{
    const ScratchFolder folder;
    const auto [scene, warnings] = loadScene(folder.writeDocument(
        R"("lights": [{"type": "point", "intensty": 2}, {"type": "point", "intensty": 3}], "a\"z": {"id": [1, "x"]})"));
    QCOMPARE(warnings.size(), 2);
    VERIFY_CONTAINS(warnings[0], "lights[0].intensty");
    VERIFY_CONTAINS(warnings[0], "\"intensity\"");
    QVERIFY(!warnings[1].contains("did you mean"));

    const QString saved = folder.path("saved.chiaro");
    saveDocument(scene, saved);
    VERIFY_CONTAINS(contentsOf(saved), R"("intensty": 3)");
    VERIFY_CONTAINS(contentsOf(saved), R"("a\"z": {"id":[1,"x"]})");
    QVERIFY(loadScene(saved).scene == scene);
}

void DocumentFileTest::keepsUnknownKeysAtEveryLevel()
{
    const ScratchFolder folder;
    const QString path = folder.writeDocument(R"("x1": 1, "look": {"x2": 2}, "comparison": {"x3": 3}, "view": {"x4": 4},
        "objects": [{"shape": "cube", "x5": 5, "material": {"x6": 6}, "parts": {"Cube": {"x7": 7}}}],
        "groups": [{"x8": 8}], "cameras": [{"x9": 9}], "variants": [{"x10": 10, "lights": [{"type": "spot", "x11": 11}]}])");
    const auto [scene, warnings] = loadScene(path);
    saveDocument(scene, path);
    for (int i = 1; i <= 11; ++i) {
        QCOMPARE(warnings.filter(QString("x%1 is not a known key").arg(i)).size(), 1);
        VERIFY_CONTAINS(contentsOf(path), QString("\"x%1\": %1").arg(i));
    }
}

void DocumentFileTest::keepsAnObjectWhoseModelIsMissing()
{
    const ScratchFolder folder;
    const QString path = folder.writeDocument(R"("objects": [{"source": "gone/a.obj", "position": [1, 2, 3],
        "parts": {"Roof": {"visible": false}}, "relinks": {"w.png": "oak.png"}, "material": {"shininess": 5}}])");
    const auto [scene, warnings] = loadScene(path);
    QVERIFY(!scene.objects.at(0).source.loaded);
    VERIFY_CONTAINS(warnings.value(0), "gone/a.obj");
    saveDocument(scene, path);
    VERIFY_CONTAINS(contentsOf(path), R"("source": "gone/a.obj")");
    Scene reopened = loadScene(path).scene;
    QVERIFY(reopened == scene);

    const QString found = folder.write("moved/a.obj", "o Roof\n" + triangleObj + "o Wall\nf 3 2 1\n");
    Relink(reopened, brokenLinks(reopened).at(0), found).applyTo(reopened);
    QCOMPARE(triangleCount(reopened), 1);
    QCOMPARE(worldBounds(reopened).min, glm::vec3(1, 2, 3));
    QCOMPARE(reopened.objects[0].material.value_or(Material()).shininess, 5);
}

void DocumentFileTest::relinkKeepsEditsMadeWhileItReads()
{
    const ScratchFolder folder;
    Scene scene = loadScene(folder.writeDocument(R"("objects": [{"source": "gone/a.obj"}, {"source": "gone/a.obj"},
        {"source": "gone/b.obj"}], "lights": [{"type": "point"}])"))
                      .scene;
    const QString found = folder.write("moved/a.obj", triangleObj);
    const Relink relink(scene, brokenLinks(scene).at(0), found);

    scene.lights[0].intensity = 7;
    scene.objects[0].name = "Renamed";
    scene.objects[0].position = {1, 2, 3};
    scene.objects[1].source.path = folder.path("gone/c.obj");
    scene.objects.push_back(scene.objects[0]);
    std::swap(scene.objects[0], scene.objects[2]);
    Scene expected = scene;
    relink.applyTo(scene);

    QCOMPARE(triangleCount(scene), 2);
    for (const int row : {2, 3})
        expected.objects[row].source = {.path = found, .loaded = scene.objects[2].source.loaded};
    QVERIFY(scene == expected);
}

void DocumentFileTest::loadsASharedModelOnce()
{
    const ScratchFolder folder;
    folder.write("a.obj", triangleObj);
    const Scene scene =
        loadScene(folder.writeDocument(R"("objects": [{"source": "a.obj"}, {"source": "./a.obj"}])")).scene;
    QCOMPARE(triangleCount(scene), 2);
    QCOMPARE(scene.objects[0].source.loaded, scene.objects[1].source.loaded);
}

void DocumentFileTest::sourcesSurviveSaveAs()
{
    const ScratchFolder folder;
    const Scene scene = loadScene(folder.write("models/a.obj", triangleObj)).scene;
    const QString elsewhere = folder.write("x/y/scene.chiaro", "old");
    saveDocument(scene, elsewhere);
    VERIFY_CONTAINS(contentsOf(elsewhere), R"("source": "../../models/a.obj")");
    QCOMPARE(triangleCount(loadScene(elsewhere).scene), 1);
}

void DocumentFileTest::sourcesSurviveLinkedFolders()
{
    const ScratchFolder folder;
    folder.write("deep/er/a.obj", triangleObj);
    QVERIFY(QFile::link(folder.path("deep/er"), folder.path("link")));
    saveDocument(loadScene(folder.path("link/a.obj")).scene, folder.path("link/beside.chiaro"));
    VERIFY_CONTAINS(contentsOf(folder.path("link/beside.chiaro")), R"("source": "a.obj")");

    saveDocument(loadScene(folder.write("b.obj", triangleObj)).scene, folder.path("link/out.chiaro"));
    QVERIFY(QFile::link(folder.path("deep/er/out.chiaro"), folder.path("alias.chiaro")));
    for (const char* name : {"link/out.chiaro", "deep/er/out.chiaro", "alias.chiaro"})
        QCOMPARE(triangleCount(loadScene(folder.path(name)).scene), 1);
}

void DocumentFileTest::resourceSourcesKeepTheirPath()
{
    const ScratchFolder folder;
    const QString path = folder.path("sample.chiaro");
    saveDocument(loadScene(":/cases/backslash.obj").scene, path);
    VERIFY_CONTAINS(contentsOf(path), R"("source": ":/cases/backslash.obj")");
    const auto [scene, warnings] = loadScene(path);
    QCOMPARE(warnings, QStringList());
    QCOMPARE(triangleCount(scene), 2);
}

void DocumentFileTest::failedSaveKeepsTheOldFile()
{
    const ScratchFolder folder;
    const QString path = folder.write("old.chiaro", "old");
    // A limit on the size of files stands in for a disk that fills up part of the way through.
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit usual{};
    QCOMPARE(getrlimit(RLIMIT_FSIZE, &usual), 0);
    const rlimit tight{100, usual.rlim_max};
    for (const int lightCount : {1, 1000}) {
        Scene scene;
        scene.lights.resize(lightCount);
        QCOMPARE(setrlimit(RLIMIT_FSIZE, &tight), 0);
        const QString message = errorFrom([&] { saveDocument(scene, path); });
        QCOMPARE(setrlimit(RLIMIT_FSIZE, &usual), 0);
        VERIFY_CONTAINS(message, path);
        VERIFY_CONTAINS(message, std::strerror(EFBIG));
        QCOMPARE(contentsOf(path), "old");
    }
    QCOMPARE(folder.files(), QStringList("old.chiaro"));
    VERIFY_CONTAINS(errorFrom([&] { saveDocument({}, folder.path("nowhere/a.chiaro")); }), "nowhere/a.chiaro");
}

QTEST_GUILESS_MAIN(DocumentFileTest)
#include "document_file_test.moc"
