#include "tests/scratch_folder.h"

#include <QProcess>

#include <sys/resource.h>

using namespace chiaro;

namespace {

QByteArray repeatedItem(const QByteArray& item, int count)
{
    return '[' + (item + ',').repeated(count).chopped(1) + ']';
}

QByteArray gltfWith(const QByteArray& members)
{
    return R"({"asset": {"version": "2.0"}, "scene": 0, )" + members + '}';
}

/// 100,000 triangles, 2,001 times.
QByteArray forestGltf()
{
    constexpr int trees = 2001;
    QByteArrayList roots;
    for (int i = 0; i < trees; ++i)
        roots << QByteArray::number(i);
    return gltfWith(R"("scenes": [{"nodes": [)" + roots.join(',') + R"(]}], "nodes": )" +
                    repeatedItem(R"({"mesh": 0})", trees) + R"(,
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 300000, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 3600000}], "buffers": [{"uri": "zeros.bin", "byteLength": 3600000}])");
}

/// Assimp follows it by recursion, until the stack ends.
QByteArray chainGltf()
{
    QByteArrayList nodes;
    for (int i = 1; i <= 100'000; ++i)
        nodes << R"({"children": [)" + QByteArray::number(i) + "]}";
    return gltfWith(R"("scenes": [{"nodes": [0]}], "nodes": [)" + nodes.join(',') + ",{}]");
}

/// Each node holds the next one twice, 40 deep.
QByteArray doublingCollada()
{
    QString nodes;
    for (int i = 0; i < 40; ++i)
        nodes += QString(R"(<node id="n%1"><instance_node url="#n%2"/><instance_node url="#n%2"/></node>)")
                     .arg(i)
                     .arg(i + 1);
    return R"(<?xml version="1.0"?><COLLADA version="1.4.1"><library_nodes>)" + nodes.toUtf8() +
           R"(<node id="n40"/></library_nodes><library_visual_scenes><visual_scene id="s"><node>
        <instance_node url="#n0"/></node></visual_scene></library_visual_scenes>
        <scene><instance_visual_scene url="#s"/></scene></COLLADA>)";
}

} // namespace

/// The real program meets input that is too much, with 400 MB of memory and 20 s of processor time.
class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_folder.writeDocument(R"("lights": )" + repeatedItem(R"({"type": "point"})", 250'001), "lights.chiaro");
        m_folder.writeDocument(R"("x": )" + QByteArray(1'000'000, '['), "deep.chiaro");
        m_folder.writeDocument(R"("objects": [])", "empty.chiaro");
        QVERIFY(QFile::resize(m_folder.write("huge.chiaro", "{"), 1'000'000'001));
        QVERIFY(QFile::resize(m_folder.write("huge.obj", "v"), 3'000'000'000));
        m_folder.write("zeros.bin", QByteArray(3'600'000, 0));
        m_folder.write("forest.gltf", forestGltf());
        m_folder.write("chain.gltf", chainGltf());
        m_folder.write("doubling.dae", doublingCollada());
        m_folder.write("vast.ppm", "P6 20000 20000 255\n");
        m_folder.write("quad.mtl", "newmtl m\nmap_Kd vast.ppm\n");
        m_folder.write("quad.obj", "mtllib quad.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    }

    void refusesByName_data()
    {
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("message");
        QTest::newRow("info lights.chiaro") << 1 << "lights.chiaro: lights: a scene can hold 250000, not 250001";
        QTest::newRow("info deep.chiaro") << 1 << "too deeply nested";
        QTest::newRow("info huge.chiaro") << 1 << "huge.chiaro: a document can have 1000000000 bytes";
        QTest::newRow("info huge.obj") << 1 << "huge.obj: there is not enough memory";
        QTest::newRow("info forest.gltf") << 1 << "200000000 triangles, counting each instance, not 200100000";
        QTest::newRow("info chain.gltf") << 1 << "chain.gltf: ";
        QTest::newRow("info doubling.dae") << 1 << "doubling.dae: there is not enough memory";
        QTest::newRow("info quad.obj") << 0 << "vast.ppm cannot be read: a texture can have 16384 pixels a side";
        QTest::newRow("render empty.chiaro -o out.png --size 16385x1") << 2 << "16384";
        QTest::newRow("render empty.chiaro -o out.exr --size 16384x16384") << 1 << "not enough memory";
    }

    void refusesByName()
    {
        QFETCH(QString, message);
        const QStringList before = m_folder.files();
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setEnvironment(QProcess::systemEnvironment() << "LP_NUM_THREADS=1"); // Each thread's stack counts.
        process.setChildProcessModifier([] {
            const rlimit memory{400 << 20, 400 << 20};
            const rlimit seconds{20, 20};
            setrlimit(RLIMIT_DATA, &memory);
            setrlimit(RLIMIT_CPU, &seconds);
        });
        process.start(CHIARO_PROGRAM, QProcess::splitCommand(QString(QTest::currentDataTag())));
        QVERIFY(process.waitForFinished(-1));
        const QString output = process.readAll();
        VERIFY_CONTAINS(output, message);
        QCOMPARE(process.exitStatus(), QProcess::NormalExit);
        QTEST(process.exitCode(), "exitCode");
        QCOMPARE(m_folder.files(), before);
    }

private:
    ScratchFolder m_folder;
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"
