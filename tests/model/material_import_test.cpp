#include "model/assets/relinking.h"
#include "tests/model/import_checks.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <numbers>

using namespace chiaro;

namespace {

void writeImage(const ScratchFolder& folder, const QString& name, const QList<QRgb>& row)
{
    QImage image(int(row.size()), 1, QImage::Format_ARGB32);
    std::ranges::copy(row, reinterpret_cast<QRgb*>(image.bits()));
    if (!image.save(folder.write(name, {})))
        qFatal("Cannot write %s", qPrintable(name));
}

/// One triangle with two sets of texture coordinates, colours and joints. `members` add to or replace the JSON's.
LoadedScene openTriangle(const ScratchFolder& folder, const QByteArray& members)
{
    const std::vector<float> numbers{0, 0, 0, 1, 0, 0, 0, 1, 0,              // positions
                                     0, 0, 1, 0, 0, 1,                       // first uvs
                                     2, 2, 3, 2, 2, 3,                       // second uvs
                                     1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 0.25f, // colours
                                     1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0,     // weights
                                     0, 0, 0};                               // joints, as bytes
    folder.write("data.bin", {reinterpret_cast<const char*>(numbers.data()), qsizetype(4 * numbers.size())});
    QJsonObject json = QJsonDocument::fromJson(R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}], "materials": [{}],
        "meshes": [{"primitives": [{"material": 0, "attributes":
            {"POSITION": 0, "TEXCOORD_0": 1, "TEXCOORD_1": 2, "COLOR_0": 3, "WEIGHTS_0": 4, "JOINTS_0": 5}}]}],
        "buffers": [{"uri": "data.bin", "byteLength": 192}], "bufferViews": [{"buffer": 0, "byteLength": 192}],
        "accessors": [{"bufferView": 0, "count": 3, "componentType": 5126, "type": "VEC3"},
            {"bufferView": 0, "count": 3, "componentType": 5126, "type": "VEC2", "byteOffset": 36},
            {"bufferView": 0, "count": 3, "componentType": 5126, "type": "VEC2", "byteOffset": 60},
            {"bufferView": 0, "count": 3, "componentType": 5126, "type": "VEC4", "byteOffset": 84},
            {"bufferView": 0, "count": 3, "componentType": 5126, "type": "VEC4", "byteOffset": 132},
            {"bufferView": 0, "count": 3, "componentType": 5121, "type": "VEC4", "byteOffset": 180}]})")
                           .object();
    const QJsonObject given = QJsonDocument::fromJson('{' + members + '}').object();
    for (const QString& key : given.keys())
        json[key] = given[key];
    return loadScene(folder.write("triangle.gltf", QJsonDocument(json).toJson()));
}

Vertex vertexAt(const Scene& scene, const glm::vec3& position)
{
    const std::vector<Vertex>& vertices = modelOf(scene.objects.at(0)).meshes.at(0).vertices;
    return vertices.at(std::ranges::find(vertices, position, &Vertex::position) - vertices.begin());
}

QRgb firstTexel(const Scene& scene, MapKind kind)
{
    return firstMaterial(scene).map(kind).image.pixel(0, 0);
}

} // namespace

class MaterialImportTest : public QObject {
    Q_OBJECT

private slots:
    void gltfMaterialArrivesWhole()
    {
        const ScratchFolder folder;
        for (int i = 0; i < 5; ++i)
            writeImage(folder, QString("%1.png").arg(i), {qRgb(i, 102, 255), qRgb(i, 204, 0)});
        const auto [scene, warnings] = openTriangle(folder, R"(
            "extensionsUsed": ["KHR_materials_emissive_strength", "KHR_materials_sheen"],
            "images": [{"uri": "0.png"}, {"uri": "1.png"}, {"uri": "2.png"}, {"uri": "3.png"}, {"uri": "4.png"}],
            "samplers": [{"wrapS": 33071, "wrapT": 33648}],
            "textures": [{"source": 0, "sampler": 0}, {"source": 1}, {"source": 2}, {"source": 3}, {"source": 4}],
            "materials": [{"name": "Leaf", "alphaMode": "MASK", "alphaCutoff": 0.3, "emissiveFactor": [1, 0.5, 0],
                "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 4}},
                "pbrMetallicRoughness": {"baseColorFactor": [0.2, 0.4, 0.6, 0.8], "roughnessFactor": 0.5,
                    "baseColorTexture": {"index": 0}, "metallicRoughnessTexture": {"index": 2}},
                "normalTexture": {"index": 1, "scale": 2}, "emissiveTexture": {"index": 3},
                "occlusionTexture": {"index": 4, "texCoord": 1, "strength": 0.7}}])");
        QCOMPARE(warnings.size(), 1);
        VERIFY_CONTAINS(warnings[0], "KHR_materials_sheen");
        const ModelMaterial& material = firstMaterial(scene);
        int image = 0;
        for (const MapKind kind :
             {MapKind::Color, MapKind::Normal, MapKind::MetallicRoughness, MapKind::Emissive, MapKind::Occlusion})
            QCOMPARE(firstTexel(scene, kind), qRgb(image++, 102, 255));
        QCOMPARE(material.map(MapKind::Color).wrapU, Wrap::Clamp);
        QCOMPARE(material.map(MapKind::Color).wrapV, Wrap::Mirror);
        QCOMPARE(material.map(MapKind::Normal).wrapU, Wrap::Repeat);
        QCOMPARE(material.alphaMode, AlphaMode::Mask);
        COMPARE_NEAR(glm::vec3(material.opacity, material.alphaCutoff, 0), 0.8, 0.3, 0);
        COMPARE_NEAR(glm::vec3(material.normalScale, material.occlusionStrength, 0), 2, 0.7, 0);
        COMPARE_NEAR(material.emissive / std::numbers::pi_v<float>, 4, 2, 0);
        COMPARE_NEAR(material.pbr.baseColor, 0.2, 0.4, 0.6);
        COMPARE_NEAR(glm::vec3(material.pbr.metallic, material.pbr.roughness, 0), 1, 0.5, 0);
        const Material fromMean = phongFrom({material.pbr.baseColor, 0.5f, 0.5f * 0.6f});
        COMPARE_NEAR(material.phong.diffuse, fromMean.diffuse);
        QCOMPARE(material.phong.shininess, fromMean.shininess);

        const Vertex top = vertexAt(scene, {0, 1, 0});
        QCOMPARE(top.uv[material.map(MapKind::Color).uvSet], glm::vec2(0, 1));
        QCOMPARE(top.uv[material.map(MapKind::Occlusion).uvSet], glm::vec2(2, 3));
        QVERIFY(material.usesVertexColors);
        QCOMPARE(top.color, glm::u16vec4(0, 0, 0xffff, 0x4000));
    }

    void glassTransmits()
    {
        const ScratchFolder folder;
        const auto [scene, warnings] = openTriangle(folder, R"("extensionsUsed": ["KHR_materials_transmission"],
            "materials": [{"extensions": {"KHR_materials_transmission": {"transmissionFactor": 1}}}])");
        QCOMPARE(firstMaterial(scene).alphaMode, AlphaMode::Opaque);
        QCOMPARE(firstMaterial(scene).transmission, 1);
        QCOMPARE(warnings, QStringList());
    }

    void skinFollowsItsJointAndNotItsNode_data()
    {
        QTest::addColumn<QByteArray>("name");
        QTest::newRow("named") << QByteArray(R"("name": "Hip", )");
        QTest::newRow("nameless") << QByteArray();
        QTest::newRow("named as another node") << QByteArray(R"("name": "Body", )");
    }

    void skinFollowsItsJointAndNotItsNode()
    {
        QFETCH(QByteArray, name);
        const ScratchFolder folder;
        const Scene scene = openTriangle(folder, R"("scenes": [{"nodes": [0, 1]}], "skins": [{"joints": [1]}],
            "nodes": [{"name": "Body", "mesh": 0, "skin": 0, "translation": [50, 0, 0]},
                      {)" + name + R"("translation": [0, 0, 4], "rotation": [0, 0, 0.7071068, 0.7071068]}])")
                                .scene;
        COMPARE_NEAR(worldBounds(scene).min, -1, 0, 4);
        COMPARE_NEAR(worldBounds(scene).max, 0, 1, 4);
    }

    void objMapsArrive()
    {
        const ScratchFolder folder;
        writeImage(folder, "color.png", {qRgb(10, 20, 30), qRgb(10, 20, 30)});
        writeImage(folder, "mask.png", {qRgb(0, 0, 0), qRgb(255, 255, 255)});
        writeImage(folder, "grey.png", {qRgb(90, 90, 90)});
        const Scene scene =
            openQuadWith(folder, "Ns 20\nKs 0 0 0\nKe 0 0 0\nmap_Kd -clamp on color.png\nmap_d mask.png\n"
                                 "map_Ks grey.png\nmap_Ke color.png\nmap_Pr grey.png\nmap_Pm mask.png")
                .scene;
        const ModelMaterial& material = firstMaterial(scene);
        QCOMPARE(material.alphaMode, AlphaMode::Mask);
        QCOMPARE(material.map(MapKind::Color).wrapU, Wrap::Clamp);
        QCOMPARE(firstTexel(scene, MapKind::Color), qRgba(10, 20, 30, 0));
        QCOMPARE(firstTexel(scene, MapKind::Specular), qRgb(90, 90, 90));
        QCOMPARE(firstTexel(scene, MapKind::Emissive), qRgb(10, 20, 30));
        QCOMPARE(firstTexel(scene, MapKind::MetallicRoughness), qRgb(255, 90, 0));
        QCOMPARE(material.phong.specular, glm::vec3(1));
        QCOMPARE(material.emissive, glm::vec3(1));
        COMPARE_NEAR(glm::vec3(material.pbr.metallic, material.pbr.roughness, 0), 1, 1, 0);
    }

    void objFactorsArrive()
    {
        const ScratchFolder folder;
        const ModelMaterial glass = firstMaterial(openQuadWith(folder, "d 0.25\nPr 0.3\nPm 1").scene);
        QCOMPARE(glass.alphaMode, AlphaMode::Blend);
        COMPARE_NEAR(glm::vec3(glass.opacity, glass.pbr.roughness, glass.pbr.metallic), 0.25, 0.3, 1);
        const ModelMaterial plain = firstMaterial(openQuadWith(folder, "d 1\nKs 1 1 1\nNs 50").scene);
        QCOMPARE(plain.alphaMode, AlphaMode::Opaque);
        QCOMPARE(plain.pbr.roughness, pbrFrom(plain.phong).roughness);
    }

    void objVertexColorsAreSrgb()
    {
        const ScratchFolder folder;
        const Scene scene =
            loadScene(folder.write("a.obj", "v 0 0 0 0.5 0 1\nv 1 0 0 1 1 1\nv 0 1 0 1 1 1\nf 1 2 3\n")).scene;
        QVERIFY(firstMaterial(scene).usesVertexColors);
        QCOMPARE(firstMaterial(scene).phong.diffuse, glm::vec3(1));
        COMPARE_NEAR(glm::vec3(vertexAt(scene, {0, 0, 0}).color) / 65535.0f, 0.214, 0, 1);
    }

    void relinkedTextureBringsItsNeighboursAndIsSaved()
    {
        const ScratchFolder folder;
        writeImage(folder, "elsewhere/oak.png", {qRgb(1, 2, 3)});
        writeImage(folder, "elsewhere/glow.png", {qRgb(4, 5, 6)});
        Scene scene = openQuadWith(folder, "map_Kd C:\\art\\wood.png\nmap_Ke C:\\art\\glow.png").scene;
        scene.objects.push_back(scene.objects[0]);
        const std::vector<BrokenLink> links = brokenLinks(scene);
        QCOMPARE(links.size(), 2);
        QCOMPARE(links[0].reference, "C:\\art\\wood.png");
        VERIFY_CONTAINS(errorFrom([&] { Relink(scene, links[0], folder.write("junk.png", "?")); }), "junk.png");

        Relink(scene, links[0], folder.path("elsewhere/oak.png")).applyTo(scene);
        QVERIFY(brokenLinks(scene).empty());
        QCOMPARE(scene.objects[0].source.loaded, scene.objects[1].source.loaded);
        saveDocument(scene, folder.path("a.chiaro"));
        VERIFY_CONTAINS(contentsOf(folder.path("a.chiaro")), R"("C:\\art\\wood.png": "elsewhere/oak.png")");
        const auto [reopened, warnings] = loadScene(folder.path("a.chiaro"));
        QCOMPARE(warnings, QStringList());
        QCOMPARE(firstTexel(reopened, MapKind::Color), qRgb(1, 2, 3));
        QCOMPARE(firstTexel(reopened, MapKind::Emissive), qRgb(4, 5, 6));
    }

    void modelsAndMaterialLibrariesCanBeRelinked()
    {
        const ScratchFolder folder;
        Scene scene =
            loadScene(folder.writeDocument(R"("objects": [{"source": "gone.obj", "scale": [2, 2, 2]}])")).scene;
        const BrokenLink model = brokenLinks(scene).at(0);
        VERIFY_CONTAINS(errorFrom([&] { Relink(scene, model, folder.write("junk.obj", "?")); }), "junk.obj");
        Relink(scene, model, folder.write("new.obj", "mtllib lost.mtl\nusemtl m\n" + quadObj)).applyTo(scene);
        COMPARE_NEAR(worldBounds(scene).max, 2, 2, 0);
        Relink(scene, brokenLinks(scene).at(0), folder.write("far/found.mtl", "newmtl m\nKd 0 1 0\n")).applyTo(scene);
        QCOMPARE(firstMaterial(scene).phong.diffuse, glm::vec3(0, 1, 0));
        VERIFY_CONTAINS(
            errorFrom([&] { loadScene(folder.writeDocument(R"("objects": [{"source": "a", "relinks": {"b": 3}}])")); }),
            "objects[0].relinks.b");
    }
};

QTEST_GUILESS_MAIN(MaterialImportTest)
#include "material_import_test.moc"
