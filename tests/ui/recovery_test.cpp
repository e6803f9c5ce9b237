#include "app/ui/files/autosave.h"
#include "app/ui/files/recovery_dialog.h"
#include "app/ui/shell/banner.h"
#include "model/base/file_access.h"
#include "model/document/edit_session.h"
#include "tests/scratch_folder.h"
#include "tests/ui/dialog_driver.h"
#include "tests/ui/editor_fixture.h"

#include <QDirIterator>
#include <QPushButton>

#include <csignal>
#include <cstring>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace chiaro;

/// Autosave, recovery, and saves that must not go ahead. kill_test does the same to a process of its own.
class RecoveryTest : public QObject, EditorFixture, DialogDriver {
    Q_OBJECT

    std::unique_ptr<ScratchFolder> m_project;

    static QStringList storedWork()
    {
        QStringList paths;
        for (QDirIterator files(RecoverySlot::folder(), {"*.chiaro"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            paths << files.next();
        return paths;
    }

    /// Of the first light in the only stored work.
    static float storedIntensity()
    {
        const QStringList paths = storedWork();
        return paths.size() == 1 ? loadScene(paths[0]).scene.lights.at(0).intensity : -1;
    }

    static void leaveWork(const QString& title) { RecoverySlot::create({title, {}, {}})->store(threeLightScene()); }

    void brighten(float intensity)
    {
        document.edit("Brighten", [intensity](Scene& scene) { scene.lights[0].intensity = intensity; });
    }

    /// Ends the window without closing it, and starts another.
    void crash()
    {
        window.reset();
        document.reset({});
        window = std::make_unique<MainWindow>(document);
        window->files().autosave().setDelay(20);
    }

    void recover()
    {
        onDialog<RecoveryDialog>([](QDialog& dialog) { dialog.accept(); });
        window->offerRecovery();
    }

    QString openProject()
    {
        m_project->write("models/wedge.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        QString path = m_project->writeDocument(
            R"("objects": [{"source": "models/wedge.obj"}], "lights": [{"type": "point"}])", "room.chiaro");
        window->open(path);
        return path;
    }

    void verifyRefused(const QString& message, int cause, const QByteArray& before) const
    {
        VERIFY_CONTAINS(message, document.filePath());
        VERIFY_CONTAINS(message, std::strerror(cause));
        QCOMPARE(contentsOf(document.filePath()), before);
        QCOMPARE(m_project->files(), QStringList("room.chiaro"));
        QVERIFY(document.isModified());
        QCOMPARE(storedIntensity(), 2);
    }

private slots:
    void initTestCase() { window->hide(); }

    void init()
    {
        m_project = std::make_unique<ScratchFolder>();
        document.reset(threeLightScene());
        QDir(RecoverySlot::folder()).removeRecursively();
    }

    void cleanup()
    {
        forgetAnswers();
        window->files().autosave().setDelay(20);
    }

    /// First, and so with the editor's own delay.
    void oneEndlessDragIsStoredWithinTenSeconds()
    {
        EditSession drag(document, "Drag");
        QTimer mouse;
        float intensity = 1;
        mouse.callOnTimeout([&] { drag.update([&](Scene& scene) { scene.lights[0].intensity = ++intensity; }); });
        mouse.start(100);
        QVERIFY(QTest::qWaitFor([] { return storedIntensity() > 1; }, 10'000));
    }

    void theCopyLastsOnlyWhileThereAreChanges()
    {
        openProject();
        brighten(2);
        QTRY_COMPARE(storedIntensity(), 2);
        QVERIFY(!QFileInfo(RecoverySlot::folder()).permission(QFile::ExeOther));
        document.undo();
        QTRY_VERIFY(storedWork().isEmpty());
        brighten(3);
        QTRY_COMPARE(storedIntensity(), 3);
        trigger("file.save");
        QVERIFY(QDir(RecoverySlot::folder()).isEmpty());
    }

    void givingUpChangesRemovesTheCopy()
    {
        brighten(2);
        QTRY_COMPARE(storedIntensity(), 2);
        answer(QMessageBox::Cancel);
        QVERIFY(!window->close());
        onDialog<QMessageBox>([this](QMessageBox& question) {
            question.button(QMessageBox::Discard)->click();
            answer(QMessageBox::Ok);
        });
        window->open(m_project->path("missing.chiaro")); // The changes stay open, and so must stay safe.
        QCOMPARE(storedIntensity(), 2);
        answer(QMessageBox::Discard);
        QVERIFY(window->close());
        QVERIFY(storedWork().isEmpty());
    }

    void recoveredWorkSavesToItsFileWithItsModels()
    {
        const QString path = openProject();
        const QByteArray before = contentsOf(path);
        brighten(2);
        QTRY_COMPARE(storedIntensity(), 2);
        crash();
        recover();
        QCOMPARE(light(0).intensity, 2);
        QCOMPARE(triangleCount(document.scene()), 1);
        QCOMPARE(document.filePath(), path);
        QVERIFY(window->isWindowModified());
        QCOMPARE(contentsOf(path), before);
        trigger("file.save");
        VERIFY_CONTAINS(contentsOf(path), R"("source": "models/wedge.obj")");
        QCOMPARE(loadScene(path).scene.lights[0].intensity, 2);
        QVERIFY(storedWork().isEmpty());
    }

    void recoveredWorkOutlivesUndoAndAnotherCrash()
    {
        window->open({});
        const QString title = window->files().title();
        brighten(2);
        QTRY_COMPARE(storedIntensity(), 2);
        const std::int64_t triangles = triangleCount(document.scene());
        crash();
        recover();
        brighten(3);
        QTRY_COMPARE(storedIntensity(), 3);
        document.undo();
        QTRY_COMPARE(storedIntensity(), 2);
        crash();
        recover();
        QCOMPARE(light(0).intensity, 2);
        QCOMPARE(triangleCount(document.scene()), triangles);
        QCOMPARE(window->files().title(), title);
        QVERIFY(document.filePath().isEmpty() && document.isModified());
    }

    void aRunningEditorsWorkIsNotOffered()
    {
        leaveWork("Left");
        const auto running = RecoverySlot::create({"Running", {}, {}});
        running->store({});
        // An old lock is not thereby a dead one.
        QFile lock(QFileInfo(running->workPath()).path() + ".lock");
        QVERIFY(lock.open(QFile::Append));
        QVERIFY(lock.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        const auto found = RecoverySlot::abandoned();
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0]->origin().title, "Left");
        QVERIFY(RecoverySlot::abandoned().empty());
    }

    void workThatIsNotChosenStaysUntilDiscarded()
    {
        for (const char* title : {"One", "Two", "Three"})
            leaveWork(title);
        onDialog<RecoveryDialog>([](QDialog& dialog) { dialog.reject(); });
        window->offerRecovery();
        recover();
        QCOMPARE(storedWork().size(), 3);
        onDialog<RecoveryDialog>([this](QDialog& dialog) {
            answer(QMessageBox::Discard);
            for (QPushButton* button : dialog.findChildren<QPushButton*>())
                if (button->text().contains("Discard"))
                    button->click();
            dialog.reject();
        });
        trigger("file.recover");
        QCOMPARE(storedWork().size(), 2);
        QCOMPARE(RecoverySlot::abandoned().size(), 1);
    }

    void damagedWorkIsReportedAndKept()
    {
        leaveWork("Damaged");
        replaceFile(storedWork().at(0), "{");
        answer(QMessageBox::Ok);
        recover();
        VERIFY_CONTAINS(lastMessage, storedWork().value(0, "nothing"));
    }

    void failingAutosaveSaysSoAndTriesAgain()
    {
        QVERIFY(QDir().mkpath(QFileInfo(RecoverySlot::folder()).path()));
        replaceFile(RecoverySlot::folder(), "in the way");
        brighten(2);
        const auto* banner = window->findChild<Banner*>("autosave");
        QTRY_VERIFY(!banner->isHidden());
        QVERIFY(QFile::remove(RecoverySlot::folder()));
        QTRY_COMPARE(storedIntensity(), 2);
        QTRY_VERIFY(banner->isHidden());
    }

    void othersChangesAreReplacedOnlyOnRequest_data()
    {
        QTest::addColumn<bool>("crashes");
        QTest::newRow("while open") << false;
        QTest::newRow("between a crash and the recovery") << true;
    }

    void othersChangesAreReplacedOnlyOnRequest()
    {
        QFETCH(bool, crashes);
        const QString path = openProject();
        brighten(2);
        QTRY_COMPARE(storedIntensity(), 2);
        const QByteArray theirs = contentsOf(path).replace(R"("type": "point")", R"("type":  "spot")"); // As long.
        replaceFile(path, theirs);
        if (crashes) {
            crash();
            recover();
        }
        answer(QMessageBox::Cancel);
        trigger("file.save");
        VERIFY_CONTAINS(lastMessage, "room.chiaro");
        answer(QMessageBox::Save);
        onDialog<QFileDialog>([](QDialog& dialog) { dialog.reject(); });
        trigger("file.save");
        QCOMPARE(contentsOf(path), theirs);
        QVERIFY(document.isModified());

        answer(QMessageBox::Discard);
        trigger("file.save");
        QCOMPARE(loadScene(path).scene.lights[0].intensity, 2);
        brighten(3);
        answer(QMessageBox::Cancel); // Its own save is nobody else's change.
        trigger("file.save");
        QVERIFY(!document.isModified());
    }

    void aFullDiskIsReported()
    {
        const QString path = openProject();
        const QByteArray before = contentsOf(path);
        brighten(2);
        QTRY_COMPARE(storedIntensity(), 2);
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit usual{};
        QCOMPARE(getrlimit(RLIMIT_FSIZE, &usual), 0);
        const rlimit tight{200, usual.rlim_max}; // Stands in for a disk that fills up part of the way through.
        QCOMPARE(setrlimit(RLIMIT_FSIZE, &tight), 0);
        const QString message = errorFrom([this] { window->files().save(); });
        QCOMPARE(setrlimit(RLIMIT_FSIZE, &usual), 0);
        verifyRefused(message, EFBIG, before);
    }

    void aReadOnlyFolderIsReported()
    {
        const QString path = openProject();
        const QByteArray before = contentsOf(path);
        brighten(2);
        QTRY_COMPARE(storedIntensity(), 2);
        QCOMPARE(chmod(qPrintable(path), 0666), 0); // So that writing in place would succeed.
        QCOMPARE(chmod(qPrintable(m_project->path()), 0555), 0);
        constexpr uid_t nobody = 65534;
        const bool isRoot = geteuid() == 0; // To whom permissions do not apply.
        if (isRoot && seteuid(nobody) != 0)
            QSKIP("Root cannot become another user here.");
        const QString message = errorFrom([this] { window->files().save(); });
        QVERIFY(!isRoot || seteuid(0) == 0);
        QCOMPARE(chmod(qPrintable(m_project->path()), 0700), 0);
        verifyRefused(message, EACCES, before);
    }

    void onlyAFileIsReplaced()
    {
        const QString pipe = m_project->path("pipe.chiaro");
        QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        VERIFY_CONTAINS(errorFrom([&] { saveDocument({}, pipe); }), "not a file");
        QVERIFY(QFileInfo::exists(pipe) && !QFileInfo(pipe).isFile());
    }
};

QTEST_MAIN(RecoveryTest)
#include "recovery_test.moc"
