#include "model/io/gltf/gltf_export.h"
#include "model/io/gltf/light_fit.h"
#include "model/io/worker/model_import.h"
#include "tests/model/import_checks.h"

#include <QThread>

#include <csignal>

using namespace chiaro;
using namespace std::chrono_literals;

namespace {

/// Runs in the worker, and does what the file is named for.
ImportedModel misbehave(const ImportRequest& request, const Progress& progress)
{
    const QString name = QFileInfo(request.path).baseName();
    if (QFile note(request.path + ".pid"); !request.path.startsWith(casePath({})) && note.open(QIODevice::WriteOnly))
        note.write(QByteArray::number(QCoreApplication::applicationPid()));
    if (name == u"crash")
        std::raise(SIGSEGV);
    for (int step = 1; name == u"hang" || (name == u"slow" && step <= 50); ++step) {
        progress(name == u"slow" ? float(step) * 1e-6f : 0.5f);
        QThread::msleep(50);
    }
    for (std::list<std::vector<char>> hoard; name == u"greedy" && hoard.size() < 100;)
        hoard.emplace_back(10'000'000);
    std::puts("A library's chatter is not part of the answer.");
    std::fflush(stdout);
    ImportedModel imported = readModelFile(request, progress);
    if (name == u"nonsense") {
        Model model = *imported.model;
        model.meshes.at(0).indices.at(0) = 1000;
        imported.model = std::make_shared<Model>(model);
    }
    return imported;
}

/// Holds about all that an import brings, in a form that can be compared.
QByteArray fingerprint(const ImportedModel& imported)
{
    Scene scene;
    scene.objects.emplace_back().source.loaded = imported.model;
    scene.lights = imported.lights;
    scene.cameras = imported.cameras;
    return writeGltf(scene, fitGltfLights(scene), GltfContent::Everything, GltfForm::Binary) +
           (imported.warnings + imported.model->files).join('\n').toUtf8();
}

qint64 workerOf(const QString& path)
{
    return contentsOf(path + ".pid").toLongLong();
}

} // namespace

class IsolationTest : public QObject {
    Q_OBJECT

private slots:
    void init() { isolateImports({.memoryBytes = 300 << 20}); }

    void everyCaseArrivesAsItWasRead()
    {
        IsolatedImporter importer;
        const QFileInfoList files = QDir(casePath({})).entryInfoList({"*.gltf", "*.glb", "*.obj", "*.fbx", "*.dae"});
        QCOMPARE_GE(files.size(), 12);
        for (const QFileInfo& file : files) {
            const ImportRequest request{file.filePath()};
            QVERIFY2(fingerprint(importer.import(request, ignoreProgress)) ==
                         fingerprint(readModelFile(request, ignoreProgress)),
                     qPrintable(file.fileName()));
        }
    }

    void relinksTravelAndImagesStayShared()
    {
        const ScratchFolder folder;
        openQuadWith(folder, "map_Kd gone.png\nmap_Ke gone.png");
        const ImportedModel imported = importModel(folder.path("quad.obj"), ImportScope::Geometry, ignoreProgress,
                                                   {{"gone.png", casePath("tex/red wood.png")}});
        const ModelMaterial& material = imported.model->materials.at(imported.model->meshes.at(0).material);
        QVERIFY(!material.map(MapKind::Color).image.isNull());
        QCOMPARE(material.map(MapKind::Color).image.cacheKey(), material.map(MapKind::Emissive).image.cacheKey());
    }

    void troubleIsOnlyAnError_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("crash.obj") << "crashed";
        QTest::newRow("hang.obj") << "stuck";
        QTest::newRow("greedy.obj") << "not enough memory";
        QTest::newRow("nonsense.obj") << "nonsense";
    }

    void troubleIsOnlyAnError()
    {
        QFETCH(QString, cause);
        if (cause == u"stuck")
            isolateImports({.timeout = 300ms});
        const ScratchFolder folder;
        const QString path = folder.write(QTest::currentDataTag(), quadObj);
        const QString message = errorFrom([&] { loadScene(path); });
        VERIFY_CONTAINS(message, path);
        VERIFY_CONTAINS(message, cause);
    }

    void documentOpensAroundTheModelThatCrashes()
    {
        const ScratchFolder folder;
        for (const char* name : {"a.obj", "crash.obj", "y.obj", "z.obj"})
            folder.write(name, quadObj);
        const auto [scene, warnings] = loadScene(folder.writeDocument(
            R"("objects": [{"source": "a.obj"}, {"source": "crash.obj"}, {"source": "y.obj"}, {"source": "z.obj"}])"));
        QCOMPARE(scene.objects.size(), 4);
        QCOMPARE(triangleCount(scene), 6);
        QCOMPARE(warnings.size(), 1);
        VERIFY_CONTAINS(warnings[0], "crash.obj");
        QCOMPARE(workerOf(folder.path("y.obj")), workerOf(folder.path("z.obj")));
        QCOMPARE_NE(workerOf(folder.path("y.obj")), workerOf(folder.path("a.obj")));
    }

    void slowProgressIsNoHang()
    {
        isolateImports({.timeout = 2s});
        const ScratchFolder folder;
        QCOMPARE(triangleCount(loadScene(folder.write("slow.obj", quadObj)).scene), 2);
    }

    void cancellingEndsAWorkerThatHangs()
    {
        const ScratchFolder folder;
        const QString path = folder.write("hang.obj", quadObj);
        const Progress cancelOnceItRuns = [&](float) {
            if (platform::residentMemory(workerOf(path)) > 0)
                throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, loadScene(path, cancelOnceItRuns));
        QCOMPARE(platform::residentMemory(workerOf(path)), 0);
    }
};

int main(int argc, char** argv)
{
    if (argc == 2 && QLatin1StringView(argv[1]) == importWorkerFlag)
        return serveImports(argc, argv, misbehave);
    const QCoreApplication application(argc, argv);
    IsolationTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "isolation_test.moc"
