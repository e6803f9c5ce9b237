#include "tests/light_file_samples.h"
#include "tests/scratch_folder.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace chiaro;

namespace {

// A white floor, seen from above and lit from straight below, by ambient alone: 0.8 flat, and 0.2 improved.
const QByteArray backlitFloor = R"(
    "objects": [{"name": "Floor", "shape": "plane", "scale": [20, 1, 20], "material": {"diffuse": [1, 1, 1]}}],
    "lights": [{"name": "Under", "type": "directional", "direction": [0, 1, 0], "ambient": [0.8, 0.8, 0.8]}],
    "cameras": [{"name": "Top", "position": [0, 2, 0]}, {"name": "Away", "position": [0, 2, 0], "target": [0, 3, 0]}],
    "view": {"position": [50, 2, 0], "target": [60, 2, 0]},
    "look": {"background": [0, 0, 0]})";

// Those two values after sRGB encoding.
constexpr int flatLevel = 231;
constexpr int improvedLevel = 124;

struct Outcome {
    int exitCode = 0;
    QByteArray output;
    QString problems;

    QJsonObject json() const { return QJsonDocument::fromJson(output).object(); }
};

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void init();
    void printsHelpAndVersion();
    void failsCleanly_data();
    void failsCleanly();
    void infoListsLightsAndWarnings();
    void convertCopiesTheLights();
    void convertExportsAndMeasures();
    void ignoresADecimalCommaLocale();
    void renderHonoursItsOptions();
    void renderWritesEachFormat();
    void compareShowsFlatBesideImproved_data();
    void compareShowsFlatBesideImproved();
    void compareTakesAnySetting();
    void compareChecksALimit();
    void compareShowsVariantsAndLabels();
    void solveMatchesPinsAndPictures();
    void verdictRanksAndFits();
    void mirroredHalvesAreLitAlike();
    void benchReportsEachKindOfFrame();
    void noCommandReplacesAnInput();
    void outsideFilesNeedAFlag();
    void settingsReadLightFiles();
    void aMissingLightFileIsOnlyAWarning();
    void benchMovesAnyLight();

private:
    /// Runs the real program in the scratch folder, with no display.
    Outcome run(const QStringList& arguments) const;
    Outcome run(const char* arguments) const { return run(QProcess::splitCommand(QString(arguments))); }
    QImage picture() const { return QImage(m_folder->path("out.png")); }
    int levelAt(int x) const { return qGreen(picture().pixel(x, 3)); }

    std::unique_ptr<ScratchFolder> m_folder;
    QProcessEnvironment m_environment;
};

Outcome CommandLineTest::run(const QStringList& arguments) const
{
    QProcess process;
    process.setProcessEnvironment(m_environment);
    process.setWorkingDirectory(m_folder->path());
    process.start(CHIARO_PROGRAM, arguments);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

void CommandLineTest::init()
{
    m_folder = std::make_unique<ScratchFolder>();
    m_folder->writeDocument(backlitFloor);
    m_environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        m_environment.remove(name);
}

void CommandLineTest::noCommandReplacesAnInput()
{
    m_folder->write("fence.obj", "mtllib fence.mtl\nusemtl Wood\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    m_folder->write("fence.mtl", "newmtl Wood\nmap_Kd fence.png\n");
    const QByteArray texture = contentsOf(casePath("quads.png"));
    m_folder->write("fence.png", texture);
    const QByteArray document = contentsOf(m_folder->path("scene.chiaro"));
    for (const char* name : {"link.chiaro", "link.glsl", "link.glb"})
        QVERIFY(QFile::link("fence.png", m_folder->path(name)));
    QVERIFY(QFile::link("scene.chiaro", m_folder->path("scene.png")));
    for (const char* command :
         {"render fence.obj -o fence.png", "render scene.chiaro --output scene.png", "compare fence.obj -o fence.png",
          "compare scene.chiaro --against fence.obj -o fence.png", "convert fence.obj -o link.glsl",
          "convert fence.obj -o link.glb", "convert fence.obj -o link.chiaro", "verdict fence.obj -o link.chiaro",
          "solve scene.chiaro --target fence.png -o link.chiaro"}) {
        const Outcome outcome = run(command);
        QVERIFY2(outcome.exitCode == 1, command);
        VERIFY_CONTAINS(outcome.problems, "would replace the input");
    }
    QCOMPARE(contentsOf(m_folder->path("fence.png")), texture);
    QCOMPARE(contentsOf(m_folder->path("scene.chiaro")), document);
    QCOMPARE(run("convert scene.chiaro -o scene.chiaro").exitCode, 0);
}

void CommandLineTest::outsideFilesNeedAFlag()
{
    const QString secret = m_folder->write("private/notes.bin", QByteArray(32, 0) + "????");
    m_folder->write("download/a.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "buffers": [{"uri": "../private/notes.bin", "byteLength": 36}]})");
    const Outcome refused = run("convert download/a.gltf -o out.glb --size 16x16");
    QCOMPARE(refused.exitCode, 1);
    VERIFY_CONTAINS(refused.problems, secret);
    VERIFY_CONTAINS(refused.problems, "--allow-outside-files");
    QCOMPARE(m_folder->files(), QStringList("scene.chiaro"));
    QCOMPARE(run("convert download/a.gltf -o out.glb --size 16x16 --lights-only").exitCode, 0);
    QCOMPARE(run("convert download/a.gltf -o out.glb --size 16x16 --allow-outside-files").exitCode, 0);
    QVERIFY(contentsOf(m_folder->path("out.glb")).contains("????"));
}

void CommandLineTest::printsHelpAndVersion()
{
    QVERIFY(run("--version").output.startsWith("chiaro "));
    const Outcome help = run("--help");
    QCOMPARE(help.exitCode, 0);
    for (const QString command : {"render", "compare", "convert", "info"}) {
        VERIFY_CONTAINS(help.output, command);
        const Outcome own = run({command, "--help"});
        QCOMPARE(own.exitCode, 0);
        VERIFY_CONTAINS(own.output, "Usage: chiaro " + command);
        VERIFY_CONTAINS(own.output, "--set");
    }
}

void CommandLineTest::failsCleanly_data()
{
    QTest::addColumn<int>("exitCode");
    QTest::addColumn<QString>("mention");
    const auto row = [](const char* arguments, int exitCode, const char* mention) {
        QTest::newRow(arguments) << exitCode << mention;
    };
    row("rendr scene.chiaro", 2, "\"render\"");
    row("--frobnicate", 2, "--frobnicate");
    row("info", 2, "FILE");
    row("info scene.chiaro scene.chiaro", 2, "one FILE");
    row("info scene.chiaro --frobnicate", 2, "frobnicate");
    row("info scene.chiaro --set look.ambient", 2, "KEY=VALUE");
    row("render scene.chiaro", 2, "-o");
    row("render scene.chiaro -o out.gif", 2, "out.gif");
    row("render scene.chiaro -o out.png --size 0x4", 2, "0x4");
    row("render scene.chiaro -o out.png --size 20000x4", 2, "16384");
    row("compare scene.chiaro -o out.png --layout stacked", 2, "stacked");
    row("convert scene.chiaro -o out.glsl --lights-only", 2, "--lights-only");
    row("scene.chiaro", 1, "display");
    row("info absent.chiaro --json", 1, "absent.chiaro");
    row("info scene.chiaro --camera Side", 1, "\"Top\"");
    row("compare scene.chiaro --against ./scene.chiaro -o out.png --a lights.Over.range=1", 1, "./scene.chiaro: ");
    row("render absent.obj -o out.png", 1, "absent.obj");
    row("render lost.chiaro -o out.png", 1, "gone.obj");
    row("compare lost.chiaro -o out.png --json", 1, "objects[0].source");
    row("render scene.chiaro -o out.png --camera Side", 1, "\"Top\"");
    row("render scene.chiaro -o nowhere/out.png --size 8x6", 1, "nowhere/out.png");
    row("convert scene.chiaro -o out.chiaro --set lights.Under.intensity=-1", 1,
        "scene.chiaro: lights.Under.intensity");
    row("render scene.chiaro -o out.png --set lights.Under.gobo=gone.png", 1, "gone.png: ");
    row("compare scene.chiaro -o out.png --b lights.Under.profile=lost.chiaro", 1, "/lost.chiaro: ");
    row("info scene.chiaro --set lights.Under.except=Flor", 1, "\"Floor\"");
    row("compare scene.chiaro -o out.png --b look.ambient=shiny", 1, "shiny");
}

void CommandLineTest::failsCleanly()
{
    QFETCH(int, exitCode);
    QFETCH(QString, mention);
    m_folder->writeDocument(R"("objects": [{"source": "gone.obj"}])", "lost.chiaro");
    const Outcome outcome = run(QTest::currentDataTag());
    VERIFY_CONTAINS(outcome.problems, mention);
    QCOMPARE(outcome.exitCode, exitCode);
    QCOMPARE(outcome.output, QByteArray());
    QCOMPARE(m_folder->files(), QStringList({"lost.chiaro", "scene.chiaro"}));
}

void CommandLineTest::infoListsLightsAndWarnings()
{
    const QJsonObject info =
        run({"info", casePath("missing_texture.obj"), "--json", "--set", "lights.Key.range=7"}).json();
    QCOMPARE(info["triangles"], 2);
    QCOMPARE(info["lights"][0]["range"], 7);
    QCOMPARE(info["lights"][0]["type"], "spot");
    VERIFY_CONTAINS(info["warnings"][0].toString(), "tex/gone.png");
    VERIFY_CONTAINS(run("info scene.chiaro").output, "Under: directional");
    const QJsonObject viewed = run("info scene.chiaro --json --size 8x6 --camera Top --set cameras.Top.fov=33").json();
    QCOMPARE(viewed["camera"]["fov"], 33);
}

void CommandLineTest::convertCopiesTheLights()
{
    QCOMPARE(run({"convert", casePath("blender_rig.glb"), "-o", "rig é.chiaro"}).exitCode, 0);
    const QJsonObject converted = run({"info", "rig é.chiaro", "--json"}).json();
    QCOMPARE(converted["lights"].toArray().size(), 3);
    QCOMPARE(converted, run({"info", casePath("blender_rig.glb"), "--json"}).json());
}

void CommandLineTest::convertExportsAndMeasures()
{
    const QJsonObject report = run({"convert", "scene.chiaro", "-o", "out.glb", "--size", "32x32", "--json"}).json();
    QVERIFY(report["meanDeltaE"].toDouble() > 0);
    QCOMPARE(run({"info", "out.glb", "--json"}).json()["lights"],
             run({"info", "scene.chiaro", "--json"}).json()["lights"]);
    QCOMPARE(run({"convert", "out.glb", "-o", "out.glb"}).exitCode, 1);
    QCOMPARE(run({"convert", "out.glb", "-o", "lights.gltf", "--lights-only", "--size", "32x32"}).exitCode, 0);
    QCOMPARE(run({"info", "lights.gltf", "--json"}).json()["triangles"], 0);
    QCOMPARE(run({"convert", "scene.chiaro", "-o", "out.glsl"}).exitCode, 0);
    VERIFY_CONTAINS(contentsOf(m_folder->path("out.glsl")), "// Under");
}

void CommandLineTest::ignoresADecimalCommaLocale()
{
    if (QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", m_folder->path("de_DE.UTF-8")}) != 0)
        QSKIP("localedef cannot build a German locale");
    const QStringList convert{"convert", casePath("blender_rig.dae"), "--set", "lights.Sun.intensity=1.5", "-o"};
    QCOMPARE(run(convert + QStringList("plain.chiaro")).exitCode, 0);
    m_environment.insert("LOCPATH", m_folder->path());
    m_environment.insert("LC_ALL", "de_DE.UTF-8");
    QCOMPARE(run(convert + QStringList("german.chiaro")).exitCode, 0);
    QCOMPARE(contentsOf(m_folder->path("german.chiaro")), contentsOf(m_folder->path("plain.chiaro")));
    QCOMPARE(run("info german.chiaro --json").json().value("lights")[2]["intensity"], 1.5);
}

void CommandLineTest::renderHonoursItsOptions()
{
    const std::pair<QString, int> cases[] = {
        {"", improvedLevel}, {"--set look.ambient=flat", flatLevel}, {"--camera Away", 0}, {"--camera view", 0}};
    for (const auto& [options, level] : cases) {
        const Outcome outcome = run(qPrintable("render scene.chiaro -o out.png --size 8x6 " + options));
        QVERIFY2(outcome.exitCode == 0, qPrintable(outcome.problems));
        QCOMPARE(picture().size(), QSize(8, 6));
        QCOMPARE(levelAt(4), level);
    }
}

void CommandLineTest::renderWritesEachFormat()
{
    QCOMPARE(run("render scene.chiaro -o out.jpg --size 8x6 --json").json().value("width"), 8);
    QVERIFY(contentsOf(m_folder->path("out.jpg")).startsWith("\xFF\xD8"));
    QCOMPARE(run("compare scene.chiaro -o out.exr --size 8x6").exitCode, 0);
    QVERIFY(contentsOf(m_folder->path("out.exr")).startsWith("v/1\x01"));
}

void CommandLineTest::compareShowsFlatBesideImproved_data()
{
    QTest::addColumn<int>("width");
    QTest::addColumn<int>("left");
    QTest::addColumn<int>("right");
    QTest::newRow("") << 16 << flatLevel << improvedLevel;
    QTest::newRow("--layout wipe") << 8 << flatLevel << improvedLevel;
    QTest::newRow("--layout difference") << 8 << 255 << 255;
    QTest::newRow("--a look.ambient=improved --b look.ambient=flat") << 16 << improvedLevel << flatLevel;
}

void CommandLineTest::compareShowsFlatBesideImproved()
{
    QFETCH(int, width);
    const QJsonObject report =
        run(QByteArray("compare scene.chiaro -o out.png --size 8x6 --json ").append(QTest::currentDataTag())).json();
    QCOMPARE(picture().size(), QSize(width, 6));
    QTEST(levelAt(width / 2 - 1), "left");
    QTEST(levelAt(width / 2), "right");
    // Between two greys CIEDE2000 is the difference in L*, 91.64 - 52.01, over its weight at their mean, 1.321.
    QCOMPARE_LT(std::abs(report["meanDeltaE"].toDouble() - 30.01), 0.05);
    QCOMPARE(report["maxDeltaE"], report["meanDeltaE"]);
    QCOMPARE(report["changedFraction"], 1);
}

void CommandLineTest::compareTakesAnySetting()
{
    QCOMPARE(run("compare scene.chiaro -o out.png --size 8x6 --b lights.Under.intensity=4").exitCode, 0);
    QCOMPARE(levelAt(0), improvedLevel);
    QCOMPARE(levelAt(15), flatLevel);
    const QJsonObject same = run("compare scene.chiaro -o out.png --size 8x6 --json --b look.ambient=flat").json();
    QCOMPARE(same["maxDeltaE"], 0);
    QCOMPARE(same["changedFraction"], 0);
}

void CommandLineTest::compareChecksALimit()
{
    QCOMPARE(run("compare scene.chiaro --size 8x6 --fail-above 31 --fail-above changedFraction=1").exitCode, 0);
    const Outcome over = run("compare scene.chiaro -o out.png --size 8x6 --json --fail-above maxDeltaE=29");
    QCOMPARE(over.exitCode, 1);
    VERIFY_CONTAINS(over.problems, "maxDeltaE is 30");
    QVERIFY(over.json().contains("meanDeltaE") && !picture().isNull());
    QCOMPARE(run("compare scene.chiaro --fail-above nan").exitCode, 2);

    run("convert scene.chiaro -o dimmer.chiaro --set lights.Under.intensity=0.5");
    QCOMPARE(run("compare scene.chiaro --against scene.chiaro --size 8x6 --fail-above 0").exitCode, 0);
    QCOMPARE(run("compare dimmer.chiaro --against scene.chiaro --size 8x6 --fail-above 1").exitCode, 1);
}

void CommandLineTest::compareShowsVariantsAndLabels()
{
    m_folder->writeDocument(backlitFloor + R"(, "variants": [{"name": "Night"}])");
    QCOMPARE(run("compare scene.chiaro -o out.png --size 8x6 --b variant=Night").exitCode, 0);
    QCOMPARE(levelAt(0), improvedLevel);
    QCOMPARE(levelAt(15), 0);
    VERIFY_CONTAINS(run("compare scene.chiaro -o out.png --set comparison.a.variant=Day").problems, "\"Day\"");

    // Nothing bounces onto the floor's lit side, so the reference is black.
    QCOMPARE(run("compare scene.chiaro -o out.png --size 200x100 --layout grid --labels --set look.samples=1").exitCode,
             0);
    QCOMPARE(picture().size(), QSize(400, 200));
    QCOMPARE(qGreen(picture().pixel(100, 80)), flatLevel);
    QCOMPARE(qGreen(picture().pixel(100, 180)), improvedLevel);
    QCOMPARE(qGreen(picture().pixel(300, 180)), 0);
    QCOMPARE_LT(qGreen(picture().pixel(16, 25)), 100);
}

void CommandLineTest::solveMatchesPinsAndPictures()
{
    const auto intensityOf = [](const Outcome& outcome) {
        return outcome.json().value("lights")[0]["intensity"].toDouble();
    };
    QCOMPARE_LT(std::abs(intensityOf(run("solve scene.chiaro --pin 600,300=e7e7e7 --json")) - 4), 0.02);
    run("render scene.chiaro -o wanted.png --size 16x12 --set lights.Under.intensity=4");
    QCOMPARE(run("solve scene.chiaro --target wanted.png -o solved.chiaro").exitCode, 0);
    QCOMPARE_LT(std::abs(intensityOf(run("info solved.chiaro --json")) - 4), 0.02);
    QCOMPARE(run("solve scene.chiaro --pin 1280,0=000000").exitCode, 2);
    VERIFY_CONTAINS(run("solve scene.chiaro --target scene.chiaro").problems, "cannot be read");
    VERIFY_CONTAINS(run("solve scene.chiaro --pin 1,1=000000 --set lights.Under.locked=true").problems, "locked");
}

void CommandLineTest::verdictRanksAndFits()
{
    const QJsonObject report =
        run("verdict scene.chiaro --json -o fitted.chiaro --set look.background=0.4 --set look.samples=2 "
            "--set objects[0].material.specular=0")
            .json();
    QCOMPARE(report["ranking"].toArray().size(), 3);
    QCOMPARE_LT(report["ranking"][0]["meanDeltaE"].toDouble(), 0.1);
    const QJsonObject fitted = run("info fitted.chiaro --json").json();
    QCOMPARE(fitted["look"]["ambient"], "flat");
    QCOMPARE_LT(std::abs(fitted["lights"][0]["ambient"][1].toDouble() - 0.4), 0.001);
}

void CommandLineTest::mirroredHalvesAreLitAlike()
{
    m_folder->writeDocument(R"("objects": [{"source": ")" + casePath("mirrored.gltf").toUtf8() + R"("}],
        "lights": [{"type": "point", "position": [0, 1, 0]}], "cameras": [{"position": [0, 3, 0]}])");
    QCOMPARE(run("render scene.chiaro -o out.png --size 8x6").exitCode, 0);
    QCOMPARE_GT(levelAt(3), 200);
    for (int x = 0; x < 4; ++x)
        QCOMPARE_LE(std::abs(levelAt(x) - levelAt(7 - x)), 1);
}

void CommandLineTest::benchReportsEachKindOfFrame()
{
    const Outcome outcome = run("bench scene.chiaro --size 32x24 --json");
    QVERIFY2(outcome.exitCode == 0, qPrintable(outcome.problems));
    QVERIFY(!outcome.json()["renderer"].toString().isEmpty());
    for (const char* key : {"firstFrameMs", "intensityMs", "moveMs", "cameraMs"})
        QVERIFY2(outcome.json()[key].isDouble(), key);
    QCOMPARE(outcome.json()["lightsPerPixel"].toDouble(), 1);

    const Outcome dark = run("bench scene.chiaro --set lights[0].enabled=false");
    QCOMPARE(dark.exitCode, 1);
    VERIFY_CONTAINS(dark.problems, "no light is on");
}

void CommandLineTest::settingsReadLightFiles()
{
    const QString profile = m_folder->write("shot/lamp.ies", downlightIes(100));
    const QString gobo = m_folder->write("red.png", plainPng(Qt::red));
    m_folder->writeDocument(R"("objects": [{"name": "Floor", "shape": "plane"}],
        "lights": [{"name": "Key", "type": "spot"}, {"name": "Box", "type": "area", "width": 2}])",
                            "shot/a.chiaro");
    QCOMPARE(run("convert shot/a.chiaro -o b.chiaro --set lights.Key.profile=lamp.ies --set lights.Key.gobo=red.png "
                 "--set lights.Box.except=Floor")
                 .exitCode,
             0);
    QCOMPARE(run("info b.chiaro --json").json().value("lights")[0]["profile"], "shot/lamp.ies");
    const QByteArray listed = run("info b.chiaro").output;
    VERIFY_CONTAINS(listed, "profile " + profile + ", gobo " + gobo + '\n');
    VERIFY_CONTAINS(listed, "shape rectangle, width 2, height 1, except (Floor)\n");
    for (const char* command :
         {"render b.chiaro -o red.png", "compare shot/a.chiaro -o red.png --b lights.Key.gobo=red.png"})
        VERIFY_CONTAINS(run(command).problems, "would replace the input");
}

void CommandLineTest::aMissingLightFileIsOnlyAWarning()
{
    m_folder->writeDocument(R"("objects": [{"shape": "plane"}], "cameras": [{"position": [0, 1, 0]}],
        "lights": [{"name": "Key", "type": "spot", "position": [0, 2, 0], "gobo": "gone.png"}])");
    QCOMPARE(run("render scene.chiaro -o plain.png --size 8x6 --set lights.Key.gobo=none").problems, "");
    const Outcome outcome = run("render scene.chiaro -o out.png --size 8x6");
    QCOMPARE(outcome.exitCode, 0);
    VERIFY_CONTAINS(outcome.problems, "warning: The gobo");
    QCOMPARE(picture(), QImage(m_folder->path("plain.png")));
    QCOMPARE_GT(levelAt(4), 100);
    VERIFY_CONTAINS(run("info scene.chiaro").output, "gone.png (not read)");

    QCOMPARE(run("convert scene.chiaro -o bulb.chiaro --set lights.Key.type=point").problems, "");
    VERIFY_CONTAINS(run("info bulb.chiaro --set lights.Key.type=spot").output, "gone.png is missing");
}

void CommandLineTest::benchMovesAnyLight()
{
    m_folder->writeDocument(R"("objects": [{"shape": "sphere"}],
        "lights": [{"type": "environment", "image": ":/environments/studio"}, {"type": "area", "position": [0, 2, 0]}])");
    for (const QString boxIsOn : {"true", "false"}) {
        const Outcome outcome =
            run({"bench", "scene.chiaro", "--size", "16x12", "--json", "--set", "lights.Area.enabled=" + boxIsOn});
        QVERIFY2(outcome.json()["moveMs"].isDouble(), qPrintable(outcome.problems));
    }
}

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
