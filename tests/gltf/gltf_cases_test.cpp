#include "model/io/gltf/gltf_export.h"
#include "model/io/gltf/light_fit.h"
#include "tests/gltf/gltf_sample.h"
#include "tests/render/pictures.h"
#include "viewport/gl/headless_context.h"

using namespace chiaro;
using namespace chiaro::test;

namespace {

/// Opens a case, or its export if the current row asks for that.
Scene caseOrExport(const QString& name)
{
    QFETCH_GLOBAL(bool, isExported);
    Scene scene = openCase(name);
    if (!isExported)
        return scene;
    const QByteArray bytes = writeGltf(scene, fitGltfLights(scene), GltfContent::Everything, GltfForm::Binary);
    return loadScene(ScratchFolder().write("export.glb", bytes)).scene;
}

glm::vec3 pixelOf(const Scene& scene, int x, int y)
{
    return linearAt(linearPicture(scene, {320, 240}), x, y);
}

/// Each channel is 1 if it is at least half as bright as the brightest, and otherwise 0.
glm::vec3 hueOf(const glm::vec3& color)
{
    return glm::step(std::max({color.r, color.g, color.b, 0.1f}) / 2, color);
}

glm::vec3 sizeOf(const Scene& scene)
{
    return 2.0f * worldBounds(scene).halfSize();
}

} // namespace

/// Each file gives its right value when it is opened, and again after an export.
class GltfCasesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("isExported");
        QTest::newRow("opened") << false;
        QTest::newRow("exported") << true;
    }

    void gltfpackOutputKeepsItsSizeAndTexture()
    {
        for (const char* name : {"pack_default.glb", "pack_meshopt.glb"}) {
            const Scene scene = caseOrExport(name);
            COMPARE_NEAR(sizeOf(scene), 4, 1, 4);
            const Model& model = modelOf(scene.objects.at(0));
            Bounds uvs;
            for (const Mesh& mesh : model.meshes)
                if (const TextureMap& map = model.materials[mesh.material].map(MapKind::Color); !map.image.isNull())
                    for (const Vertex& vertex : mesh.vertices)
                        uvs.add(glm::vec3(map.transform * glm::vec3(vertex.uv[map.uvSet], 1), 0));
            COMPARE_NEAR(uvs.max - uvs.min, 1, 1, 0);
        }
    }

    void dracoWithLongIndicesOpens()
    {
        const Scene scene = caseOrExport("draco_uint32_small.glb");
        QCOMPARE(triangleCount(scene), 992);
        for (const Vertex& vertex : modelOf(scene.objects.at(0)).meshes.at(0).vertices)
            QVERIFY(std::abs(glm::length(vertex.position) - 1) < 0.01f);
    }

    void shortUvsShowFourQuarters()
    {
        const Scene scene = caseOrExport("uv_16_bit.gltf");
        QCOMPARE(hueOf(pixelOf(scene, 120, 80)), glm::vec3(1, 0, 0));
        QCOMPARE(hueOf(pixelOf(scene, 200, 80)), glm::vec3(0, 1, 0));
        QCOMPARE(hueOf(pixelOf(scene, 120, 160)), glm::vec3(0, 0, 1));
        QCOMPARE(hueOf(pixelOf(scene, 200, 160)), glm::vec3(1, 1, 1));
    }

    void colorsWithThreePartsAreSolid()
    {
        const Scene scene = caseOrExport("rgb_colours_masked.gltf");
        for (const Vertex& vertex : modelOf(scene.objects.at(0)).meshes.at(0).vertices)
            QCOMPARE(vertex.color.a, 0xffff);
        QVERIFY(glm::distance(pixelOf(scene, 160, 120), pixelOf(scene, 0, 0)) > 0.1f);
    }

    void nodeWeightsWinOverMeshWeights() { COMPARE_NEAR(sizeOf(caseOrExport("morph_node_weights.gltf")), 3, 3, 1); }

    void instancingGivesFivePosts()
    {
        const Scene scene = caseOrExport("gpu_instancing.gltf");
        QCOMPARE(triangleCount(scene), 5 * 12);
        COMPARE_NEAR(sizeOf(scene), 8.8, 0.8, 0.8);
    }

    void nearestFilterStaysSharp()
    {
        const Scene scene = caseOrExport("nearest.gltf");
        const TextureMap& map = firstMaterial(scene).map(MapKind::Color);
        QVERIFY(map.magFilter == Filter::Nearest && map.minFilter == Filter::Nearest && !map.mipFilter);
        const glm::vec3 pixel = pixelOf(scene, 150, 110);
        QVERIFY(pixel.r > 0.5f && pixel.g < 0.02f && pixel.b < 0.02f);
    }

    void suppliedTangentsAreUsed()
    {
        const Scene scene = caseOrExport("supplied_tangents.gltf");
        COMPARE_NEAR(glm::vec3(modelOf(scene.objects.at(0)).meshes.at(0).vertices.at(0).tangent) / 32767.0f, 0, 1, 0);
        VERIFY_NEAR(pixelOf(scene, 160, 120).r, 0.8f, 0.03f);
    }

    void unlitShowsItsOwnColor()
    {
        const Scene scene = caseOrExport("unlit.gltf");
        QVERIFY(firstMaterial(scene).isUnlit);
        COMPARE_NEAR(firstMaterial(scene).pbr.baseColor, 0.2, 0.6, 0.1);
        COMPARE_NEAR(pixelOf(scene, 160, 120), 0.2, 0.6, 0.1);
    }

    void singleSidedFacesDoNotFight()
    {
        Scene scene = caseOrExport("back_to_back.gltf");
        const Model& model = modelOf(scene.objects.at(0));
        QCOMPARE(model.meshes.size(), 2);
        for (const Mesh& mesh : model.meshes) {
            const ModelMaterial& material = model.materials[mesh.material];
            QVERIFY(!material.isDoubleSided);
            QCOMPARE(frontArea(mesh).z > 0, material.pbr.baseColor.r > 0);
        }
        QCOMPARE(hueOf(pixelOf(scene, 160, 120)), glm::vec3(1, 0, 0));
        scene.cameras[0].position.z *= -1;
        QCOMPARE(hueOf(pixelOf(scene, 160, 120)), glm::vec3(0, 0, 1));
    }

    void camerasKeepTheirRollAndProjection()
    {
        const Scene scene = caseOrExport("rolled_camera.gltf");
        COMPARE_NEAR(lookBasis(scene.cameras.at(0))[1], -0.7071, 0.7071, 0);
        QCOMPARE(scene.cameras[0].projection, Projection::Perspective);
        const Camera& flat = scene.cameras.at(1);
        QCOMPARE(flat.projection, Projection::Orthographic);
        QCOMPARE(flat.roll, 0);
        VERIFY_NEAR(glm::distance(flat.position, flat.target) * std::tan(glm::radians(flat.fov) / 2), 2, 1e-4f);
    }

    void oneNitEqualsWhiteUnderPiLux()
    {
        Scene scene = caseOrExport("glow_beside_sunlit.glb");
        scene.look.shading = ShadingModel::Pbr;
        VERIFY_NEAR(pixelOf(scene, 240, 120).g / pixelOf(scene, 80, 120).g, 1, 0.06f);
    }

    void theFitIgnoresWhatLetsLightThrough()
    {
        const Scene shaded = openCase("bulb_in_shade.chiaro");
        const auto fittedWith = [&](const std::function<void(Scene&)>& edit) {
            Scene scene = shaded;
            edit(scene);
            return fitGltfLights(scene).at(0).intensity;
        };
        const float bare = fittedWith([](Scene& scene) { scene.objects[1].whole.visible = false; });
        VERIFY_NEAR(bare, 1.3f, 0.1f);
        VERIFY_NEAR(fitGltfLights(shaded).at(0).intensity, bare, 0.03f);

        std::array<ModelMaterial, 3> clear;
        clear[0].transmission = 1;
        clear[1].isUnlit = true;
        clear[2].alphaMode = AlphaMode::Blend;
        clear[2].opacity = 0.6f;
        for (const ModelMaterial& material : clear) {
            const float intensity = fittedWith([&](Scene& scene) {
                scene.objects[1].whole.castsShadows = true;
                scene.objects[1].source.loaded = shapeWith(Shape::Sphere, material);
            });
            VERIFY_NEAR(intensity, bare, 0.03f);
        }
        const float shadowless = fittedWith([](Scene& scene) {
            scene.objects[1].whole.castsShadows = true;
            scene.lights[0].shadows = false;
        });
        VERIFY_NEAR(shadowless, bare, 0.03f);
    }

private:
    HeadlessContext m_context;
};

QTEST_GUILESS_MAIN(GltfCasesTest)
#include "gltf_cases_test.moc"
