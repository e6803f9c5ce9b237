#include "model/assets/asset_watcher.h"
#include "model/assets/light_file.h"
#include "model/assets/relinking.h"
#include "model/document/edit_session.h"
#include "model/files/input_files.h"
#include "model/files/scene_file.h"
#include "model/files/setting_files.h"
#include "model/io/document/light_transfer.h"
#include "model/scene/comparison.h"
#include "model/scene/property.h"
#include "model/shading/light_image.h"
#include "tests/light_file_samples.h"
#include "tests/scratch_folder.h"

#include <QSignalSpy>

using namespace chiaro;

namespace {

constexpr int patience = 30000;

/// A document whose lights name one file of each kind, with its files watched.
struct Stage {
    Stage()
    {
        folder.write("kit/lamp.ies", downlightIes(100));
        folder.write("kit/red.png", plainPng(Qt::red));
        folder.write("kit/white.hdr", whiteHdr());
        folder.writeDocument(R"(
            "lights": [{"name": "Key", "type": "spot", "profile": "kit/lamp.ies", "gobo": "kit/red.png"},
                       {"name": "Fill", "type": "point", "profile": "kit/lamp.ies", "gobo": null, "image": ""},
                       {"name": "Room", "type": "environment", "image": "kit/white.hdr"},
                       {"name": "Bare", "type": "spot"}],
            "variants": [{"name": "Lamp", "lights": [{"type": "area", "profile": "kit/lamp.ies"}]},
                         {"name": "Plain", "lights": [{"type": "point"}]}])");
        open();
    }

    QString path() const { return folder.path("scene.chiaro"); }
    const Scene& scene() const { return document.scene(); }
    const Light& variantLight() const { return scene().variants[0].lighting->lights[0]; }

    QStringList open()
    {
        const LoadedScene loaded = loadScene(path());
        document.reset(loaded.scene);
        return loaded.warnings;
    }

    void set(int row, QStringView key, const QString& value)
    {
        document.edit("Set", [&](Scene& edited) { findProperty<Light>(key)->set(edited.lights[row], value); });
    }

    ScratchFolder folder;
    Document document;
    AssetWatcher watcher{document};
    QSignalSpy reloaded{&watcher, &AssetWatcher::reloaded};
    QSignalSpy failed{&watcher, &AssetWatcher::failed};
};

/// It is 0 until the profile has been read.
float peakOf(const Light& light)
{
    return light.profile.loaded ? static_cast<const Profile&>(*light.profile.loaded).peakCandela : 0;
}

} // namespace

class LightAssetsTest : public QObject {
    Q_OBJECT

private slots:
    void eachFileIsReadOnce()
    {
        Stage stage;
        QCOMPARE(stage.open(), QStringList());
        const std::vector<Light>& lights = stage.scene().lights;
        QCOMPARE(peakOf(lights[0]), 100);
        QVERIFY(lights[0].gobo.loaded && lights[2].image.loaded && !lights[1].gobo.isSet() && !lights[1].image.isSet());
        QVERIFY(lights[1].profile == lights[0].profile && stage.variantLight().profile == lights[0].profile);
        QVERIFY(loadLightFile(stage.scene(), AssetKind::Profile, stage.folder.path("kit/../kit/lamp.ies")) ==
                lights[0].profile);
    }

    void pathsFollowTheDocument()
    {
        Stage stage;
        stage.set(3, u"image", studioPath);
        const QString moved = stage.folder.write("shots/moved.chiaro", "");
        saveDocument(stage.scene(), moved);
        QCOMPARE(contentsOf(moved).count(R"("profile": "../kit/lamp.ies")"), 3);
        VERIFY_CONTAINS(contentsOf(moved), R"("image": ":/environments/studio")");
        QCOMPARE(loadScene(moved).warnings, QStringList());
        VERIFY_CONTAINS(lightsDocument(stage.scene(), {0}), '"' + stage.folder.path("kit/red.png") + '"');
        VERIFY_CONTAINS(readableDocument(stage.scene(), QDir::root()), '"' + stage.folder.path("kit/white.hdr") + '"');
    }

    void defaultsAreNotSaved()
    {
        Scene scene;
        scene.lights = {{.name = "Bulb"}};
        const auto afterRange = [&] {
            return QString(writeDocument(scene, QDir::root())).section("null", 1, 1).section('}', 0, 0).simplified();
        };
        QCOMPARE(afterRange(), "");
        scene.lights[0].radius = 0.5f;
        QCOMPARE(afterRange(), R"(, "radius": 0.5)");
        scene.lights[0] = {.name = "Box", .type = LightType::Area};
        QCOMPARE(afterRange(), R"(, "shape": "rectangle", "width": 1, "height": 1)");
    }

    void badFilesAreReportedAndKept()
    {
        Stage stage;
        const QByteArray whole = writeDocument(stage.scene(), QDir::root());
        QFile::remove(stage.folder.path("kit/lamp.ies"));
        stage.folder.write("kit/red.png", "not a picture");
        const QStringList warnings = stage.open();
        QCOMPARE(warnings.size(), 2);
        VERIFY_CONTAINS(warnings[0], "The profile " + stage.folder.path("kit/lamp.ies") + " cannot be read");
        VERIFY_CONTAINS(warnings[1], "The gobo " + stage.folder.path("kit/red.png") + " cannot be read");
        QCOMPARE(writeDocument(stage.scene(), QDir::root()), whole);
        QCOMPARE(brokenLinks(stage.scene()).size(), 2);

        stage.folder.write("kit/lamp.ies", downlightIes(70));
        QTRY_COMPARE_WITH_TIMEOUT(peakOf(stage.scene().lights[0]), 70, patience);
    }

    void anUnusedFileIsNoProblem()
    {
        Stage stage;
        stage.folder.writeDocument(R"("lights": [{"type": "point", "gobo": "gone.png"}])");
        QCOMPARE(stage.open(), QStringList());
        QVERIFY(brokenLinks(stage.scene()).empty());
        QCOMPARE(filesReadBy(stage.scene()), QStringList(stage.folder.path("gone.png")));
        QSignalSpy changed(&stage.document, &Document::changed);
        stage.set(0, u"type", "spot");
        QVERIFY(changed.at(0).at(0).value<SceneChange>().assets);
        QCOMPARE(brokenLinks(stage.scene()).at(0).kind, AssetKind::Gobo);
    }

    void relinkingReachesVariants()
    {
        Stage stage;
        QFile::remove(stage.folder.path("kit/lamp.ies"));
        stage.open();
        const Scene before = stage.scene();
        const BrokenLink link = brokenLinks(before).at(0);
        VERIFY_CONTAINS(errorFrom([&] { Relink(before, link, stage.folder.path("kit/red.png")); }), "red.png: ");
        const Relink relink(before, link, stage.folder.write("other.ies", downlightIes(40)));
        stage.document.edit("Relink", [&](Scene& scene) { relink.applyTo(scene); });
        QCOMPARE(peakOf(stage.scene().lights[1]), 40);
        QCOMPARE(peakOf(stage.variantLight()), 40);
        QCOMPARE(peakOf(before.variants[0].lighting->lights[0]), 0);
        QVERIFY(stage.scene().variants[1].lighting == before.variants[1].lighting);
        stage.document.undo();
        QVERIFY(stage.scene() == before);
    }

    void aChangedFileIsReloadedForGood()
    {
        Stage stage;
        stage.document.edit("Restore", [](Scene& scene) { restoreVariant(scene, "Plain"); });
        stage.folder.write("kit/lamp.ies", downlightIes(250));
        QVERIFY(stage.reloaded.wait(patience));
        QCOMPARE(peakOf(stage.variantLight()), 250);
        stage.document.undo();
        QCOMPARE(peakOf(stage.scene().lights[0]), 250);
        QCOMPARE(peakOf(stage.variantLight()), 250);
        QVERIFY(!stage.document.isModified());

        stage.folder.write("kit/lamp.ies", downlightIes(9).chopped(4));
        QVERIFY(stage.failed.wait(patience));
        QCOMPARE(peakOf(stage.scene().lights[0]), 250);
    }

    void aKnownFileIsSharedAtOnce()
    {
        Stage stage;
        stage.set(3, u"gobo", stage.folder.path("kit/red.png"));
        QVERIFY(stage.scene().lights[3].gobo == stage.scene().lights[0].gobo);
        const Scene copied = readLightsDocument(lightsDocument(stage.scene(), {2})).scene;
        stage.document.edit("Paste", [&](Scene& scene) { appendLights(scene, copied); });
        QVERIFY(stage.scene().lights[4].image == stage.scene().lights[2].image);
    }

    void aNewFileIsReadInTheBackground()
    {
        Stage stage;
        const std::vector<Light>& lights = stage.scene().lights;
        stage.set(3, u"profile", stage.folder.write("new.ies", downlightIes(30)));
        stage.set(2, u"image", studioPath);
        QTRY_VERIFY_WITH_TIMEOUT(peakOf(lights[3]) == 30 && lights[2].image.loaded, patience);
        QCOMPARE(stage.document.undoStack().count(), 2);

        // The scene has lost the white picture's contents by now.
        stage.set(2, u"image", stage.folder.path("kit/white.hdr"));
        QTRY_VERIFY_WITH_TIMEOUT(lights[2].image.loaded, patience);
        QVERIFY(stage.reloaded.isEmpty() && stage.failed.isEmpty());

        stage.set(3, u"gobo", stage.folder.path("gone.png"));
        QVERIFY(stage.failed.wait(patience));
        QCOMPARE(stage.failed.at(0).at(0), "gone.png");
    }

    void aFileThatWasUndoneWhileLoadingComesBackLoaded()
    {
        Stage stage;
        stage.set(3, u"profile", stage.folder.write("new.ies", downlightIes(30)));
        stage.document.undo();
        stage.set(0, u"gobo", stage.folder.write("blue.png", plainPng(Qt::blue)));
        stage.set(3, u"profile", stage.folder.path("new.ies"));
        stage.document.undo();
        QTRY_VERIFY_WITH_TIMEOUT(stage.scene().lights[0].gobo.loaded, patience);
        stage.document.redo();
        QTRY_COMPARE_WITH_TIMEOUT(peakOf(stage.scene().lights[3]), 30, patience);
    }

    void aDragDoesNotConcernFiles()
    {
        Stage stage;
        QSignalSpy changed(&stage.document, &Document::changed);
        EditSession(stage.document, "Move").update([](Scene& scene) { scene.lights[0].position.x = 1; });
        QVERIFY(!changed.at(0).at(0).value<SceneChange>().assets);
    }

    void lightFilesAreNotWrittenOver()
    {
        Stage stage;
        stage.document.edit("Clear", [](Scene& scene) { scene.lights.clear(); });
        VERIFY_CONTAINS(errorFrom([&] { saveDocument(stage.scene(), stage.folder.path("kit/lamp.ies")); }),
                        "would replace the input");
    }

    void settingsLookBesideTheDocumentFirst()
    {
        const Stage stage;
        const ScratchFolder working;
        working.write("kit/lamp.ies", downlightIes(1));
        working.write("here.ies", downlightIes(2));
        working.write("bad.ies", "IESNA");
        const auto restore = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QDir::setCurrent(working.path());
        const auto lightWith = [&](const QString& text) {
            return withSettings(stage.scene(), {"lights.Key.profile=" + text}, fileOpenerFor(stage.path())).lights[0];
        };
        QCOMPARE(peakOf(lightWith("kit/lamp.ies")), 100);
        QCOMPARE(peakOf(lightWith("here.ies")), 2);
        QVERIFY(lightWith("none").profile == Light().profile);
        VERIFY_CONTAINS(errorFrom([&] { lightWith("bad.ies"); }), working.path("bad.ies") + ": ");
        VERIFY_CONTAINS(errorFrom([&] { lightWith("gone.ies"); }), stage.folder.path("gone.ies") + ": ");
    }
};

QTEST_GUILESS_MAIN(LightAssetsTest)
#include "light_assets_test.moc"
