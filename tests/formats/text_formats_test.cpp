#include "tests/formats/format_checks.h"

using namespace chiaro;

namespace {

const QByteArray triangleObj = "v 0 0 0\nv 0.5 0 0\nv 0 1 0\nf 1 2 3";
const QByteArray triangleStl =
    "solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex .5 0 0\nvertex 0 1 0\nendloop\nendfacet\nendsolid a";
const QByteArray trianglePly =
    "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\nelement face 1\n"
    "property list uchar int vertex_index\nend_header\n0 0 0\n.5 0 0\n0 1 0\n3 0 1 2";

QByteArray edited(QByteArray text, const QByteArray& before, const QByteArray& after)
{
    return text.replace(before, after);
}

ModelMaterial materialOf(const QByteArray& lines)
{
    const ScratchFolder folder;
    folder.write("my quads.png", contentsOf(casePath("quads.png")));
    return firstMaterial(openQuadWith(folder, lines).scene);
}

/// Applies a map's transform to texture coordinates as OBJ counts them, from the bottom left.
glm::vec3 mapped(const TextureMap& map, float u, float v)
{
    const glm::vec2 result = map.transform * glm::vec3(u, 1 - v, 1);
    return {result.x, 1 - result.y, 0};
}

} // namespace

/// Covers OBJ, STL, PLY and the text of documents.
class TextFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheSameTriangle_data();
    void readsTheSameTriangle();
    void refusesCutFiles_data();
    void refusesCutFiles();
    void brokenLineIsNamed();
    void mapsAreTiledAndMoved();
    void mapsTakeTheirStrengthAndChannel();
    void oneNumberIsAGrey();
    void dissolveOfZeroIsClear();
    void texturesLieBesideTheirLibrary();
    void repeatedKeyIsNamed();
};

void TextFormatsTest::readsTheSameTriangle_data()
{
    QTest::addColumn<QByteArray>("text");
    QTest::newRow("no_leading_zero.obj") << contentsOf(casePath("no_leading_zero.obj"));
    QTest::newRow("unended.obj") << triangleObj;
    QTest::newRow("spare_vertex.obj") << triangleObj + "\nv 9 9 9";
    QTest::newRow("last_group.obj") << triangleObj + "\ng";
    QTest::newRow("signs.obj") << edited(triangleObj, "0.5 0 0", "+5.E-1\t-.0 .0");
    QTest::newRow("indented.obj") << edited(triangleObj, "\n", "\n \t");
    QTest::newRow("comments.obj") << edited(triangleObj, "\n", " # 1 2\n") + " # 3";
    QTest::newRow("alpha.obj") << edited(triangleObj, " 0\n", " 0 1 1 1 1\n");
    QTest::newRow("continued.obj") << edited(triangleObj, "0.5 ", "0.5 \\\n");
    QTest::newRow("returns.obj") << edited(triangleObj, "\n", "\r");
    QTest::newRow("unended.stl") << triangleStl;
    QTest::newRow("capitals.stl") << triangleStl.toUpper();
    QTest::newRow("unended.ply") << trianglePly;
    QTest::newRow("empty_lines.ply") << edited(trianglePly, "0 0\n", "0 0\n\n\n");
}

void TextFormatsTest::readsTheSameTriangle()
{
    QFETCH(QByteArray, text);
    const Scene scene = openText(QTest::currentDataTag(), text);
    QCOMPARE(triangleCount(scene), 1);
    QCOMPARE(sizeOf(scene), glm::vec3(0.5, 1, 0));
}

void TextFormatsTest::refusesCutFiles_data()
{
    QTest::addColumn<QByteArray>("text");
    QTest::newRow("cut_off.obj") << contentsOf(casePath("damaged/cut_off.obj"));
    QTest::newRow("two_corners.obj") << triangleObj + "\nf 1 2";
    QTest::newRow("half_corner.obj") << quadObj + "f 1/1 2/2 3";
    QTest::newRow("slash.obj") << quadObj + "f 1/1 2/2 3/";
    QTest::newRow("vertex.obj") << triangleObj + "\nv 1 2";
    QTest::newRow("keyword.obj") << triangleObj + "\nusem";
    QTest::newRow("lost_faces.obj") << triangleObj + "\no Next\nv 1 2 3\nv 2 3 4\nv 3 4 5.2";
    QTest::newRow("facet.stl") << triangleStl.left(triangleStl.indexOf("endsolid"));
    QTest::newRow("second_solid.stl") << triangleStl + '\n' + triangleStl.left(60);
    QTest::newRow("binary.stl") << QByteArray(80, 0) + '\2' + QByteArray(70, 0);
    QTest::newRow("face.ply") << trianglePly.chopped(2);
}

void TextFormatsTest::refusesCutFiles()
{
    QFETCH(QByteArray, text);
    VERIFY_CONTAINS(errorFrom([&] { openText(QTest::currentDataTag(), text); }), "is cut off");
}

void TextFormatsTest::brokenLineIsNamed()
{
    VERIFY_CONTAINS(errorFrom([] { openText("a.obj", edited(triangleObj, "0.5 0 0", "0.5 0")); }), "line 2");
    const QByteArray withNoBreakSpace = edited(trianglePly, "face 1", "face\u00a01");
    VERIFY_CONTAINS(errorFrom([&] { openText("a.ply", withNoBreakSpace); }), "element face%C2%A01");
}

void TextFormatsTest::mapsAreTiledAndMoved()
{
    const TextureMap tiled = firstMaterial(openCase("tiled.obj")).map(MapKind::Color);
    QVERIFY(!tiled.image.isNull());
    COMPARE_NEAR(mapped(tiled, 0, 0), 0);
    COMPARE_NEAR(mapped(tiled, 1, 1), 4, 4, 0);

    for (const char* line : {"map_Kd -blendu off -s 2 3 1 -t 0 -o -.5 0.25 -clamp on my quads.png",
                             "\tmap_Kd my quads.png -o -.5 0.25 0 -clamp on -s 2 3"}) {
        const TextureMap map = materialOf(line).map(MapKind::Color);
        QVERIFY2(!map.image.isNull() && map.wrapU == Wrap::Clamp && map.wrapV == Wrap::Clamp, line);
        COMPARE_NEAR(mapped(map, 1, 1), 1.5, 3.25, 0);
    }
}

void TextFormatsTest::mapsTakeTheirStrengthAndChannel()
{
    QCOMPARE(materialOf("norm -bm 0.5 my quads.png").normalScale, 0.5f);
    // The picture's first texel is pure red.
    const auto firstTexel = [](const char* line) { return materialOf(line).map(MapKind::Color).image.pixel(0, 0); };
    QCOMPARE(firstTexel("map_Kd -mm 0.2 0.4 my quads.png"), qRgb(153, 51, 51));
    QCOMPARE(qAlpha(firstTexel("map_d -imfchan r my quads.png")), 255);
    QCOMPARE(qAlpha(firstTexel("map_d -imfchan g my quads.png")), 0);
}

void TextFormatsTest::oneNumberIsAGrey()
{
    QCOMPARE(materialOf("Kd .5").phong.diffuse, glm::vec3(0.5));
}

void TextFormatsTest::dissolveOfZeroIsClear()
{
    QCOMPARE(materialOf("d 0").alphaMode, AlphaMode::Blend);
    QCOMPARE(materialOf("d 0").opacity, 0.0f);
    QCOMPARE(materialOf("Tr 1\nnewmtl other\nTr 0").opacity, 0.0f);
    QCOMPARE(materialOf("Tr 1").opacity, 1.0f);
    QCOMPARE(materialOf("d 1\nTr 1\nnewmtl other").opacity, 1.0f);
}

void TextFormatsTest::texturesLieBesideTheirLibrary()
{
    const ScratchFolder folder;
    QByteArray obj;
    for (const QByteArray name : {"red", "blue"}) {
        folder.write(name + "/a.mtl", "newmtl " + name + "\nmap_Kd paint.png\n");
        QImage paint(1, 1, QImage::Format_RGB32);
        paint.fill(QColor(QString(name)));
        QVERIFY(paint.save(folder.path(name + "/paint.png")));
        obj += "mtllib " + name + "/a.mtl \no " + name + "\nusemtl " + name + '\n' + quadObj;
    }
    const auto [scene, warnings] = loadScene(folder.write("a.obj", obj));
    QCOMPARE(warnings, QStringList());
    const Model& model = modelOf(scene.objects.at(0));
    QCOMPARE(model.parts.size(), 2);
    for (const Part& part : model.parts)
        QCOMPARE(model.materials[model.meshes[part.mesh].material].map(MapKind::Color).image.pixelColor(0, 0),
                 QColor(part.name));
}

void TextFormatsTest::repeatedKeyIsNamed()
{
    VERIFY_CONTAINS(errorFrom([] { openCase("damaged/repeated_key.chiaro"); }), "the key \"lights\"");
    const ScratchFolder folder;
    const auto errorIn = [&](const char* members) {
        return errorFrom([&] { loadScene(folder.writeDocument(members)); });
    };
    VERIFY_CONTAINS(errorIn("\"lights\": [{\"type\": \"point\",\n\"t\\u0079pe\": \"spot\"}]"), "\"type\" on line 2");
    VERIFY_CONTAINS(errorIn(R"("notes": [[{"a": {"b": 1, "c": {}, "b": 2}}]])"), "the key \"b\"");
    const char* distinct = R"("notes": {"notes": "\"notes\": {\\", "a": [{"a": 1}, {"a": 2}]})";
    QCOMPARE(errorIn(distinct), QString());
}

QTEST_GUILESS_MAIN(TextFormatsTest)
#include "text_formats_test.moc"
