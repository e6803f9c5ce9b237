#include "tests/gltf/gltf_sample.h"

#include <QStringEncoder>

#include <random>

using namespace chiaro;

class GltfFileTest : public QObject {
    Q_OBJECT

private slots:
    void findsItsBuffer()
    {
        const ScratchFolder folder;
        GltfSample sample;
        // The file is longer than the buffer, and the second buffer is absent but unused.
        const QString buffer = folder.write("Data/a+b é.bin", sample.buffer() + "more");
        sample.setJson("buffers", R"([{}, {"uri": "animation.bin", "byteLength": 4}])");
        for (const char* uri : {"Data/a+b%20%C3%A9.bin", "data\\A+B é.BIN"}) {
            const QString path = folder.write("a.gltf", sample.set("buffers/0/uri", uri).text());
            QCOMPARE(readModelFile({path}, ignoreProgress).model->files, QStringList({path, buffer}));
        }
        const QString path = folder.write("a.gltf", sample.set("buffers/0/uri", "gone.bin").text());
        VERIFY_CONTAINS(errorFrom([&] { readModelFile({path}, ignoreProgress); }), "gone.bin was not found");
        QCOMPARE(readModelFile({.path = path, .relinks = {{"gone.bin", buffer}}}, ignoreProgress).model->parts.size(),
                 1);
    }

    void readsEveryFormOfDataUri()
    {
        GltfSample sample;
        for (const QByteArray& uri :
             {QByteArray("data:;base64," + sample.buffer().toBase64().toPercentEncoding()),
              QByteArray("data:application/gltf-buffer," + sample.buffer().toPercentEncoding())})
            COMPARE_NEAR(boundsOf(*sample.set("buffers/0/uri", QString(uri)).read().model).max, 1, 1, 0);
    }

    void readsTextAsOtherToolsSaveIt()
    {
        const QString text = GltfSample().set("nodes/0/name", "Küche").text();
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
        for (const QByteArray& bytes : {QByteArray("\xEF\xBB\xBF" + text.toUtf8()), text.toLatin1(), wide})
            QCOMPARE(partNamesOf(*readModelFile({ScratchFolder().write("a.gltf", bytes)}, ignoreProgress).model),
                     QStringList{"Küche"});
    }

    void aBrokenLightCostsOnlyAWarning()
    {
        GltfSample sample;
        sample.setJson("extensions/KHR_lights_punctual/lights", R"([{"type": "spot"}])");
        sample.setJson("cameras", R"([{"type": "perspective", "perspective": {"yfov": 1, "znear": 1}}])");
        sample.set("nodes/0/extensions/KHR_lights_punctual/light", 0).set("nodes/1/camera", 0);
        const ImportedModel imported = sample.set("scenes/0/nodes/1", 1).read();
        QVERIFY(imported.model->parts.size() == 1 && imported.cameras.size() == 1 && imported.lights.empty());
        QCOMPARE(imported.warnings.size(), 1);
    }

    void namesWhatIsWrong_data()
    {
        QTest::addColumn<QString>("message");
        const auto row = [](const char* edit, const char* message) { QTest::newRow(edit) << message; };
        row(R"(extensionsRequired=["KHR_texture_basisu"])", "cannot be read: KHR_texture_basisu");
        row(R"(asset/version="3.0")", "version 3.0");
        row("asset={}", "not a glTF file");
        row("scene=4", "scenes[4]");
        row("scenes/0/nodes=[-2]", "nodes[-2]");
        row("scenes/0/nodes=[]", "no geometry");
        row("nodes/0/children=[0]", "its own ancestor");
        row("nodes/0/mesh=1", "meshes[1]");
        row("nodes/0/skin=0", "skins[0]");
        row("nodes/0/scale=[1, 1]", "wrong number");
        row("nodes/0/scale=[1e300, 1, 1]", "nodes[0]");
        row("meshes/0/primitives/0/material=1", "materials[1]");
        row("meshes/0/primitives/0/mode=7", "mode");
        row("meshes/0/primitives/0/indices=0", "not unsigned integers");
        row("meshes/0/primitives/0/attributes=3", "attributes");
        row("meshes/0/primitives/0/attributes/NORMAL=9", "accessors[9]");
        row(R"(meshes/0/primitives/0/extensions/KHR_draco_mesh_compression={"bufferView": 0})", "Draco");
        row("materials/0/normalTexture/index=0", "textures[0]");
        row("accessors/0/count=4", "past the end");
        row("accessors/0/count=9000000000000000000", "triangles");
        row("accessors/0/byteOffset=9000000000000000000", "past the end");
        row("accessors/0/bufferView=1", "buffer view");
        row("accessors/0/componentType=5124", "component type");
        row(R"(accessors/0/type="VEC2")", "wrong type");
        row(R"(accessors/0={"type": "VEC3", "componentType": 5126, "count": 500000000})", "no data");
        row(R"(accessors/0/sparse={"count": -1, "indices": {"bufferView": 0, "componentType": 5121},
               "values": {"bufferView": 0}})",
            "past the end");
        row(R"(accessors/0/sparse={"count": 1, "indices": {"bufferView": 0, "byteOffset": 15, "componentType": 5121},
               "values": {"bufferView": 0}})",
            "vertex 63 of only 3");
        row("bufferViews/0/byteStride=16", "past the end");
        row("bufferViews/0/byteLength=40", "cut off");
        row("bufferViews/0/buffer=2", "buffers[2]");
    }

    void namesWhatIsWrong()
    {
        QFETCH(QString, message);
        const QString edit = QTest::currentDataTag();
        GltfSample sample;
        sample.setJson(edit.section('=', 0, 0), edit.section('=', 1).toUtf8());
        VERIFY_CONTAINS(errorFrom([&] { sample.read(); }), message);
    }

    void refusesNodesThatMultiply()
    {
        GltfSample sample;
        for (int i = 0; i < 60; ++i)
            sample.append("nodes", QJsonObject{{"children", QJsonArray{i, i}}});
        QCOMPARE(sample.setJson("scenes/0/nodes", "[3]").read().model->parts.size(), 8);
        VERIFY_CONTAINS(errorFrom([&] { sample.setJson("scenes/0/nodes", "[60]").read(); }), "several parents");
    }

    /// The sanitizers make this find any read out of bounds.
    void survivesRandomDamage()
    {
        const ScratchFolder folder;
        std::mt19937 random(11);
        for (const char* name :
             {"pack_meshopt.glb", "pack_default.glb", "gpu_instancing.gltf", "supplied_tangents.gltf"}) {
            const QByteArray sound = contentsOf(casePath(name));
            int refused = 0;
            for (int round = 0; round < 100; ++round) {
                // Digits become other digits, so that the JSON stays valid while its sizes and indices go wrong.
                QByteArray bytes = sound;
                for (int i = 0; i < 30; ++i)
                    if (char& byte = bytes[qsizetype(random() % bytes.size())]; byte >= '0' && byte <= '9')
                        byte = char('1' + random() % 9);
                refused += errorFrom([&] {
                               const auto model = readModelFile({folder.write(name, bytes)}, ignoreProgress).model;
                               for (const Mesh& mesh : model->meshes)
                                   QVERIFY(std::ranges::max(mesh.indices) < mesh.vertices.size());
                           }).isEmpty()
                               ? 0
                               : 1;
            }
            QVERIFY2(refused > 0 && refused < 100, name);
        }
    }

    void aCutOffBinaryFileSaysSo()
    {
        const QByteArray whole = contentsOf(casePath("draco_uint32_small.glb"));
        for (const qsizetype size : {qsizetype(6), qsizetype(14), qsizetype(200), whole.size() - 1})
            VERIFY_CONTAINS(
                errorFrom([&] { readModelFile({ScratchFolder().write("a.glb", whole.first(size))}, ignoreProgress); }),
                "cut off");
    }

    void cancelsAtAnyStage()
    {
        const ImportRequest request{casePath("pack_meshopt.glb")};
        std::vector<float> heard;
        readModelFile(request, [&](float fraction) { heard.push_back(fraction); });
        QVERIFY(std::ranges::is_sorted(heard) && heard.front() == 0 && heard.back() == 1);
        for (const float stage : heard)
            QVERIFY_THROWS_EXCEPTION(Cancelled, readModelFile(request, [stage](float fraction) {
                                         if (fraction >= stage)
                                             throw Cancelled();
                                     }));
    }
};

QTEST_GUILESS_MAIN(GltfFileTest)
#include "gltf_file_test.moc"
