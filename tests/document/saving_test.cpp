#include "model/base/file_access.h"
#include "model/files/input_files.h"
#include "model/files/scene_file.h"
#include "model/placement/starter_rig.h"
#include "model/scene/property.h"
#include "model/scene/valid_camera.h"
#include "tests/document/house.h"
#include "tests/scratch_folder.h"

#include <QImage>
#include <QRandomGenerator>

#include <grp.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace chiaro;

namespace {

void writeTexture(const ScratchFolder& folder, const QString& name)
{
    QImage image(2, 2, QImage::Format_RGB32);
    image.fill(Qt::red);
    QVERIFY(image.save(folder.write(name, {}), "png"));
}

/// Writes job/models/house.obj, whose roof has that texture.
QString writeHouse(const ScratchFolder& folder, const QByteArray& texture)
{
    folder.write("job/models/house.mtl", houseMtl("map_Kd " + texture + '\n'));
    return folder.write("job/models/house.obj", houseObj() + "vt 0 0\nf 5/1 6/1 7/1\n");
}

} // namespace

/// What is written can be read again, harms no other file, and gives away none.
class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void anyCameraCanBeMadeValid()
    {
        QRandomGenerator random(1);
        const auto number = [&] {
            const std::array values{0.f, 1.f, 1e6f, 2e6f, 3e38f, INFINITY, NAN, float(random.bounded(3e6))};
            return values.at(random.bounded(8)) * (random.bounded(2) ? 1.f : -1.f);
        };
        for (int round = 0; round < 20'000; ++round) {
            Camera camera{{}, {number(), number(), number()}, {number(), number(), number()}, number(), number()};
            if (round % 10 == 0)
                camera.target = camera.position;
            const Camera valid = nearestValid(camera);
            QCOMPARE(errorFrom([&] { validate(valid); }), "");
            QVERIFY(nearestValid(valid) == valid);
        }
        const Camera nearer = nearestValid({{}, {0, 2e6f, 4e6f}, {0, 0, 0}});
        QVERIFY(glm::distance(nearer.position, {0, 5e5f, 1e6f}) < 1 && glm::length(nearer.target) < 1e-3f);
    }

    void aDamagedViewOpensWhole_data()
    {
        QTest::addColumn<QByteArray>("view");
        QTest::newRow("far") << QByteArray(R"("position": [7e5, 1.1e6, 1.2e6], "target": [0, 5e5, 0])");
        QTest::newRow("at its target") << QByteArray(R"("position": [1, 2, 3], "target": [1, 2, 3])");
        QTest::newRow("wide") << QByteArray(R"("fov": 180)");
        QTest::newRow("no number") << QByteArray("\"position\": [-nan, nan, inf],\n    \"target\": [nan, 0, 1]");
    }

    void aDamagedViewOpensWhole()
    {
        QFETCH(QByteArray, view);
        const ScratchFolder folder;
        const LoadedScene loaded = loadScene(folder.writeDocument(
            "\"lights\": [{\"type\": \"spot\", \"position\": [0, 1e6, 0]}],\n  \"view\": {\n    " + view + "\n  }\n"));
        QCOMPARE(loaded.scene.lights.at(0).position.y, 1e6f);
        VERIFY_CONTAINS(loaded.warnings.join('\n'), "view");
        QVERIFY(loaded.scene.view);
        QCOMPARE(errorFrom([&] { validate(loaded.scene.view.value_or(Camera())); }), "");
    }

    void aViewOfTheWrongKindIsRefused()
    {
        const ScratchFolder folder;
        VERIFY_CONTAINS(errorFrom([&] { loadScene(folder.writeDocument(R"("view": {"target": 1})")); }), "view.target");
    }

    void whatWouldNotOpenIsNotWritten()
    {
        const ScratchFolder folder;
        const QString path = folder.write("scene.chiaro", "before");
        Scene scene;
        scene.variants = {
            {"Dusk", std::make_shared<const Lighting>(Lighting{{Light{.name = {}, .intensity = -1e30f}}, {}})}};
        VERIFY_CONTAINS(errorFrom([&] { saveDocument(scene, path); }), "variants[0].lights[0].intensity");
        QCOMPARE(contentsOf(path), "before");
    }

    void theStarterRigOfAHugeModelCanBeSaved()
    {
        Scene scene;
        scene.lights = starterRig({glm::vec3(-9e5f), glm::vec3(9e5f)});
        QCOMPARE(errorFrom([&] { readableDocument(scene, QDir::root()); }), "");
    }

    void inputsAreKnownByAnyName()
    {
        const ScratchFolder folder;
        writeTexture(folder, "job/models/slate.png");
        const Scene scene = loadScene(writeHouse(folder, "slate.png")).scene;
        const QString texture = folder.path("job/models/slate.png");
        QVERIFY(QFile::link(texture, folder.path("soft.chiaro")));
        QCOMPARE(link(qPrintable(texture), qPrintable(folder.path("hard.png"))), 0);
        for (const char* name :
             {"job/models/house.obj", "job/models/house.mtl", "job/../job/models/slate.png", "soft.chiaro", "hard.png"})
            VERIFY_CONTAINS(errorFrom([&] { checkNotAnInput(folder.path(name), filesReadBy(scene)); }), name);
        VERIFY_CONTAINS(errorFrom([&] { saveDocument(scene, folder.path("soft.chiaro")); }), "slate.png");
        for (const QString& other : {folder.path("new.png"), folder.write("slate.png", "other")})
            QCOMPARE(errorFrom([&] { checkNotAnInput(other, filesReadBy(scene)); }), "");

        folder.write("job/models/slate.png", "no picture");
        QVERIFY(filesReadBy(loadScene(folder.path("job/models/house.obj")).scene).contains(texture));
    }

    void outsideFilesAreListed_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("reference");
        QTest::addColumn<bool>("isOutside");
        QTest::newRow("beside the model") << "job/models/a.png"
                                          << "a.png" << false;
        QTest::newRow("below it") << "job/models/maps/a.png"
                                  << "a.png" << false;
        QTest::newRow("texture folder") << "job/Textures/a.png"
                                        << "a.png" << false;
        QTest::newRow("by the document") << "job/scenes/a.png"
                                         << "../scenes/a.png" << false;
        QTest::newRow("above") << "job/a.png"
                               << "../a.png" << true;
        QTest::newRow("similar name") << "job/models2/a.png"
                                      << "../models2/a.png" << true;
        QTest::newRow("linked folder") << "private/a.png"
                                       << "linked/a.png" << true;
        QTest::newRow("up from a link") << "a.png"
                                        << "linked/../a.png" << true;
        QTest::newRow("linked file") << "private/a.png"
                                     << "linked.png" << true;
        QTest::newRow("linked texture folder") << "private/a.png"
                                               << "a.png" << true;
        QTest::newRow("relink") << "private/a.png"
                                << "relinked.png" << true;
    }

    void outsideFilesAreListed()
    {
        QFETCH(QString, file);
        QFETCH(QString, reference);
        QFETCH(bool, isOutside);
        const ScratchFolder folder;
        writeTexture(folder, file);
        folder.write("private/notes.txt", {});
        writeHouse(folder, reference.toUtf8());
        QVERIFY(QFile::link(folder.path("private"), folder.path("job/models/linked")));
        QVERIFY(QFile::link(folder.path("private/a.png"), folder.path("job/models/linked.png")));
        if (!QFileInfo::exists(folder.path("job/Textures")))
            QVERIFY(QFile::link(folder.path("private"), folder.path("job/textures")));
        const QString document = folder.writeDocument(
            R"("objects": [{"source": "../models/house.obj", "relinks": {"relinked.png": "../../private/a.png"}}])",
            "job/scenes/house.chiaro");
        const Scene scene = loadScene(document).scene;
        QVERIFY(modelOf(scene.objects.at(0)).missingFiles.empty());
        QCOMPARE(outsideFiles(scene, document), isOutside ? QStringList(folder.path(file)) : QStringList());
    }

    void aSaveKeepsWhoMayReadTheFile_data()
    {
        QTest::addColumn<int>("user");
        QTest::addColumn<bool>("isInTeam");
        QTest::addColumn<int>("ownerAfter");
        QTest::newRow("root") << 0 << false << 5001;
        QTest::newRow("the owner") << 5001 << true << 5001;
        QTest::newRow("a colleague") << 5002 << true << 5002;
        QTest::newRow("an owner who has left the team") << 5001 << false << 5001;
    }

    void aSaveKeepsWhoMayReadTheFile()
    {
        QFETCH(int, user);
        QFETCH(bool, isInTeam);
        QFETCH(int, ownerAfter);
        constexpr gid_t team = 6000;
        const ScratchFolder folder;
        const QByteArray path = QFile::encodeName(folder.write("scene.chiaro", "the longer text before"));
        if (chown(path, 5001, team) != 0)
            QSKIP("Only root can act as other users.");
        QCOMPARE(chmod(path, 0660), 0);
        QCOMPARE(chmod(qPrintable(folder.path()), 0777), 0);
        QVERIFY(setgroups(isInTeam ? 1 : 0, &team) == 0 && seteuid(user) == 0);
        const QString failure = errorFrom([&] { replaceFile(path, "after"); });
        QVERIFY(seteuid(0) == 0 && setgroups(0, nullptr) == 0);
        QCOMPARE(failure, "");
        QCOMPARE(contentsOf(path), "after");
        QCOMPARE(folder.files(), QStringList("scene.chiaro"));
        struct stat saved = {};
        QCOMPARE(stat(path, &saved), 0);
        QCOMPARE(saved.st_gid, team);
        QCOMPARE(saved.st_mode & ALLPERMS, 0660U);
        QCOMPARE(int(saved.st_uid), ownerAfter);
    }
};

QTEST_GUILESS_MAIN(SavingTest)
#include "saving_test.moc"
