#include "model/scene/parts.h"
#include "tests/formats/format_checks.h"

using namespace chiaro;

namespace {

std::vector<glm::vec3> cornersOf(const Scene& scene)
{
    std::vector<glm::vec3> corners;
    const Model& model = modelOf(scene.objects.at(0));
    for (const Part& part : model.parts)
        for (const Vertex& vertex : model.meshes[part.mesh].vertices)
            corners.emplace_back(part.transform * glm::vec4(vertex.position, 1));
    return corners;
}

QByteArray editedCase(const QString& name, const QByteArray& before, const QByteArray& after)
{
    return contentsOf(casePath(name)).replace(before, after);
}

} // namespace

class FbxTest : public QObject {
    Q_OBJECT

private slots:
    void hiddenNodeIsAHiddenPart();
    void reloadedModelBringsItsHiddenParts();
    void childOfHiddenNodeIsHidden();
    void camerasAndLightsFaceTheirTargets();
    void cameraKeepsItsRollAndProjection();
    void zUpStandsUpright();
    void blendShapesTakeTheirWeights_data();
    void blendShapesTakeTheirWeights();
    void lightsKeepTheirDecay();
    void lodGroupShowsItsFinestLevel();
    void deformedMeshHasTheShapeOfItsObj_data();
    void deformedMeshHasTheShapeOfItsObj();
    void oldFormatSaysHowToExport();
    void cutFileSaysSo();
};

void FbxTest::hiddenNodeIsAHiddenPart()
{
    Scene scene = openCase("fbx_hidden.fbx");
    QCOMPARE(triangleCount(scene), 12);
    COMPARE_NEAR(sizeOf(scene), 1);

    const ScratchFolder folder;
    const QString document =
        folder.writeDocument(R"("objects": [{"source": ")" + casePath("fbx_hidden.fbx").toUtf8() + "\"}]");
    QCOMPARE(triangleCount(loadScene(document).scene), 12);
    setSwitch(scene.objects[0], {"Collider"}, &PartOverride::visible, true);
    saveDocument(scene, document);
    QCOMPARE(triangleCount(loadScene(document).scene), 24);
    setSwitch(scene.objects[0], {"Collider"}, &PartOverride::visible, false);
    QVERIFY(scene.objects[0].parts.isEmpty());
    showAllParts(scene.objects[0]);
    QCOMPARE(triangleCount(scene), 24);
}

void FbxTest::reloadedModelBringsItsHiddenParts()
{
    Scene scene = openCase("z_up.fbx");
    scene.objects[0].source.loaded = openCase("fbx_hidden.fbx").objects[0].source.loaded;
    QCOMPARE(triangleCount(scene), 12);
}

void FbxTest::childOfHiddenNodeIsHidden()
{
    const QByteArray text = editedCase("fbx_hidden.fbx", R"("OO",2,0)", R"("OO",2,4)");
    QCOMPARE(triangleCount(openText("a.fbx", text)), 0);
}

void FbxTest::camerasAndLightsFaceTheirTargets()
{
    const Scene scene = openCase("fbx_target.fbx");
    COMPARE_NEAR(viewDirection(scene.cameras.at(0)), 0, 0, -1);
    QCOMPARE(scene.cameras[0].fov, 40.0f);
    QCOMPARE(scene.cameras[0].roll, 0.0f);
    COMPARE_NEAR(scene.lights.at(0).direction, -0.6, 0, -0.8);
}

void FbxTest::cameraKeepsItsRollAndProjection()
{
    const QByteArray properties = R"(P: "Roll", "Roll", "", "A",30
        P: "CameraProjectionType", "enum", "", "",1
        P: "ApertureMode")";
    const Camera camera =
        openText("a.fbx", editedCase("fbx_target.fbx", R"(P: "ApertureMode")", properties)).cameras.at(0);
    COMPARE_NEAR(lookBasis(camera)[1], 0.5, std::sqrt(0.75), 0);
    QCOMPARE(camera.projection, Projection::Orthographic);
}

void FbxTest::zUpStandsUpright()
{
    const Bounds bounds = worldBounds(openCase("z_up.fbx"));
    COMPARE_NEAR(bounds.min, 0, 0, -2);
    COMPARE_NEAR(bounds.max, 1, 3, 0);
}

void FbxTest::blendShapesTakeTheirWeights_data()
{
    QTest::addColumn<float>("height");
    QTest::newRow("0") << 3.0f;
    QTest::newRow("25") << 3.5f;
    QTest::newRow("75") << 6.0f;
}

/// The wedge's tip rises by 1 m at 50% and by 5 m at 100%.
void FbxTest::blendShapesTakeTheirWeights()
{
    QFETCH(float, height);
    const auto shape = [](const QString& id, const QString& rise) {
        return QString(R"(Geometry: %1, "Geometry::Rise%2", "Shape" {
            Indexes: *1 { a: 3 }
            Vertices: *3 { a: 0,0,%2 }
            Normals: *3 { a: 0,0,0 }
        }
        )")
            .arg(id, rise)
            .toUtf8();
    };
    const QByteArray objects = shape("5", "1") + shape("6", "5") + R"(Deformer: 3, "Deformer::Morph", "BlendShape" {
        }
        Deformer: 4, "SubDeformer::Tall", "BlendShapeChannel" {
            DeformPercent: )" + QTest::currentDataTag() +
                               R"(
            FullWeights: *2 { a: 50,100 }
        }
        Model: 2)";
    const QByteArray links = "C: \"OO\",3,1\nC: \"OO\",4,3\nC: \"OO\",5,4\nC: \"OO\",6,4\nC: \"OO\",1,2";
    const QByteArray text = editedCase("z_up.fbx", "Model: 2", objects).replace("C: \"OO\",1,2", links);
    COMPARE_NEAR(sizeOf(openText("a.fbx", text)), 1, height, 2);
}

void FbxTest::lightsKeepTheirDecay()
{
    PUBLIC_FILE(path, "fbx/motionbuilder_lights_7700_ascii.fbx");
    const Scene scene = loadScene(path).scene;
    const auto terms = [&](const QString& name) {
        const Light light = lightCalled(scene, name);
        return glm::vec3(light.constant, light.linear, light.quadratic);
    };
    for (const QString kind : {"Point", "Spot"}) {
        COMPARE_NEAR(terms(kind + "Constant"), 1, 0, 0);
        COMPARE_NEAR(terms(kind + "Linear"), 0, 1, 0);
        COMPARE_NEAR(terms(kind + "Quadratic"), 0, 0, 1);
    }
}

void FbxTest::lodGroupShowsItsFinestLevel()
{
    PUBLIC_FILE(path, "fbx/maya_lod_group_7500_binary.fbx");
    const Scene scene = loadScene(path).scene;
    const std::vector<NamedPart> parts = namedParts(modelOf(scene.objects.at(0)));
    QCOMPARE(parts.size(), 6);
    // The levels of one group have 120, 58 and 26 triangles, and those of the other 24, 12 and 6.
    QCOMPARE(triangleCount(scene), 120 + 24);
    QCOMPARE(hiddenCount(scene), 4);
}

void FbxTest::deformedMeshHasTheShapeOfItsObj_data()
{
    QTest::addColumn<QString>("name");
    QTest::newRow("half skinned") << "fbx/blender_293_half_skinned";
    QTest::newRow("blend shape") << "fbx/blender_331_static_blend_shape";
}

void FbxTest::deformedMeshHasTheShapeOfItsObj()
{
    QFETCH(QString, name);
    PUBLIC_FILE(path, name + "_7400_binary.fbx");
    PUBLIC_FILE(reference, name + ".obj");
    const std::vector<glm::vec3> corners = cornersOf(loadScene(path).scene);
    for (const glm::vec3& wanted : cornersOf(loadScene(reference).scene)) {
        const auto distance = [&](const glm::vec3& corner) { return glm::distance(corner, wanted); };
        COMPARE_NEAR(std::ranges::min(corners, {}, distance), wanted);
    }
}

void FbxTest::oldFormatSaysHowToExport()
{
    const QByteArray text = editedCase("z_up.fbx", "7400", "6100");
    VERIFY_CONTAINS(errorFrom([&] { openText("a.fbx", text); }), "export it as FBX 2011 or later");
    PUBLIC_FILE(path, "fbx/maya_lod_group_6100_binary.fbx");
    VERIFY_CONTAINS(errorFrom([&] { loadScene(path); }), "export it as FBX 2011 or later");
}

void FbxTest::cutFileSaysSo()
{
    for (const QString name : {"z_up.fbx", "blender_rig.fbx"}) {
        const QByteArray whole = contentsOf(casePath(name));
        VERIFY_CONTAINS(errorFrom([&] { openText(name, whole.left(whole.size() / 2)); }), "cut off");
    }
}

QTEST_GUILESS_MAIN(FbxTest)
#include "fbx_test.moc"
