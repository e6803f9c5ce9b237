#include "app/ui/files/autosave.h"
#include "app/ui/files/gltf_dialog.h"
#include "app/ui/files/outside_files_dialog.h"
#include "app/ui/files/work_rescue.h"
#include "app/ui/shell/banner.h"
#include "model/base/file_access.h"
#include "model/scene/property.h"
#include "tests/document/house.h"
#include "tests/scratch_folder.h"
#include "tests/ui/dialog_driver.h"
#include "tests/ui/editor_fixture.h"

#include <QListWidget>
#include <QPushButton>
#include <QSignalSpy>
#include <QThread>

using namespace chiaro;

/// The window looks after the user's work: files that change behind it, exports that could do harm, failed drawing.
class FilesTest : public QObject, EditorFixture, DialogDriver {
    Q_OBJECT

    static constexpr int patience = 30'000;
    std::unique_ptr<ScratchFolder> m_project;

    Banner* banner(const char* name) const { return window->findChild<Banner*>(name); }
    static void press(const Banner* shown) { shown->findChild<QPushButton*>()->click(); }
    float roofHeight() const { return worldBounds(document.scene()).max.y; }

    QString writeRoom(int intensity) const
    {
        QString path = m_project->path("room.chiaro");
        Scene scene = threeLightScene();
        scene.lights[0].intensity = float(intensity);
        saveDocument(scene, path);
        return path;
    }

    void brighten(float intensity)
    {
        document.edit("Brighten", [intensity](Scene& scene) { scene.lights[0].intensity = intensity; });
    }

private slots:
    void initTestCase() { window->resize(800, 500); }

    void init()
    {
        m_project = std::make_unique<ScratchFolder>();
        m_project->write("house.mtl", houseMtl());
        QVERIFY(restart());
    }

    void cleanup() { forgetAnswers(); }

    void aFarViewIsSavedWithinLimits()
    {
        window->open(writeRoom(1));
        document.edit("Move", [](Scene& scene) { scene.lights[1].position.y = 1e6f; });
        viewport().frameAll();
        QCOMPARE(errorFrom([&] { validate(viewport().camera()); }), "");
        QCOMPARE(window->files().autosave().storeNow(), "");
        trigger("file.save");
        const LoadedScene saved = loadScene(document.filePath());
        QCOMPARE(saved.warnings, QStringList());
        QCOMPARE(saved.scene.lights.at(1).position.y, 1e6f);
    }

    void loggingOutStoresTheWork()
    {
        const WorkRescue rescue(window->files().autosave());
        brighten(5);
        // Only Qt can make a QSessionManager, and the slot does not look at it.
        QVERIFY(QMetaObject::invokeMethod(qApp, "commitDataRequest", QGenericArgument("QSessionManager&", this)));
        const QDir stored(RecoverySlot::folder());
        const QString work = stored.filePath(stored.entryList(QDir::Dirs | QDir::NoDotAndDotDot).value(0));
        QCOMPARE(loadScene(work + "/work.chiaro").scene.lights.at(0).intensity, 5);
    }

    void aChangedDocumentIsOfferedForReloading()
    {
        window->open(writeRoom(1));
        const Banner* offer = banner("documentChanged");
        brighten(2);
        trigger("file.save");
        QTest::qWait(700);
        QVERIFY(offer->isHidden()); // Its own save is nobody else's change.

        writeRoom(3);
        QTRY_VERIFY_WITH_TIMEOUT(!offer->isHidden(), patience);
        QCOMPARE(light(0).intensity, 2);
        press(offer);
        QCOMPARE(light(0).intensity, 3);
        QVERIFY(offer->isHidden());

        brighten(4);
        QTest::qWait(400);
        writeRoom(5);
        QTRY_VERIFY_WITH_TIMEOUT(!offer->isHidden(), patience);
        answer(QMessageBox::Cancel);
        press(offer);
        QCOMPARE(light(0).intensity, 4);
        answer(QMessageBox::Save);
        choose(m_project->path("mine.chiaro"));
        press(offer);
        QCOMPARE(loadScene(m_project->path("mine.chiaro")).scene.lights.at(0).intensity, 4);
        QCOMPARE(light(0).intensity, 5);
        QCOMPARE(document.filePath(), m_project->path("room.chiaro"));
    }

    void aModelThatChangesDuringALoadIsReadAgain()
    {
        const QString path = m_project->write("house.obj", houseObj(2));
        const QObject context;
        connect(&window->files(), &FileWorkflow::loadingChanged, &context, [&](bool loading) {
            QThread::msleep(20); // File times are coarse.
            if (!loading)
                replaceFile(path, houseObj(3));
        });
        window->open(path);
        QCOMPARE(roofHeight(), 2);
        QTRY_COMPARE_WITH_TIMEOUT(roofHeight(), 3, patience);
    }

    void aModelThatChangesDuringARelinkIsReadAgain()
    {
        const QString path = m_project->write("house.obj", houseObj(2));
        window->open(m_project->writeDocument(R"("objects": [{"source": "gone.obj"}])"));
        trigger("window.problems");
        connect(
            &document, &Document::aboutToChange, this,
            [&] {
                QThread::msleep(20);
                replaceFile(path, houseObj(3));
            },
            Qt::SingleShotConnection);
        choose(path);
        shown<QPushButton>("Relink")->click();
        QCOMPARE(roofHeight(), 2);
        QTRY_COMPARE_WITH_TIMEOUT(roofHeight(), 3, patience);
    }

    void anExportSparesTheDocument()
    {
        window->open(writeRoom(1));
        const QByteArray before = contentsOf(document.filePath());
        QVERIFY(QFile::link(document.filePath(), m_project->path("room.glsl")));
        choose(m_project->path("room.glsl"));
        onDialog<QMessageBox>([this](QMessageBox& replace) {
            answer(QMessageBox::Ok);
            replace.button(QMessageBox::Yes)->click();
        });
        trigger("file.exportGlsl");
        VERIFY_CONTAINS(lastMessage, "room.chiaro");
        QCOMPARE(contentsOf(document.filePath()), before);
    }

    void outsideFilesAreEmbeddedOnlyWithConsent()
    {
        window->open(m_project->write("download/house.obj", houseObj().replace("house.mtl", "../house.mtl")));
        QString listed;
        bool agrees = false;
        int previews = 0;
        onDialog<GltfDialog>([&](QDialog& preview) {
            ++previews;
            preview.reject();
        });
        for (int round = 0; round < 2; ++round, agrees = true) {
            onDialog<OutsideFilesDialog>([&](QDialog& dialog) {
                listed = dialog.findChild<QListWidget*>()->item(0)->text();
                dialog.done(agrees ? QDialog::Accepted : QDialog::Rejected);
            });
            trigger("file.exportGltf");
            QCOMPARE(listed, m_project->path("house.mtl"));
            QCOMPARE(previews, round);
        }
    }

    void drawingRecoversAtTheNextChange()
    {
        QTRY_VERIFY_WITH_TIMEOUT(viewport().isSettled(), patience);
        const QSignalSpy failures(&viewport(), &SceneCanvas::failed);
        const auto fault = connect(&viewport(), &SceneCanvas::painted, this, [] { throw Error("No room"); });
        brighten(2);
        const Banner* message = banner("rendererFailure");
        QTRY_VERIFY_WITH_TIMEOUT(!message->isHidden(), patience);
        viewport().update();
        QTest::qWait(1500);
        QCOMPARE(failures.size(), 1); // The same picture is not tried again unasked.
        press(message);
        QTRY_COMPARE_WITH_TIMEOUT(failures.size(), 2, patience);
        disconnect(fault);
        brighten(3);
        QTRY_VERIFY_WITH_TIMEOUT(message->isHidden() && viewport().isSettled(), patience);
    }
};

QTEST_MAIN(FilesTest)
#include "files_test.moc"
