#include "app/ui/editor.h"
#include "app/ui/files/autosave.h"
#include "app/ui/main_window.h"
#include "model/document/edit_session.h"
#include "tests/scratch_folder.h"

#include <QApplication>
#include <QDialog>
#include <QProcess>
#include <QScopeGuard>
#include <QThread>

#include <csignal>
#include <cstdio>

using namespace chiaro;

// Starts this program again as the editor, and ends it from outside just after an edit, long before an autosave.
namespace {

constexpr auto editorFlag = "--editor";
constexpr int patience = 120'000;

/// Stands in for an event handler that runs out of memory.
struct Glutton : QObject {
    bool event(QEvent* /*event*/) override { throw std::bad_alloc(); }
};

void editAndStay(MainWindow& window, const QString& state)
{
    window.files().autosave().setDelay(10 * patience);
    EditSession drag(window.document(), "Drag");
    drag.update([](Scene& scene) { scene.lights[0].intensity = 7; });
    if (state != u"dragging")
        drag.commit();
    if (state == u"undone")
        window.document().undo();
    if (state == u"out of memory") {
        Glutton glutton;
        QEvent event(QEvent::User);
        QCoreApplication::sendEvent(&glutton, &event);
    }
    std::puts("edited");
    std::fflush(stdout);
    if (state == u"exiting")
        std::exit(EXIT_FAILURE);
    else if (state == u"busy")
        QThread::msleep(patience);
    else if (state == u"asking")
        QDialog(&window).exec();
    else
        QEventLoop().exec();
}

void editOnceOpen()
{
    QTimer::singleShot(10, [] {
        for (QWidget* widget : QApplication::topLevelWidgets())
            if (auto* window = qobject_cast<MainWindow*>(widget); window && !window->document().filePath().isEmpty())
                return editAndStay(*window, qEnvironmentVariable("EDITOR_STATE"));
        editOnceOpen();
    });
}

} // namespace

class TerminationTest : public QObject {
    Q_OBJECT

private slots:
    void theLastEditIsKept_data()
    {
        QTest::addColumn<QString>("state");
        QTest::addColumn<int>("signal");
        QTest::newRow("SIGTERM in a drag") << "dragging" << SIGTERM;
        QTest::newRow("SIGHUP in a dialog") << "asking" << SIGHUP;
        QTest::newRow("SIGINT while busy") << "busy" << SIGINT;
        QTest::newRow("SIGTERM after undo") << "undone" << SIGTERM;
        QTest::newRow("SIGTERM after a lack of memory") << "out of memory" << SIGTERM;
        QTest::newRow("exit in a library") << "exiting" << 0;
        QTest::newRow("lost display") << "dragging" << 0;
    }

    void theLastEditIsKept()
    {
        QFETCH(QString, state);
        QFETCH(int, signal);
        const ScratchFolder folder;
        const QString path = folder.writeDocument(R"("lights": [{"type": "point"}])");
        qputenv("XDG_CONFIG_HOME", QFile::encodeName(folder.path()));
        qputenv("XDG_DATA_HOME", QFile::encodeName(folder.path()));
        qputenv("EDITOR_STATE", state.toUtf8());
        qputenv("QT_QPA_PLATFORM", "xcb");

        QProcess display;
        display.start("Xvfb", {"-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp"});
        const auto stopDisplay = qScopeGuard([&] {
            display.terminate();
            display.waitForFinished();
        });
        while (!display.canReadLine())
            QVERIFY(display.waitForReadyRead(patience));
        qputenv("DISPLAY", ':' + display.readLine().trimmed());

        QProcess editor;
        editor.start(QCoreApplication::applicationFilePath(), {editorFlag, path});
        QVERIFY2(editor.waitForReadyRead(patience), editor.readAllStandardError());
        if (signal != 0)
            QCOMPARE(kill(pid_t(editor.processId()), signal), 0);
        else if (state != u"exiting")
            display.terminate();
        QVERIFY(editor.waitForFinished(patience / 2));
        if (signal != 0)
            QCOMPARE(editor.exitCode(), signal);

        const auto found = RecoverySlot::abandoned();
        QCOMPARE(found.size(), state == u"undone" ? 0 : 1);
        for (const auto& slot : found) {
            QCOMPARE(loadScene(slot->workPath()).scene.lights.at(0).intensity, 7);
            QCOMPARE(slot->origin().path, path);
        }
    }
};

int main(int argc, char** argv)
{
    if (argc == 3 && qstrcmp(argv[1], editorFlag) == 0) {
        for (const int number : {SIGHUP, SIGINT}) // The shell that runs the tests may ignore these.
            std::signal(number, SIG_DFL);
        qAddPreRoutine(
            [] { QMetaObject::invokeMethod(QCoreApplication::instance(), &editOnceOpen, Qt::QueuedConnection); });
        return runEditor(argc, argv, QFile::decodeName(argv[2]));
    }
    const QCoreApplication application(argc, argv);
    TerminationTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "termination_test.moc"
