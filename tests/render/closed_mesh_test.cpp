#include "tests/render/pictures.h"
#include "viewport/gl/headless_context.h"
#include "viewport/render/geometry/closed_mesh.h"

#include <QTest>

using namespace chiaro;
using namespace chiaro::test;

namespace {

Mesh meshOf(Shape shape)
{
    return shapeModel(shape).meshes.front();
}

using TriangleTest = std::function<bool(glm::vec3 normal)>;

/// A cube with some triangles left out and some wound the wrong way.
Mesh cubeWith(const TriangleTest& isMissing, const TriangleTest& isFlipped)
{
    const Mesh cube = meshOf(Shape::Cube);
    std::vector<std::uint32_t> indices;
    for (auto corner = cube.indices.begin(); corner != cube.indices.end(); corner += 3) {
        const glm::vec3 normal = cube.vertices[*corner].normal;
        if (!isMissing(normal))
            indices.insert(indices.end(),
                           {corner[0], corner[isFlipped(normal) ? 2 : 1], corner[isFlipped(normal) ? 1 : 2]});
    }
    return makeMesh(cube.vertices, indices, 0);
}

Mesh besideEachOther(Mesh first, const Mesh& second)
{
    for (const std::uint32_t index : second.indices)
        first.indices.push_back(index + std::uint32_t(first.vertices.size()));
    for (Vertex vertex : second.vertices) {
        vertex.position = 0.5f * vertex.position + glm::vec3(1, 0, 0);
        first.vertices.push_back(vertex);
    }
    return makeMesh(first.vertices, first.indices, 0);
}

const TriangleTest none = [](glm::vec3) { return false; };
const TriangleTest all = [](glm::vec3) { return true; };
const TriangleTest ends = [](glm::vec3 normal) { return normal.y != 0; };
const TriangleTest top = [](glm::vec3 normal) { return normal.y > 0; };
const TriangleTest topAndSide = [](glm::vec3 normal) { return normal.y > 0 || normal.x > 0; };

} // namespace

class ClosedMeshTest : public QObject {
    Q_OBJECT

private slots:
    void closedShapesAreShells()
    {
        for (const Shape shape : {Shape::Cube, Shape::Sphere}) {
            const render::ClosedMesh closedMesh = render::closedMeshOf(meshOf(shape)).value();
            QVERIFY(!closedMesh.isInsideOut);
            QVERIFY(closedMesh.openings.empty());
        }
        QVERIFY(render::closedMeshOf(cubeWith(none, all)).value().isInsideOut);
    }

    void aTubeHasTwoOpenings()
    {
        const render::ClosedMesh closedMesh = render::closedMeshOf(cubeWith(ends, none)).value();
        QCOMPARE(closedMesh.openings.size(), 2u);
        VERIFY_NEAR(closedMesh.openings[0].y * closedMesh.openings[1].y, -1, 1e-9);
        for (const glm::dvec4& plane : closedMesh.openings)
            VERIFY_NEAR(plane.w, -0.5, 1e-4);
    }

    void sheetsBentRimsAndMixedWindingsAreNot()
    {
        QVERIFY(!render::closedMeshOf(meshOf(Shape::Plane)));
        QVERIFY(!render::closedMeshOf(cubeWith(topAndSide, none)));
        QVERIFY(!render::closedMeshOf(besideEachOther(meshOf(Shape::Cube), cubeWith(none, all))));
    }

    /// A cut-out with no holes in it is drawn with all its triangles.
    void leavingOutHiddenSidesChangesNoPicture()
    {
        const HeadlessContext context;
        const std::vector<Mesh> meshes{
            meshOf(Shape::Sphere),      meshOf(Shape::Cube),
            cubeWith(none, all),        cubeWith(ends, none),
            cubeWith(top, all),         cubeWith(none, top),
            cubeWith(topAndSide, none), besideEachOther(meshOf(Shape::Cube), cubeWith(none, all))};
        Dice dice(5);
        for (int round = 0; round < 6; ++round) {
            Scene scene;
            scene.objects = {shapeAt(Shape::Plane, {0, 0, 0}, {14, 1, 14})};
            Scene uncut = scene;
            for (const Mesh& mesh : meshes) {
                Object object =
                    shapeAt(Shape::Cube, dice.within({-4, 1, -4}, {4, 2, 4}),
                            dice.within(glm::vec3(1), glm::vec3(2)) * glm::vec3(dice.below(2) ? 1 : -1, 1, 1),
                            dice.within(glm::vec3(0), glm::vec3(360)));
                Model model = shapeModel(Shape::Cube);
                model.meshes = {mesh};
                object.source.loaded = std::make_shared<Model>(model);
                scene.objects.push_back(object);
                model.materials[0].alphaMode = AlphaMode::Mask;
                model.materials[0].usesVertexColors = true;
                object.source.loaded = std::make_shared<Model>(model);
                uncut.objects.push_back(object);
            }
            const glm::vec3 inside = scene.objects[round + 1].position;
            uncut.lights = scene.lights = {lightAt(LightType::Directional, dice.within({-1, 1, -1}, {1, 2, 1}), {}),
                                           lightAt(LightType::Point, dice.within({-4, 1, -4}, {4, 4, 4}), {}),
                                           lightAt(LightType::Point, inside + 0.1f, {})};
            scene.cameras = {{"", round % 3 == 0 ? inside : dice.within({-7, 1, -7}, {7, 6, 7}), {0, 1, 0}, 70}};
            uncut.cameras = scene.cameras;

            const QSize size(160, 120);
            const QImage culled = linearPicture(scene, size);
            const QImage whole = linearPicture(uncut, size);
            int different = 0;
            for (int y = 0; y < size.height(); ++y)
                for (int x = 0; x < size.width(); ++x)
                    different += glm::distance(linearAt(culled, x, y), linearAt(whole, x, y)) > 0.005 ? 1 : 0;
            // On an outline both sides are equally deep, and either may win.
            QVERIFY2(different <= 4, qPrintable(QString("round %1: %2 pixels").arg(round).arg(different)));
        }
    }
};

QTEST_GUILESS_MAIN(ClosedMeshTest)
#include "closed_mesh_test.moc"
