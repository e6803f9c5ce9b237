#include "model/geometry/mesh_point.h"
#include "tests/gltf/gltf_sample.h"

#include <numbers>

using namespace chiaro;

namespace {

const QString colorMap = "materials/0/pbrMetallicRoughness/baseColorTexture/";
const QString specularGlossiness = "materials/0/extensions/KHR_materials_pbrSpecularGlossiness/";

ModelMaterial materialOf(const GltfSample& sample)
{
    const auto model = sample.read().model;
    return model->materials.at(model->meshes.at(0).material);
}

/// Gives the triangle four sets of texture coordinates. Set n is (n, n) at every corner.
GltfSample withUvSets()
{
    GltfSample sample;
    for (int set = 0; set < 4; ++set)
        sample.setAttribute(QString("TEXCOORD_%1").arg(set),
                            sample.addAccessor("VEC2", std::vector<float>(6, float(set))));
    sample.addTexture({qRgb(1, 2, 3)});
    return sample;
}

/// What the metallic-roughness model makes of the middle of the triangle.
struct Reflectance {
    glm::vec3 diffuse;
    glm::vec3 specular;
    float roughness;
};

Reflectance reflectanceOf(const GltfSample& sample)
{
    const auto model = sample.read().model;
    const ModelMaterial& material = model->materials.at(0);
    const MeshPoint point(model->meshes.at(0), 0, glm::vec3(1.0f / 3));
    const glm::vec3 base = material.pbr.baseColor * glm::vec3(point.color(material));
    const glm::vec4 texel = point.texel(material, MapKind::MetallicRoughness);
    const float metallic = material.pbr.metallic * texel.b;
    return {base * 0.96f * (1 - metallic), glm::mix(glm::vec3(0.04f), base, metallic),
            material.pbr.roughness * texel.g};
}

} // namespace

class GltfMaterialTest : public QObject {
    Q_OBJECT

private slots:
    void theDefaultMaterialIsRoughWhiteMetalWithOneSide()
    {
        const ModelMaterial material = materialOf(GltfSample().remove("meshes/0/primitives/0/material"));
        QCOMPARE(material.pbr.baseColor, glm::vec3(1));
        QVERIFY(material.pbr.metallic == 1 && material.pbr.roughness == 1 && !material.isDoubleSided);
        QVERIFY(materialOf(GltfSample().set("materials/0/doubleSided", true)).isDoubleSided);
    }

    void materialsThatShareANameKeepTheirOwnStrength()
    {
        GltfSample sample;
        sample.setJson("meshes/0/primitives/1", R"({"attributes": {"POSITION": 0}, "material": 1})");
        for (const int i : {0, 1}) {
            const QString material = QString("materials/%1").arg(i);
            sample.setJson(material, R"({"name": "Glow", "emissiveFactor": [1, 0.5, 0]})");
            sample.set(material + "/extensions/KHR_materials_emissive_strength/emissiveStrength", 2 + i);
        }
        const auto model = sample.read().model;
        COMPARE_NEAR(model->materials.at(0).emissive / std::numbers::pi_v<float>, 2, 1, 0);
        COMPARE_NEAR(model->materials.at(1).emissive / std::numbers::pi_v<float>, 3, 1.5, 0);
    }

    void mapsUseAnyTwoUvSets()
    {
        GltfSample sample = withUvSets();
        sample.set(colorMap + "index", 0).set(colorMap + "texCoord", 1);
        sample.set(colorMap + "extensions/KHR_texture_transform/texCoord", 3);
        sample.setJson("materials/0/emissiveTexture", R"({"index": 0, "texCoord": 2})");
        sample.setJson("materials/0/occlusionTexture", R"({"index": 0})");
        const ImportedModel imported = sample.read();
        const ModelMaterial& material = imported.model->materials.at(0);
        const Vertex& vertex = imported.model->meshes.at(0).vertices.at(0);
        QCOMPARE(vertex.uv.at(material.map(MapKind::Color).uvSet), glm::vec2(3));
        QCOMPARE(vertex.uv.at(material.map(MapKind::Emissive).uvSet), glm::vec2(2));
        QVERIFY(material.map(MapKind::Occlusion).image.isNull());
        VERIFY_CONTAINS(imported.warnings.join('\n'), "third set");
    }

    void readsWebp()
    {
        GltfSample sample;
        sample.set("textures/0/extensions/EXT_texture_webp/source", sample.addImage({qRgb(10, 200, 30)}, "webp"));
        sample.set(colorMap + "index", 0).set("extensionsRequired/0", "EXT_texture_webp");
        QCOMPARE(materialOf(sample).map(MapKind::Color).image.pixel(0, 0), qRgb(10, 200, 30));
    }

    void readsTransmissionWithItsMap()
    {
        GltfSample sample;
        const QString transmission = "materials/0/extensions/KHR_materials_transmission/";
        sample.set(transmission + "transmissionFactor", 0.75);
        sample.set(transmission + "transmissionTexture/index", sample.addTexture({qRgb(9, 0, 0)}));
        const ModelMaterial material = materialOf(sample);
        QCOMPARE(material.transmission, 0.75f);
        QCOMPARE(material.map(MapKind::Transmission).image.pixel(0, 0), qRgb(9, 0, 0));
    }

    void specularGlossinessKeepsItsReflectance_data()
    {
        QTest::addColumn<glm::vec3>("diffuse");
        QTest::addColumn<glm::vec3>("specular");
        QTest::newRow("plastic") << glm::vec3(0.8f, 0.2f, 0.1f) << glm::vec3(0.04f);
        QTest::newRow("gold") << glm::vec3(0) << glm::vec3(1, 0.77f, 0.34f);
        QTest::newRow("between") << glm::vec3(0.5f) << glm::vec3(0.3f);
    }

    void specularGlossinessKeepsItsReflectance()
    {
        QFETCH(glm::vec3, diffuse);
        QFETCH(glm::vec3, specular);
        // The values are given by factors alone, then also by each white map in turn, then by maps that do not line up.
        GltfSample sample = withUvSets();
        sample.set(colorMap + "index", 0);
        sample.set(specularGlossiness + "diffuseFactor", QJsonArray{diffuse.r, diffuse.g, diffuse.b, 1});
        sample.set(specularGlossiness + "specularFactor", QJsonArray{specular.r, specular.g, specular.b});
        sample.set(specularGlossiness + "glossinessFactor", 0.8);
        const int white = sample.addTexture({qRgb(255, 255, 255)});
        for (const char* step :
             {"unused", "diffuseTexture/index", "specularGlossinessTexture/index", "diffuseTexture/texCoord"}) {
            const Reflectance result = reflectanceOf(sample.set(specularGlossiness + step, white));
            QVERIFY2(glm::distance(result.diffuse, diffuse * (1 - specular.r)) < 0.01f, step);
            QVERIFY2(glm::distance(result.specular, specular) < 0.01f, step);
            QVERIFY2(std::abs(result.roughness - 0.2f) < 0.01f, step);
        }
    }

    void specularMapIsSrgbWithGlossinessInAlpha()
    {
        GltfSample sample;
        sample.setJson(specularGlossiness + "diffuseFactor", "[0, 0, 0, 1]");
        sample.set(specularGlossiness + "specularGlossinessTexture/index",
                   sample.addTexture({qRgba(255, 188, 137, 51)}));
        const Reflectance result = reflectanceOf(sample);
        COMPARE_NEAR(result.specular, 1, 0.503, 0.25);
        QCOMPARE(result.roughness, 0.8f);
    }

    void vertexColorsTintOnlyTheDiffusePartOfSpecularGlossiness()
    {
        GltfSample sample;
        sample.setAttribute("COLOR_0", sample.addAccessor<float>("VEC3", {1, 0, 0, 1, 0, 0, 1, 0, 0}));
        sample.setJson(specularGlossiness + "specularFactor", "[0.04, 0.04, 0.04]");
        COMPARE_NEAR(reflectanceOf(sample).diffuse, 0.96, 0, 0);
        sample.setJson(specularGlossiness + "specularFactor", "[1, 1, 1]");
        COMPARE_NEAR(reflectanceOf(sample).specular, 1, 1, 1);
    }

    /// Documents of version 0.1.0 relink textures by these names.
    void texturesKeepTheirReferences()
    {
        GltfSample sample;
        sample.setJson("images", R"([{"bufferView": 0}, {"uri": "old%20maps/a+b.png"}, {"bufferView": 0}])");
        sample.setJson("textures", R"([{"source": 0}, {"source": 1}, {"source": 2}])").set(colorMap + "index", 2);
        sample.set("materials/0/normalTexture/index", 1).set("materials/0/occlusionTexture/index", 0);
        const ScratchFolder folder;
        const QString path = folder.write("a.gltf", sample.text());
        const QString picture = casePath("tex/red wood.png");
        const auto model = readModelFile({.path = path, .relinks = {{"*0", picture}}}, ignoreProgress).model;
        QVERIFY(!model->materials.at(0).map(MapKind::Color).image.isNull());
        QStringList missing;
        for (const MissingFile& file : model->missingFiles)
            missing << file.reference;
        missing.sort();
        QCOMPARE(missing, QStringList({"*1", "old%20maps/a+b.png"}));
    }
};

QTEST_GUILESS_MAIN(GltfMaterialTest)
#include "gltf_material_test.moc"
