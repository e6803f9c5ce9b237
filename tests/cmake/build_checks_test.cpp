#include "tests/scratch_folder.h"

#include <QProcess>

using namespace chiaro;

namespace {

struct ScriptResult {
    bool passed = false;
    QString output;
};

/// Runs one of the scripts in resources/cmake. `ci` is the value of the environment variable CI.
ScriptResult runScript(const QString& name, const QStringList& definitions, const QString& ci = {})
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("CI", ci);
    QProcess cmake;
    cmake.setProcessEnvironment(environment);
    cmake.setProcessChannelMode(QProcess::MergedChannels);
    cmake.start(CHIARO_CMAKE, definitions + QStringList{"-P", CHIARO_SOURCE_DIR "/resources/cmake/" + name});
    const bool passed = cmake.waitForFinished() && cmake.exitCode() == 0;
    return {passed, QString::fromUtf8(cmake.readAll()).simplified()};
}

} // namespace

class BuildChecksTest : public QObject {
    Q_OBJECT

private slots:
    void aFolderMayIncludeOnlyWhatItUses_data()
    {
        QTest::addColumn<QString>("refusedFolder");
        QTest::newRow("\"model/scene/light.h\"") << "";
        QTest::newRow("\"model/io/gltf/gltf_export.h\"") << "";
        QTest::newRow("<glm/vec3.hpp>") << "";
        QTest::newRow("\"model/rays/ray.h\"") << "model/rays";
        QTest::newRow("<viewport/gl/program.h>") << "viewport/gl";
        QTest::newRow("\"app/ui/editor.h\" // See model/scene/light.h") << "app/ui";
        QTest::newRow("\"model/io/parent.h\"") << "model/io";
        QTest::newRow("\"model/scene/below/child.h\"") << "model/scene/below";
    }

    void aFolderMayIncludeOnlyWhatItUses()
    {
        QFETCH(QString, refusedFolder);
        const ScratchFolder folder;
        const QByteArray allowed = "#include \"model/scene/scene.h\"\n";
        const QStringList sources{folder.write("a.h", allowed),
                                  folder.write("b.cpp", allowed + "#include " + QTest::currentDataTag() + '\n')};
        const ScriptResult result = runScript(
            "check_includes.cmake", {"-DSOURCES=" + sources.join(';'), "-DALLOWED=model/scene;model/io/gltf"});
        QVERIFY2(result.passed == refusedFolder.isEmpty(), qPrintable(result.output));
        if (!result.passed) {
            VERIFY_CONTAINS(result.output, sources[1]);
            VERIFY_CONTAINS(result.output, "does not use " + refusedFolder + '.');
        }
    }

    void skipsAreListedAndFailInCi()
    {
        const ScratchFolder folder;
        const auto report = [&](const QString& ci, const QString& shared) {
            return runScript("report_skips.cmake",
                             {"-DLOGS=" + folder.path(), "-DSTRICT=ON", "-DSHARED=" + folder.path(shared)}, ci);
        };
        folder.write("shared/README.md", "");
        folder.write("a.txt", "PASS   : A::skipsNothing()\nTotals: 1 passed, 0 failed, 0 skipped\n");
        QVERIFY(report("true", "shared").passed);
        QCOMPARE(report("true", "shared").output, "");

        folder.write("b.txt", "PASS   : B::first()\nSKIP   : B::second(row) It needs a file\n");
        for (const ScriptResult& result : {report("", "shared"), report("true", "absent")}) {
            QVERIFY(result.passed);
            QCOMPARE(result.output, "Some tests were skipped: SKIP : B::second(row) It needs a file");
        }
        const ScriptResult inCi = report("true", "shared");
        QVERIFY(!inCi.passed);
        VERIFY_CONTAINS(inCi.output, "B::second(row)");
        QVERIFY(!inCi.output.contains("Some tests were skipped")); // CTest would call it a skip.
    }
};

QTEST_GUILESS_MAIN(BuildChecksTest)
#include "build_checks_test.moc"
