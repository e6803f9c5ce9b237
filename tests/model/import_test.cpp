#include "model/io/scene_file.h"
#include "model/scene/property.h"
#include "tests/scratch_folder.h"

#include <QDirIterator>
#include <QtEndian>
#include <glm/glm.hpp>

using namespace chiaro;

#define COMPARE_NEAR(actual, ...)                                                                                      \
    QVERIFY2(glm::distance(actual, glm::vec3(__VA_ARGS__)) < 1e-3f, qPrintable(valueText(actual)))

namespace {

const QByteArray quadObj = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n";

Scene openCase(const QString& name)
{
    return loadScene(casePath(name)).scene;
}

const ModelMaterial& firstMaterial(const Scene& scene)
{
    const Model& model = modelOf(scene.objects.at(0));
    return model.materials.at(model.meshes.at(0).material);
}

Light lightNamed(const Scene& scene, const QString& name)
{
    const auto found = std::ranges::find(scene.lights, name, &Light::name);
    return found == scene.lights.end() ? Light() : *found;
}

LoadedScene openQuadWith(const ScratchFolder& folder, const QByteArray& material)
{
    folder.write("quad.mtl", "newmtl m\n" + material + '\n');
    return loadScene(folder.write("quad.obj", "mtllib quad.mtl\nusemtl m\n" + quadObj));
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void sharedLightArrivesOnceForEachNode();
    void lightsWithOneNameCanBeToldApart();
    void defaultConeIgnoresTheNodesScale();
    void fileWithOnlyLightsOpens();
    void mirroredNodeSharesItsMesh();
    void blenderRigIsTheSameInEachFormat_data();
    void blenderRigIsTheSameInEachFormat();
    void spotFrom3dsKeepsItsPoseAndCone();
    void gltfCameraKeepsItsPose();
    void findsTextures_data();
    void findsTextures();
    void readsEmbeddedTextures();
    void namesWhatIsMissing();
    void keepsPhongValuesAndTextureOrientation();
    void tellsNormalMapsFromHeightMaps();
    void readsObjWithByteOrderMark();
    void refusesBrokenModels_data();
    void refusesBrokenModels();
    void starterRigSuitsAnySize();
    void mergingKeepsNamesApartAndDropsTheStarterRig();
    void cancelsAtAnyStage();
    void opensEverySharedScene();
};

void ImportTest::sharedLightArrivesOnceForEachNode()
{
    const Scene scene = openCase("shared_light.gltf");
    QCOMPARE(scene.lights.size(), 3);
    float x = -1;
    for (const Light& light : scene.lights) {
        QCOMPARE(light.type, LightType::Point);
        QCOMPARE(light.position, glm::vec3(x++, 1, 0));
        QCOMPARE(light.intensity, 2);
        QCOMPARE(light.range, 5);
        QCOMPARE(glm::vec3(light.constant, light.linear, light.quadratic), glm::vec3(0, 0, 1));
        QCOMPARE(light.ambient, glm::vec3(0));
    }
    QCOMPARE(modelOf(scene.objects.at(0)).meshes.at(0).vertices.at(0).normal, glm::vec3(0));
}

void ImportTest::lightsWithOneNameCanBeToldApart()
{
    const Scene scene = openCase("same_names.gltf");
    QCOMPARE(lightNamed(scene, "Lamp").position.x, -1);
    QCOMPARE(lightNamed(scene, "Lamp").intensity, 1);
    QCOMPARE(lightNamed(scene, "Lamp 2").position.x, 1);
    QCOMPARE(lightNamed(scene, "Lamp 2").intensity, 2);
}

void ImportTest::defaultConeIgnoresTheNodesScale()
{
    const Light light = openCase("default_cone.gltf").lights.at(0);
    QCOMPARE(glm::vec2(light.innerAngle, light.outerAngle), glm::vec2(0, 45));
    QCOMPARE(light.edge, ConeEdge::Squared);
    QCOMPARE(light.position, glm::vec3(0, 1, 0));
    QCOMPARE(light.direction, glm::vec3(0, -1, 0));
    QCOMPARE(light.intensity, 1);
}

void ImportTest::fileWithOnlyLightsOpens()
{
    const Scene scene = openCase("lights_only.gltf");
    QVERIFY(scene.objects.empty());
    QCOMPARE(scene.lights.size(), 1);
    QCOMPARE(scene.lights[0].intensity, 0);
    QCOMPARE(scene.lights[0].color, glm::vec3(1, 0.5f, 0));
    QCOMPARE(scene.look.exposure, 0);
}

void ImportTest::mirroredNodeSharesItsMesh()
{
    const Scene scene = openCase("mirrored.gltf");
    const Model& model = modelOf(scene.objects.at(0));
    QCOMPARE(model.meshes.size(), 1);
    QCOMPARE(model.parts.size(), 2);
    QCOMPARE(model.parts[0].transform * glm::vec4(1, 0, 1, 1), glm::vec4(3, 0, 1, 1));
    QCOMPARE(model.parts[1].transform * glm::vec4(1, 0, 1, 1), glm::vec4(-3, 0, 1, 1));
}

void ImportTest::blenderRigIsTheSameInEachFormat_data()
{
    QTest::addColumn<float>("spotIntensity");
    QTest::newRow("blender_rig.glb") << 10870.3f;
    QTest::newRow("blender_rig.fbx") << 10870.3f / 683; // As is the sun: 1 in place of 683.
    QTest::newRow("blender_rig.dae") << 200.0f;
}

void ImportTest::blenderRigIsTheSameInEachFormat()
{
    QFETCH(float, spotIntensity);
    const Scene scene = openCase(QTest::currentDataTag());
    COMPARE_NEAR(worldBounds(scene).max - worldBounds(scene).min, 8, 1, 8);
    QCOMPARE(scene.lights.size(), 3);
    const Light spot = lightNamed(scene, "Spot");
    COMPARE_NEAR(spot.position, 2, 3, 0);
    COMPARE_NEAR(spot.direction, -0.6, -0.8, 0);
    COMPARE_NEAR(spot.color, 1, 0.5, 0.25);
    COMPARE_NEAR(glm::vec3(spot.innerAngle, spot.outerAngle, spot.intensity / spotIntensity), 22.5, 30, 1);
    COMPARE_NEAR(lightNamed(scene, "Bulb").position, -2, 1.5, 1);
    COMPARE_NEAR(lightNamed(scene, "Sun").direction, 0, -0.8, -0.6);

    // The middle of the spot's pool on the floor, 3.75 m from it, is neither black nor blown out.
    const float pool = std::exp2(scene.look.exposure) * spot.intensity * falloff(spot, 3.75f) * 0.8f;
    QVERIFY2(pool > 0.2f && pool < 1, qPrintable(numberText(pool)));
    COMPARE_NEAR(std::exp2(scene.look.exposure) * scene.look.background, Look().background);
}

void ImportTest::spotFrom3dsKeepsItsPoseAndCone()
{
    const auto floats = [](const std::vector<float>& values) {
        QByteArray bytes(std::ssize(values) * 4, 0);
        qToLittleEndian<float>(values.data(), std::ssize(values), bytes.data());
        return bytes;
    };
    const auto chunk = [](quint16 id, const QByteArray& body) {
        QByteArray head(6, 0);
        qToLittleEndian(id, head.data());
        qToLittleEndian(quint32(head.size() + body.size()), head.data() + 2);
        return head + body;
    };
    // Z is up. The spot's chunk holds its target, then the full angles of its hotspot and its falloff.
    const QByteArray light =
        floats({1, 2, 3}) + chunk(0x0010, floats({1, 0.5f, 0})) + chunk(0x4610, floats({1, 2, 0, 40, 60}));
    const QByteArray triangle = chunk(0x4110, QByteArray::fromHex("0300") + floats({0, 0, 0, 1, 0, 0, 0, 1, 0})) +
                                chunk(0x4120, QByteArray::fromHex("0100 0000 0100 0200 0000"));
    const auto named = [&](const QByteArray& name, const QByteArray& body) {
        return chunk(0x4000, name + '\0' + body);
    };
    const QByteArray file =
        chunk(0x4D4D, chunk(0x3D3D, named("Floor", chunk(0x4100, triangle)) + named("Spot", chunk(0x4600, light))));
    const ScratchFolder folder;
    const Light spot = lightNamed(loadScene(folder.write("spot.3ds", file)).scene, "Spot");
    COMPARE_NEAR(spot.position, 1, 3, -2);
    COMPARE_NEAR(spot.direction, 0, -1, 0);
    COMPARE_NEAR(spot.color, 1, 0.5, 0);
    COMPARE_NEAR(glm::vec3(spot.innerAngle, spot.outerAngle, spot.intensity), 20, 30, 1);
}

void ImportTest::gltfCameraKeepsItsPose()
{
    const ScratchFolder folder;
    const Scene scene =
        loadScene(folder.write("camera.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
        "scene": 0, "cameras": [{"type": "perspective", "perspective": {"yfov": 0.5235988, "aspectRatio": 2, "znear": 1}}],
        "nodes": [{"children": [1], "rotation": [0, 0.7071068, 0, 0.7071068]},
                  {"name": "Eye", "camera": 0, "translation": [0, 1, 5]}]})"))
            .scene;
    const Camera& camera = scene.cameras.at(0);
    QCOMPARE(camera.name, "Eye");
    COMPARE_NEAR(camera.position, 5, 1, 0);
    COMPARE_NEAR(glm::normalize(camera.target - camera.position), -1, 0, 0);
    QCOMPARE(camera.fov, 30.0f);
}

void ImportTest::findsTextures_data()
{
    QTest::addColumn<bool>("isObj");
    QTest::newRow("escaped_uri.gltf") << false;
    QTest::newRow("backslash.obj") << true;
    QTest::newRow("other_drive.obj") << true;
}

void ImportTest::findsTextures()
{
    QFETCH(bool, isObj);
    const auto [scene, warnings] = loadScene(casePath(QTest::currentDataTag()));
    QCOMPARE(warnings, QStringList());
    const ModelMaterial& material = firstMaterial(scene);
    QCOMPARE(material.colorMap, QImage(casePath("tex/red wood.png")).convertToFormat(QImage::Format_RGBA8888));
    QCOMPARE(material.phong.diffuse, glm::vec3(1));
    QCOMPARE(material.phong.ambient, glm::vec3(1));
    COMPARE_NEAR(material.phong.specular, isObj ? 0 : 0.01);
}

void ImportTest::readsEmbeddedTextures()
{
    const ScratchFolder folder;
    const QByteArray uri = "data:image/png;base64," + contentsOf(casePath("tex/red wood.png")).toBase64();
    const QByteArray text = contentsOf(casePath("escaped_uri.gltf")).replace("tex/red%20wood.png", uri);
    const Scene scene = loadScene(folder.write("embedded.gltf", text)).scene;
    QCOMPARE(firstMaterial(scene).colorMap.pixel(0, 0), QImage(casePath("tex/red wood.png")).pixel(0, 0));
}

void ImportTest::namesWhatIsMissing()
{
    const auto [scene, warnings] = loadScene(casePath("missing_texture.obj"));
    QVERIFY(firstMaterial(scene).colorMap.isNull());
    QCOMPARE(warnings.size(), 1);
    VERIFY_CONTAINS(warnings[0], "tex/gone.png");

    const ScratchFolder folder;
    VERIFY_CONTAINS(loadScene(folder.write("a.obj", "mtllib lost.mtl\n" + quadObj)).warnings.join('\n'), "lost.mtl");
    VERIFY_CONTAINS(loadScene(folder.write("a.obj", quadObj + "l 1 3\n")).warnings.join('\n'), "lines");
    folder.write("junk.png", "not a picture");
    VERIFY_CONTAINS(openQuadWith(folder, "map_Kd junk.png").warnings.join('\n'), "junk.png");
}

void ImportTest::keepsPhongValuesAndTextureOrientation()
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
        QCOMPARE(vertex.uv, glm::vec2(vertex.position.x, 1 - vertex.position.y));
}

void ImportTest::tellsNormalMapsFromHeightMaps()
{
    const ScratchFolder folder;
    for (const QRgb color : {qRgb(128, 128, 255), qRgb(200, 200, 200)}) {
        QImage bumps(2, 2, QImage::Format_RGB32);
        bumps.fill(color);
        QVERIFY(bumps.save(folder.path("bumps.png")));
        QCOMPARE(firstMaterial(openQuadWith(folder, "map_Bump bumps.png").scene).normalMap.isNull(), qIsGray(color));
    }
}

void ImportTest::readsObjWithByteOrderMark()
{
    const ScratchFolder folder;
    const QByteArray mark = "\xEF\xBB\xBF";
    folder.write("Stoffe/Grün.mtl", mark + "newmtl m\r\nKd 0 1 0\r\n");
    const Scene scene =
        loadScene(folder.write("ü.obj", mark + "mtllib stoffe\\GRÜN.MTL\r\nusemtl m\r\n" + quadObj)).scene;
    QCOMPARE(firstMaterial(scene).phong.diffuse, glm::vec3(0, 1, 0));
}

void ImportTest::refusesBrokenModels_data()
{
    QTest::addColumn<QByteArray>("contents");
    QTest::newRow("empty.obj") << QByteArray();
    QTest::newRow("prose.obj") << QByteArray("This is a letter and not a model at all.\n");
    QTest::newRow("index.obj") << quadObj + "f 1 2 99\n";
    QTest::newRow("far.obj") << quadObj + "v 1e30 0 0\nf 1/1 2/2 5/3\n";
    QTest::newRow("cut.glb") << contentsOf(casePath("blender_rig.glb")).left(900);
    const QByteArray ply = "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\n"
                           "property float z\nelement face 1\nproperty list uchar int vertex_index\nend_header\n"
                           "0 0 0\n1 0 0\n0 1 0\n";
    QTest::newRow("index.ply") << ply + "4 0 1 2 900000\n";
    QTest::newRow("cut-header.ply") << ply.left(50);
    QTest::newRow("cut-body.ply") << ply;
}

void ImportTest::refusesBrokenModels()
{
    QFETCH(QByteArray, contents);
    const ScratchFolder folder;
    const QString path = folder.write(QTest::currentDataTag(), contents);
    VERIFY_CONTAINS(errorFrom([&] { loadScene(path); }), path);
}

void ImportTest::starterRigSuitsAnySize()
{
    const ScratchFolder folder;
    for (const char* size : {"0.001", "1", "100000"}) {
        const QString text = QString("v 0 0 0\nv %1 0 0\nv 0 %1 0\nf 1 2 3\n").arg(size);
        const Scene scene = loadScene(folder.write("a.obj", text.toUtf8())).scene;
        float strength = 0;
        for (const Light& light : scene.lights) {
            QCOMPARE(errorFrom([&] { validate(light); }), QString());
            QVERIFY(givesAmbient(light));
            strength += light.intensity * falloff(light, glm::distance(light.position, worldBounds(scene).center()));
        }
        QVERIFY2(strength > 0.5f && strength < 1.5f, size);
    }
}

void ImportTest::mergingKeepsNamesApartAndDropsTheStarterRig()
{
    Scene scene;
    mergeImported(scene, openCase("backslash.obj"));
    QCOMPARE(scene.lights.size(), 3);
    mergeImported(scene, openCase("backslash.obj"));
    QCOMPARE(scene.lights.size(), 3);
    QCOMPARE(scene.objects.at(1).name, "backslash 2");

    const Scene bright = openCase("blender_rig.glb");
    mergeImported(scene, bright);
    mergeImported(scene, bright);
    QCOMPARE(scene.lights.size(), 9);
    QCOMPARE(lightNamed(scene, "Spot 2").intensity, lightNamed(bright, "Spot").intensity);
    QCOMPARE(scene.look.exposure, bright.look.exposure);
}

void ImportTest::cancelsAtAnyStage()
{
    const ScratchFolder folder;
    const QString path =
        folder.writeDocument(R"("objects": [{"source": ")" + casePath("backslash.obj").toUtf8() + "\"}]");
    std::vector<float> heard;
    loadScene(path, [&](float fraction) { heard.push_back(fraction); });
    QVERIFY(std::ranges::is_sorted(heard));
    QCOMPARE(heard.back(), 1.0f);
    for (const float stage : heard) {
        const Progress cancel = [stage](float fraction) {
            if (fraction >= stage)
                throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, loadScene(path, cancel));
    }
}

void ImportTest::opensEverySharedScene()
{
    QDirIterator files(CHIARO_SOURCE_DIR "/../shared/scenes", QDir::Files, QDirIterator::Subdirectories);
    if (!files.hasNext())
        QSKIP("../shared/scenes is absent");
    while (files.hasNext()) {
        const QFileInfo file = files.nextFileInfo();
        if (modelSuffixes().contains(file.suffix().toLower()))
            QCOMPARE(errorFrom([&] { loadScene(file.filePath()); }), QString());
    }
}

QTEST_GUILESS_MAIN(ImportTest)
#include "import_test.moc"
