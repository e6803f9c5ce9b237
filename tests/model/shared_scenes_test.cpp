#include "tests/model/import_checks.h"

#include <QDirIterator>

using namespace chiaro;

namespace {

struct SceneFacts {
    const char* path;
    int triangles;
    int lights;
    int cameras;
    glm::dvec3 min;
    glm::dvec3 max;
};

/// Worked out from the files' own faces, nodes and units, with neither Assimp nor Chiaro. The box is in metres with Y
/// up, and encloses each mesh's own box as its node places it.
const std::vector<SceneFacts> sceneFacts{
    {"cornell_box/CornellBox.glb", 36, 0, 0, {-556, 0, -559.2}, {0, 548.8, 0.00012}},
    {"formats/3DS/cube_with_diffuse_texture.3DS", 12, 0, 0, {-50, -30.54, -82.618}, {1e-05, 19.46, -32.618}},
    {"formats/3DS/cubes_with_alpha.3DS", 60, 0, 0, {-856.31, -268.16, -1227.1}, {98.81, 248.44, 55.101}},
    {"formats/3DS/fels.3ds", 768, 0, 0, {-2.2219, -2.5647, -0.12127}, {1.2829, 2.1169, 3.0843}},
    {"formats/Collada/ConcavePolygon.dae", 64, 0, 0, {-1.146, 1.6575, 1.6055}, {-1.146, 3.1425, 3.0905}},
    {"formats/Collada/cameras.dae", 0, 0, 3, {0, 0, 0}, {0, 0, 0}},
    {"formats/Collada/cube_UTF8BOM.dae", 12, 2, 2, {-0.5, -0.5, -0.5}, {0.5, 0.5, 0.5}},
    {"formats/Collada/cube_tristrips.dae", 12, 2, 2, {-50, -50, -50}, {50, 50, 50}},
    {"formats/Collada/lights.dae", 0, 5, 0, {0, 0, 0}, {0, 0, 0}},
    {"formats/Collada/teapot_instancenodes.DAE", 2048, 0, 0, {-4.8236, 0, -1.2369}, {1.7989, 1.7416, 1.0402}},
    {"formats/FBX/box.fbx", 12, 0, 0, {-0.2261, -0.16186, -0.06465}, {0.28446, 0.24435, 0.46466}},
    {"formats/FBX/cubes_with_mirroring_and_pivot.fbx",
     420,
     0,
     0,
     {-0.06067, -0.14515, -0.06044},
     {0.14866, 0.15981, 0.26727}},
    {"formats/FBX/embedded_ascii/box.FBX", 12, 0, 0, {-0.59989, 0, -0.6}, {0.60011, 1.2, 0.6}},
    {"formats/FBX/global_settings.fbx", 1352, 2, 2, {-20.349, -21.949, -19.447}, {36.717, 35.116, 37.618}},
    {"formats/FBX/huesitos.fbx", 120, 1, 1, {-1.0584, 0.00349, -5.2886}, {4.2993, 5.4419, -2.0733}},
    {"formats/FBX/phong_cube.fbx", 12, 0, 0, {-0.005, -0.005, -0.005}, {0.005, 0.005, 0.005}},
    {"formats/OBJ/box_without_lineending.obj", 12, 0, 0, {-0.5, -0.5, -0.5}, {0.5, 0.5, 0.5}},
    {"formats/OBJ/concave_polygon.obj", 64, 0, 0, {-1.146, 1.6575, 1.6055}, {-1.146, 3.1425, 3.0905}},
    {"formats/OBJ/cube_with_vertexcolors.obj", 12, 0, 0, {0, 0, 0}, {1, 1, 1}},
    {"formats/OBJ/point_cloud.obj", 0, 0, 0, {0, 0, 0}, {0, 0, 0}},
    {"formats/OBJ/space_in_material_name.obj", 64, 0, 0, {-1.146, 1.6575, 1.6055}, {-1.146, 3.1425, 3.0905}},
    {"formats/OBJ/spider.obj", 1368, 0, 0, {-92.655, -42.234, -106.69}, {57.936, 37.504, 86.691}},
    {"formats/OBJ/testmixed.obj", 12, 0, 0, {-0.5, -0.5, -0.5}, {0.5, 0.5, 0.5}},
    {"formats/PLY/cube_binary.ply", 12, 0, 0, {0, 0, 0}, {1, 1, 1}},
    {"formats/PLY/float-color.ply", 1, 0, 0, {0, 0, 0}, {200, 200, 0}},
    {"formats/STL/3DSMaxExport.STL", 2000, 0, 0, {-27.37, -2.4281, 9.6986}, {29.665, 45.913, 62.343}},
    {"formats/STL/Spider_binary.stl", 1368, 0, 0, {-3.1149, -4, -1.6493}, {3.1149, 4, 1.6493}},
    {"formats/glTF2/cameras/Cameras.gltf", 2, 0, 2, {0, 0, -0.70759}, {1, 0.70662, 0}},
    {"formats/glTF2/draco/2CylinderEngine.gltf", 110336, 0, 1, {-373.34, -188.37, -140.12}, {371.79, 115.44, 135.42}},
    // Its inverse bind matrices move it by -0.5 in X.
    {"formats/glTF2/simple_skin/simple_skin.gltf", 8, 0, 0, {-0.5, 0, 0}, {0.5, 2, 0}},
    {"formats/glTF2/textureTransform/TextureTransformTest.gltf", 24, 0, 0, {-1.6, -1.1413, 0}, {1.6, 1.05, 0.01}},
    {"lamp/LightsPunctualLamp.gltf", 6000, 5, 0, {-0.31201, 0.01106, -0.36192}, {0.81498, 1.8746, 0.35969}},
    {"maya_lights/maya_anim_light_7500_ascii.fbx", 0, 1, 0, {0, 0, 0}, {0, 0, 0}},
    {"maya_lights/maya_camera_light_axes_y_up_7700_binary.fbx", 0, 1, 1, {0, 0, 0}, {0, 0, 0}},
    {"sphere_lights/sphere_lights.gltf", 224, 4, 0, {-1, -1, -1}, {1, 1, 1}},
    {"staircase/staircase.obj", 262661, 0, 0, {-4.107, -0.16345, -5.2044}, {2.5029, 7.1584, 5.134}},
    {"suzanne/Suzanne.gltf", 3936, 0, 0, {-1.3369, -0.97461, -0.80078}, {1.3369, 0.9502, 0.82568}},
};

const QDir scenesFolder(CHIARO_SOURCE_DIR "/../shared/scenes");

} // namespace

class SharedScenesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!scenesFolder.exists())
            QSKIP("../shared/scenes is absent");
    }

    void opensEverySharedScene_data()
    {
        QDirIterator files(scenesFolder.path(), QDir::Files, QDirIterator::Subdirectories);
        QSet<QString> paths;
        while (files.hasNext())
            if (const QFileInfo file = files.nextFileInfo(); modelSuffixes().contains(file.suffix().toLower()))
                paths << scenesFolder.relativeFilePath(file.filePath());
        for (const SceneFacts& facts : sceneFacts)
            paths << facts.path;
        QStringList sorted = paths.values();
        sorted.sort();
        QTest::addColumn<QString>("path");
        for (const QString& path : sorted)
            QTest::newRow(qPrintable(path)) << path;
    }

    void opensEverySharedScene()
    {
        QFETCH(QString, path);
        const auto facts = std::ranges::find_if(sceneFacts, [&](const SceneFacts& row) { return path == row.path; });
        QVERIFY2(facts != sceneFacts.end(), "Add this file to sceneFacts.");
        Scene scene;
        QCOMPARE(errorFrom([&] { scene = loadScene(scenesFolder.filePath(path)).scene; }), QString());
        QCOMPARE(triangleCount(scene), facts->triangles);
        QCOMPARE(std::ssize(scene.cameras), facts->cameras);
        constexpr int starterLights = 3;
        QCOMPARE(std::ssize(scene.lights), facts->lights > 0 ? facts->lights : starterLights);

        const Bounds bounds = worldBounds(scene);
        QCOMPARE(bounds.isEmpty(), facts->triangles == 0);
        if (!bounds.isEmpty()) {
            const double tolerance = 1e-3 * glm::distance(facts->min, facts->max);
            QVERIFY2(glm::distance(glm::dvec3(bounds.min), facts->min) < tolerance &&
                         glm::distance(glm::dvec3(bounds.max), facts->max) < tolerance,
                     qPrintable(valueText(bounds.min) + " to " + valueText(bounds.max)));
        }
    }
};

QTEST_GUILESS_MAIN(SharedScenesTest)
#include "shared_scenes_test.moc"
