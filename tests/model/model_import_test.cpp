#include "tests/model/import_checks.h"

#include <QRegularExpression>
#include <QStringEncoder>

using namespace chiaro;

namespace {

const QByteArray plyVertices = "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\n"
                               "property float z\nelement face 1\nproperty list uchar int vertex_index\nend_header\n"
                               "0 0 0\n1 0 0\n0 1 0\n";

} // namespace

class ModelImportTest : public QObject {
    Q_OBJECT

private slots:
    void mirroredNodeSharesItsMesh();
    void findsTextures_data();
    void findsTextures();
    void readsEmbeddedTextures();
    void appliesTextureTransforms();
    void namesWhatIsMissing();
    void keepsPhongValuesAndTextureOrientation();
    void tellsNormalMapsFromHeightMaps();
    void readsObjWithByteOrderMark();
    void readsTextAsOtherToolsSaveIt();
    void refusesBrokenModels_data();
    void refusesBrokenModels();
    void cancelsAtAnyStage();
};

void ModelImportTest::mirroredNodeSharesItsMesh()
{
    const Scene scene = openCase("mirrored.gltf");
    const Model& model = modelOf(scene.objects.at(0));
    QCOMPARE(model.meshes.size(), 1);
    QCOMPARE(model.parts.size(), 2);
    QCOMPARE(model.parts[0].transform * glm::vec4(1, 0, 1, 1), glm::vec4(3, 0, 1, 1));
    QCOMPARE(model.parts[1].transform * glm::vec4(1, 0, 1, 1), glm::vec4(-3, 0, 1, 1));
}

void ModelImportTest::findsTextures_data()
{
    QTest::addColumn<bool>("isObj");
    QTest::newRow("escaped_uri.gltf") << false;
    QTest::newRow("backslash.obj") << true;
    QTest::newRow("other_drive.obj") << true;
}

void ModelImportTest::findsTextures()
{
    QFETCH(bool, isObj);
    const auto [scene, warnings] = loadScene(casePath(QTest::currentDataTag()));
    QCOMPARE(warnings, QStringList());
    const ModelMaterial& material = firstMaterial(scene);
    QCOMPARE(material.map(MapKind::Color).image,
             QImage(casePath("tex/red wood.png")).convertToFormat(QImage::Format_RGBA8888));
    QCOMPARE(material.phong.diffuse, glm::vec3(1));
    QCOMPARE(material.phong.ambient, glm::vec3(1));
    COMPARE_NEAR(material.phong.specular, isObj ? 0 : 0.01);
}

void ModelImportTest::readsEmbeddedTextures()
{
    const ScratchFolder folder;
    const QByteArray uri = "data:image/png;base64," + contentsOf(casePath("tex/red wood.png")).toBase64();
    const QByteArray text = contentsOf(casePath("escaped_uri.gltf")).replace("tex/red%20wood.png", uri);
    const Scene scene = loadScene(folder.write("embedded.gltf", text)).scene;
    QCOMPARE(firstMaterial(scene).map(MapKind::Color).image.pixel(0, 0),
             QImage(casePath("tex/red wood.png")).pixel(0, 0));
}

void ModelImportTest::appliesTextureTransforms()
{
    const ScratchFolder folder;
    const QByteArray transform = R"("baseColorTexture": {"extensions": {"KHR_texture_transform":
        {"offset": [0.1, 0.2], "rotation": 0.6435011, "scale": [2, 3]}}, )";
    folder.write("tex/red wood.png", contentsOf(casePath("tex/red wood.png")));
    QString text = contentsOf(casePath("escaped_uri.gltf"));
    text.replace(QRegularExpression(R"("baseColorTexture":\s*\{)"), transform);
    text.replace(0, 1, R"({"extensionsUsed": ["KHR_texture_transform"],)");
    const Scene moved = loadScene(folder.write("moved.gltf", text.toUtf8())).scene;
    const glm::mat3x2& matrix = firstMaterial(moved).map(MapKind::Color).transform;
    COMPARE_NEAR(glm::vec3(matrix[0], 0), 2 * 0.8, 2 * -0.6, 0);
    COMPARE_NEAR(glm::vec3(matrix[1], 0), 3 * 0.6, 3 * 0.8, 0);
    COMPARE_NEAR(glm::vec3(matrix[2], 0), 0.1, 0.2, 0);
}

void ModelImportTest::namesWhatIsMissing()
{
    const auto [scene, warnings] = loadScene(casePath("missing_texture.obj"));
    QVERIFY(firstMaterial(scene).map(MapKind::Color).image.isNull());
    QCOMPARE(warnings.size(), 1);
    VERIFY_CONTAINS(warnings[0], "tex/gone.png");

    const ScratchFolder folder;
    VERIFY_CONTAINS(loadScene(folder.write("a.obj", "mtllib lost.mtl\n" + quadObj)).warnings.join('\n'), "lost.mtl");
    VERIFY_CONTAINS(loadScene(folder.write("a.obj", quadObj + "l 1 3\n")).warnings.join('\n'), "lines");
    folder.write("junk.png", "not a picture");
    VERIFY_CONTAINS(openQuadWith(folder, "map_Kd junk.png").warnings.join('\n'), "junk.png");
}

void ModelImportTest::keepsPhongValuesAndTextureOrientation()
{
    const ScratchFolder folder;
    const Scene scene = openQuadWith(folder, "Ka 0.1 0.2 0.3\nKd 0.4 0.5 0.6\nKs 0.7 0.8 0.9\nNs 50\nKe 1 2 3").scene;
    const ModelMaterial& material = firstMaterial(scene);
    COMPARE_NEAR(material.phong.ambient, 0.1, 0.2, 0.3);
    COMPARE_NEAR(material.phong.diffuse, 0.4, 0.5, 0.6);
    COMPARE_NEAR(material.phong.specular, 0.7, 0.8, 0.9);
    COMPARE_NEAR(material.emissive, 1, 2, 3);
    QCOMPARE(material.phong.shininess, 50);
    for (const Vertex& vertex : modelOf(scene.objects[0]).meshes[0].vertices)
        QCOMPARE(vertex.uv[0], glm::vec2(vertex.position.x, 1 - vertex.position.y));
}

void ModelImportTest::tellsNormalMapsFromHeightMaps()
{
    const ScratchFolder folder;
    for (const QRgb color : {qRgb(128, 128, 255), qRgb(200, 200, 200)}) {
        QImage bumps(2, 2, QImage::Format_RGB32);
        bumps.fill(color);
        QVERIFY(bumps.save(folder.path("bumps.png")));
        QCOMPARE(firstMaterial(openQuadWith(folder, "map_Bump bumps.png").scene).map(MapKind::Normal).image.isNull(),
                 qIsGray(color));
    }
}

void ModelImportTest::readsObjWithByteOrderMark()
{
    const ScratchFolder folder;
    const QByteArray mark = "\xEF\xBB\xBF";
    folder.write("Stoffe/Grün.mtl", mark + "newmtl m\r\nKd 0 1 0\r\n");
    const Scene scene =
        loadScene(folder.write("ü.obj", mark + "mtllib stoffe\\GRÜN.MTL\r\nusemtl m\r\n" + quadObj)).scene;
    QCOMPARE(firstMaterial(scene).phong.diffuse, glm::vec3(0, 1, 0));
}

void ModelImportTest::readsTextAsOtherToolsSaveIt()
{
    const ScratchFolder folder;
    folder.write("灯/tür.png", contentsOf(casePath("tex/red wood.png")));
    folder.write("灯/grün.mtl", "newmtl m\nmap_Kd t\xFCr.png\n");
    const QString obj = "mtllib grün.mtl\no Küche\nusemtl m\nv 0 0 0\nv 1,5 0 0\nv 0 1 0\nf 1 2 3";
    const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(obj);
    for (const QByteArray& text : {obj.toLatin1(), wide}) {
        const auto [scene, warnings] = loadScene(folder.write("灯/a.obj", text));
        QCOMPARE(warnings, QStringList());
        QCOMPARE(modelOf(scene.objects.at(0)).parts.at(0).name, "Küche");
        QVERIFY(!firstMaterial(scene).map(MapKind::Color).image.isNull());
        COMPARE_NEAR(worldBounds(scene).max, 1.5, 1, 0);
    }
    QCOMPARE(triangleCount(loadScene(folder.write("unended.ply", plyVertices + "3 0 1 2")).scene), 1);
}

void ModelImportTest::refusesBrokenModels_data()
{
    QTest::addColumn<QByteArray>("contents");
    QTest::newRow("empty.obj") << QByteArray();
    QTest::newRow("prose.obj") << QByteArray("This is a letter and not a model at all.\n");
    QTest::newRow("index.obj") << quadObj + "f 1 2 99\n";
    QTest::newRow("far.obj") << quadObj + "v 1e30 0 0\nf 1/1 2/2 5/3\n";
    QTest::newRow("cut.glb") << contentsOf(casePath("blender_rig.glb")).left(900);
    QTest::newRow("index.ply") << plyVertices + "4 0 1 2 900000\n";
    QTest::newRow("cut-header.ply") << plyVertices.left(50);
    QTest::newRow("cut-body.ply") << plyVertices;
}

void ModelImportTest::refusesBrokenModels()
{
    QFETCH(QByteArray, contents);
    const ScratchFolder folder;
    const QString path = folder.write(QTest::currentDataTag(), contents);
    const QString message = errorFrom([&] { loadScene(path); });
    VERIFY_CONTAINS(message, path);
    if (QByteArrayView(QTest::currentDataTag()).startsWith("cut"))
        VERIFY_CONTAINS(message, "is cut off");
}

void ModelImportTest::cancelsAtAnyStage()
{
    const ScratchFolder folder;
    const QString path =
        folder.writeDocument(R"("objects": [{"source": ")" + casePath("backslash.obj").toUtf8() + "\"}]");
    std::vector<float> heard;
    loadScene(path, [&](float fraction) { heard.push_back(fraction); });
    QVERIFY(std::ranges::is_sorted(heard));
    QCOMPARE(heard.back(), 1.0f);
    for (const float viewState : heard) {
        const Progress cancel = [viewState](float fraction) {
            if (fraction >= viewState)
                throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, loadScene(path, cancel));
    }
}

QTEST_GUILESS_MAIN(ModelImportTest)
#include "model_import_test.moc"
