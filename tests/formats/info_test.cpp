#include "tests/scratch_folder.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace chiaro;

namespace {

/// Runs a shell script in the folder, with the program as $0. Only a shell can pass on bytes that are not UTF-8.
QByteArray outputOf(const ScratchFolder& folder, const QString& script)
{
    QProcess shell;
    shell.setWorkingDirectory(folder.path());
    shell.setProcessChannelMode(QProcess::MergedChannels);
    shell.start("bash", {"-c", script, CHIARO_PROGRAM});
    shell.waitForFinished(-1);
    return shell.readAll();
}

} // namespace

class InfoTest : public QObject {
    Q_OBJECT

private slots:
    void opensLatin1Names();
    void escapesControlCharacters();
    void boundsAreTightForTurnedParts();
};

void InfoTest::opensLatin1Names()
{
    const ScratchFolder folder;
    folder.write("in/a.obj", "mtllib gr\xFCn.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    folder.write("in/a.mtl", "newmtl m\nKd 0 1 0\n");
    const QString output = outputOf(folder, R"(mv in/a.obj in/$'caf\xE9.obj'; mv in/a.mtl in/$'gr\xFCn.mtl'
        mv in $'K\xFCche'; "$0" info $'K\xFCche/caf\xE9.obj')");
    VERIFY_CONTAINS(output, "Triangles: 1");
    VERIFY_CONTAINS(output, "Küche/café.obj");
    QVERIFY2(!output.contains("Warning"), qPrintable(output));
}

void InfoTest::escapesControlCharacters()
{
    const ScratchFolder folder;
    folder.writeDocument(R"("lights": [{"type": "point", "name": "a\u001b[2J\n\u009b\u202eü"}])");
    VERIFY_CONTAINS(outputOf(folder, R"("$0" info scene.chiaro)"), R"(a\u001b[2J\u000a\u009b\u202eü: point)");
    VERIFY_CONTAINS(outputOf(folder, R"("$0" info --json scene.chiaro)"), R"("a\u001b[2J\n\u009b\u202eü")");
    folder.writeDocument(R"("objects": [{"source": "b\u001b[2J.obj"}])");
    const QString problem = outputOf(folder, R"("$0" render scene.chiaro -o out.png 2>&1)");
    VERIFY_CONTAINS(problem, R"(b\u001b[2J.obj)");
    QVERIFY(!problem.contains('\x1b'));
}

void InfoTest::boundsAreTightForTurnedParts()
{
    const ScratchFolder folder;
    folder.write("a.obj", "v 1 0 0\nv 0 1 0\nv -1 0 0\nv 0 -1 0\nf 1 2 3 4\n");
    folder.writeDocument(R"("objects": [{"source": "a.obj", "rotation": [0, 0, 45]}])");
    const QJsonDocument info = QJsonDocument::fromJson(outputOf(folder, R"("$0" info --json scene.chiaro)"));
    QCOMPARE(float(info["bounds"]["max"][0].toDouble()), std::sqrt(0.5f));
}

QTEST_GUILESS_MAIN(InfoTest)
#include "info_test.moc"
