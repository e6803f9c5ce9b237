#include "app/ui/editor.h"
#include "app/ui/files/autosave.h"
#include "app/ui/main_window.h"
#include "tests/scratch_folder.h"

#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QRandomGenerator>
#include <QThread>

#include <csignal>
#include <cstdio>
#include <sys/resource.h>

using namespace chiaro;

// Starts this program again as the editor, which edits and saves without end, and kills it.
// CHIARO_KILL_ROUNDS and CHIARO_SEED give the number of rounds and the seed of the first.
namespace {

constexpr int lightCount = 100;
constexpr auto victimFlag = "--victim";

enum class Moment { Editing, Saving, WithinASave, WithinAnAutosave };

/// Edit number n sets every light to n, so a mixture of two versions shows. -1 for that.
int editNumber(const Scene& scene)
{
    const auto agrees = [&](const Light& light) { return light.intensity == scene.lights[0].intensity; };
    return scene.lights.size() == lightCount && std::ranges::all_of(scene.lights, agrees)
               ? int(scene.lights[0].intensity)
               : -1;
}

void say(const char* word, int number)
{
    std::printf("%s %d\n", word, number);
    std::fflush(stdout);
}

/// The system signals a write that goes past this many bytes of any file.
void dieWhileWritingByte(rlim_t byte)
{
    std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
    const rlimit limit{byte, byte};
    setrlimit(RLIMIT_FSIZE, &limit);
}

void editOnce(MainWindow& window)
{
    static const auto moment = Moment(qEnvironmentVariableIntValue("VICTIM_MOMENT"));
    static const int fatalByte = qEnvironmentVariableIntValue("VICTIM_BYTE");
    static bool hasAutosaved = false;
    Document& document = window.document();
    const int number = editNumber(document.scene()) + 1;
    if (number == 1) {
        window.files().autosave().setDelay(moment == Moment::WithinASave ? 60'000 : 5);
        QObject::connect(&window.files().autosave(), &Autosave::errorChanged, [&document](const QString& cause) {
            if (cause.isEmpty() && document.isModified() && !std::exchange(hasAutosaved, true))
                say("autosaved", 0);
        });
    }
    say("editing", number);
    document.edit("Edit", [number](Scene& scene) {
        for (Light& light : scene.lights)
            light.intensity = float(number);
    });
    if ((moment == Moment::WithinASave && number == 3) || (moment == Moment::WithinAnAutosave && hasAutosaved))
        dieWhileWritingByte(fatalByte);
    if (moment == Moment::Saving || moment == Moment::WithinASave) {
        say("saving", number);
        window.findChild<QAction*>("file.save")->trigger();
        say("saved", number);
    }
}

/// Runs as the editor makes its QApplication.
void startEditing()
{
    auto* timer = new QTimer(QCoreApplication::instance());
    timer->callOnTimeout([] {
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            auto* window = qobject_cast<MainWindow*>(widget);
            if (window && editNumber(window->document().scene()) >= 0)
                editOnce(*window);
        }
    });
    QMetaObject::invokeMethod(
        timer, [timer] { timer->start(10); }, Qt::QueuedConnection);
}

} // namespace

class KillTest : public QObject {
    Q_OBJECT

    QByteArray m_log;

    /// The number after the victim's last use of `word`; 0 if it never said it.
    int last(const QByteArray& word) const
    {
        const qsizetype at = m_log.lastIndexOf(word + ' ');
        return at < 0 ? 0 : m_log.mid(at + word.size()).split('\n').first().toInt();
    }

    bool waitFor(QProcess& victim, const QByteArray& words)
    {
        while (!m_log.contains(words)) {
            if (!victim.waitForReadyRead(120'000))
                return false;
            m_log += victim.readAll();
        }
        return true;
    }

private slots:
    void leavesTheOldOrTheNewDocumentWhole_data()
    {
        QTest::addColumn<int>("seed");
        const int first = qEnvironmentVariableIntValue("CHIARO_SEED");
        const int rounds = qEnvironmentVariable("CHIARO_KILL_ROUNDS", "4").toInt();
        for (int seed = first; seed < first + rounds; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void leavesTheOldOrTheNewDocumentWhole()
    {
        QFETCH(int, seed);
        QRandomGenerator random(seed);
        const auto moment = Moment(seed % 4);
        const ScratchFolder folder;
        const QString path = folder.path("project/room.chiaro");
        Scene scene;
        scene.lights.resize(lightCount, {.name = {}, .enabled = false, .intensity = 0, .range = {}});
        QVERIFY(QDir().mkpath(folder.path("project")));
        saveDocument(scene, path);
        qputenv("XDG_CONFIG_HOME", QFile::encodeName(folder.path()));
        qputenv("XDG_DATA_HOME", QFile::encodeName(folder.path()));
        qputenv("VICTIM_MOMENT", QByteArray::number(int(moment)));
        qputenv("VICTIM_BYTE", QByteArray::number(random.bounded(QFileInfo(path).size())));

        m_log.clear();
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(), {victimFlag, path});
        if (moment == Moment::Editing) {
            QVERIFY(waitFor(victim, "autosaved"));
            QVERIFY(RecoverySlot::abandoned().empty()); // It is alive.
            QThread::msleep(random.bounded(150));
            victim.kill();
        } else if (moment == Moment::Saving) {
            QVERIFY(waitFor(victim, "saving 2\n"));
            QElapsedTimer oneSave;
            oneSave.start();
            QVERIFY(waitFor(victim, "saved 2\n"));
            const double microseconds = double(oneSave.nsecsElapsed()) / 1000;
            QVERIFY(waitFor(victim, "saving 3\n"));
            QThread::usleep(std::lround(random.bounded(microseconds)));
            victim.kill();
        }
        QVERIFY(victim.waitForFinished(120'000));
        QCOMPARE(victim.exitStatus(), QProcess::CrashExit);
        QCOMPARE(victim.exitCode(), SIGKILL);
        m_log += victim.readAll();

        int inFile = -1;
        QCOMPARE(errorFrom([&] { inFile = editNumber(loadScene(path).scene); }), "");
        QVERIFY2(inFile == last("saved") || inFile == last("saving"), m_log);
        if (moment == Moment::WithinASave)
            QCOMPARE(inFile, 2);
        const auto found = RecoverySlot::abandoned();
        if (moment == Moment::Editing || moment == Moment::WithinAnAutosave)
            QCOMPARE(found.size(), 1);
        for (const auto& slot : found) {
            int inSlot = -1;
            QCOMPARE(errorFrom([&] { inSlot = editNumber(loadScene(slot->workPath()).scene); }), "");
            QVERIFY2(inSlot >= 1 && inSlot <= last("editing"), m_log);
            QCOMPARE(slot->origin().path, path);
        }
    }
};

int main(int argc, char** argv)
{
    if (argc == 3 && qstrcmp(argv[1], victimFlag) == 0) {
        qAddPreRoutine(startEditing);
        return runEditor(argc, argv, QFile::decodeName(argv[2]));
    }
    const QCoreApplication application(argc, argv);
    KillTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "kill_test.moc"
