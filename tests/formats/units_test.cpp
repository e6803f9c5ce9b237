#include "model/io/document/settings.h"
#include "tests/formats/format_checks.h"

#include <QtEndian>

using namespace chiaro;

namespace {

// This triangle lies 5,000 km out, where floats have steps of half a metre.
const QByteArray farCorners = "500000.1 12 5000000.2\n500010.13 12 5000000.2\n500000.1 13 5000010.27\n";
const glm::dvec3 farMin(500000.1, 12, 5000000.2);
const glm::vec3 farSize(10.03, 1, 10.07);

QByteArray linesStartingWith(const QByteArray& keyword, const QByteArray& lines)
{
    return keyword + lines.chopped(1).replace('\n', '\n' + keyword) + '\n';
}

template <typename Number>
QByteArray littleEndian(const std::vector<Number>& numbers)
{
    QByteArray bytes(qsizetype(numbers.size() * sizeof(Number)), 0);
    qToLittleEndian<Number>(numbers.data(), std::ssize(numbers), bytes.data());
    return bytes;
}

QByteArray plyHeader(const char* format)
{
    return QByteArray("ply\nformat ") + format +
           " 1.0\nelement vertex 3\nproperty double x\nproperty double y\nproperty double z\nelement face 1\n"
           "property list uchar uchar vertex_index\nend_header\n";
}

/// `nodes` is JSON. The first is the scene's root, and mesh 0 is the triangle.
QByteArray gltfTriangle(const std::vector<float>& corners, const QByteArray& nodes)
{
    return R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [)" + nodes + R"(],
        "extensions": {"KHR_lights_punctual": {"lights": [{"type": "point"}]}},
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "buffers": [{"byteLength": 36, "uri": "data:application/octet-stream;base64,)" +
           littleEndian(corners).toBase64() + R"("}]})";
}

QByteArray fbxTriangle(const QByteArray& corners, const QByteArray& translation)
{
    return R"(; FBX 7.4.0 project file
        FBXHeaderExtension: {
            FBXVersion: 7400
        }
        GlobalSettings: {
            Properties70: {
                P: "UnitScaleFactor", "double", "Number", "",100
            }
        }
        Objects: {
            Geometry: 1, "Geometry::", "Mesh" {
                Vertices: *9 { a: )" +
           corners.simplified().replace(' ', ',') + R"( }
                PolygonVertexIndex: *3 { a: 0,1,-3 }
            }
            Model: 2, "Model::Plot", "Mesh" {
                Properties70: {
                    P: "Lcl Translation", "Lcl Translation", "", "A",)" +
           translation + R"(
                }
            }
        }
        Connections: {
            C: "OO",2,0
            C: "OO",1,2
        }
        )";
}

} // namespace

class UnitsTest : public QObject {
    Q_OBJECT

private slots:
    void surveyCubeIsExact();
    void surveyKeepsItsMillimetres_data();
    void surveyKeepsItsMillimetres();
    void turnedGltfSurveyKeepsItsShapeAndLights();
    void filesFromOneSurveyLineUp();
    void millimetresOpen();
    void scaleKeepsAFarModelInItsPlace();
    void unitAndUpAxisAreSetAndSaved();
};

void UnitsTest::surveyCubeIsExact()
{
    const Scene scene = openCase("utm.obj");
    QCOMPARE(worldBounds(scene), (Bounds{{-5, 5, -5}, {5, 15, 5}}));
    QCOMPARE(scene.objects.at(0).origin, glm::vec3(350000, 0, -3000000));
}

void UnitsTest::surveyKeepsItsMillimetres_data()
{
    QTest::addColumn<QByteArray>("file");
    std::vector<double> numbers;
    for (const QByteArray& word : farCorners.simplified().split(' '))
        numbers.push_back(word.toDouble());
    const QByteArray nearCorners = "0 0 0 10.03 0 0 0 1 10.07";
    const QByteArray instance = R"(<instance_geometry url="#g"/></node>)";
    QTest::newRow("a.obj") << linesStartingWith("v ", farCorners) + "f 1 2 3\n";
    QTest::newRow("a.stl") << "solid\nfacet normal 0 1 0\nouter loop\n" + linesStartingWith("vertex ", farCorners) +
                                  "endloop\nendfacet\nendsolid\n";
    QTest::newRow("text.ply") << plyHeader("ascii") + farCorners + "3 0 1 2\n";
    QTest::newRow("binary.ply") << plyHeader("binary_little_endian") + littleEndian(numbers) +
                                       QByteArray::fromHex("03000102");
    QTest::newRow("vertices.dae") << colladaWith(colladaTriangle(farCorners), R"(<node id="n">)" + instance);
    QTest::newRow("node.dae") << colladaWith(colladaTriangle(nearCorners),
                                             R"(<node id="n"><translate>500000.1 12 5000000.2</translate>)" + instance);
    QTest::newRow("vertices.fbx") << fbxTriangle(farCorners, "0,0,0");
    QTest::newRow("node.fbx") << fbxTriangle(nearCorners, "500000.1,12,5000000.2");
    QTest::newRow("node.gltf") << gltfTriangle({0, 0, 0, 10.03f, 0, 0, 0, 1, 10.07f},
                                               R"({"mesh": 0, "translation": [500000.1, 12, 5000000.2]})");
}

void UnitsTest::turnedGltfSurveyKeepsItsShapeAndLights()
{
    // The root turns Z up into Y up.
    const Scene scene =
        openText("a.gltf", gltfTriangle({500000, 5000000, 12, 500010, 5000000, 12, 500000, 5000020, 13},
                                        R"({"mesh": 0, "rotation": [-0.7071068, 0, 0, 0.7071068], "children": [1]},
           {"name": "Lamp", "translation": [500001.1, 5000002.2, 15],
            "extensions": {"KHR_lights_punctual": {"light": 0}}})"));
    COMPARE_NEAR(sizeOf(scene), 10, 1, 20);
    COMPARE_NEAR(worldBounds(scene).min, 0, 12, -20);
    QCOMPARE(scene.lights.at(0).name, "Lamp");
    COMPARE_NEAR(scene.lights.at(0).position, 1.1, 15, -2.2);
}

void UnitsTest::surveyKeepsItsMillimetres()
{
    QFETCH(QByteArray, file);
    const Scene scene = openText(QTest::currentDataTag(), file);
    COMPARE_NEAR(sizeOf(scene), farSize);
    COMPARE_NEAR(worldBounds(scene).min, farMin - glm::dvec3(scene.objects.at(0).origin.value_or(glm::vec3(0))));
}

void UnitsTest::filesFromOneSurveyLineUp()
{
    const ScratchFolder folder;
    const QByteArray first = linesStartingWith("v ", farCorners) + "f 1 2 3\n";
    const QString a = folder.write("a.obj", first);
    const QString b = folder.write("b.obj", QByteArray(first).replace("v 5000", "v 5007"));
    Scene merged = loadScene(a).scene;
    mergeImported(merged, loadScene(b).scene);
    saveDocument(merged, folder.path("saved.chiaro"));
    const QString byHand = folder.writeDocument(R"("objects": [{"source": "a.obj"}, {"source": "b.obj"}])");
    for (const Scene& scene : {merged, loadScene(folder.path("saved.chiaro")).scene, loadScene(byHand).scene}) {
        COMPARE_NEAR(worldBounds(scene.objects.at(0)).min, 0.1, 12, 0.2);
        COMPARE_NEAR(worldBounds(scene.objects.at(1)).min, 700.1, 12, 0.2);
    }
}

void UnitsTest::millimetresOpen()
{
    COMPARE_NEAR(sizeOf(openCase("millimetres.chiaro")), 250, 0, 30);
    const auto [scene, warnings] = loadScene(casePath("mm.obj"));
    COMPARE_NEAR(sizeOf(scene), 250, 0, 30);
    QCOMPARE(scene.objects.at(0).unit, LengthUnit::Millimeter);
    VERIFY_CONTAINS(warnings.join('\n'), "millimetres");
}

void UnitsTest::scaleKeepsAFarModelInItsPlace()
{
    const ScratchFolder folder;
    folder.write("a.obj", "v 300000 0 0\nv 301000 0 0\nv 300000 1000 0\nf 1 2 3\n");
    const QString document =
        folder.writeDocument(R"("objects": [{"source": "a.obj", "scale": [0.001, 0.001, 0.001]}])");
    COMPARE_NEAR(worldBounds(loadScene(document).scene).min, 300, 0, 0);
}

void UnitsTest::unitAndUpAxisAreSetAndSaved()
{
    const ScratchFolder folder;
    const Scene opened = loadScene(folder.write("a.obj", "v 0 0 0\nv 100 0 0\nv 0 200 300\nf 1 2 3\n")).scene;
    const Scene scene = withSettings(opened, {"objects.a.unit=cm", "objects.a.upAxis=z", "objects.a.scale=1,2,1"});
    saveDocument(scene, folder.path("a.chiaro"));
    for (const Scene& each : {scene, loadScene(folder.path("a.chiaro")).scene}) {
        COMPARE_NEAR(worldBounds(each).min, 0, 0, -2);
        COMPARE_NEAR(worldBounds(each).max, 1, 6, 0);
    }
    const Decomposed parts = decomposedTransformOf(scene.objects.at(0));
    COMPARE_NEAR(parts.translation + parts.rotation * (parts.scale * glm::vec3(100, 200, 300)), 1, 6, -2);
}

QTEST_GUILESS_MAIN(UnitsTest)
#include "units_test.moc"
