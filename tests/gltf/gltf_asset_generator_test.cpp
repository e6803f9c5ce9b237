#include "tests/gltf/gltf_sample.h"

#include <QDirIterator>

using namespace chiaro;

namespace {

const QString folder = CHIARO_SOURCE_DIR "/../shared/public/gltf-asset-generator";

ImportedModel generated(const QString& group, int number)
{
    return readModelFile({QString("%1/%2/%2_%3.gltf").arg(folder, group).arg(number, 2, 10, QChar('0'))},
                         ignoreProgress);
}

} // namespace

/// Checks Khronos's generated files against what their descriptions say.
class GltfAssetGeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!QFileInfo::exists(folder))
            QSKIP("../shared/public is absent");
    }

    void everySurfaceIsAUnitSquareThatFacesTheCamera()
    {
        int squares = 0;
        for (QDirIterator files(folder, {"*.gltf"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            const ImportedModel imported = readModelFile({path}, ignoreProgress);
            if (imported.model->parts.empty()) {
                VERIFY_CONTAINS(path, "Mesh_PrimitiveMode");
                VERIFY_CONTAINS(imported.warnings.join('\n'), "Points and lines");
            } else if (!path.contains("Animation_SkinType")) {
                QCOMPARE(imported.warnings, QStringList());
                QVERIFY2(glm::distance(frontArea(imported.model->meshes.at(0)), {0, 0, 1}) < 1e-5f, qPrintable(path));
                ++squares;
            }
        }
        QCOMPARE(squares, 93);
    }

    void integerAttributesEqualFloatOnes_data()
    {
        QTest::addColumn<int>("count");
        QTest::newRow("Animation_SkinType") << 4;
        QTest::newRow("Buffer_Interleaved") << 5;
        QTest::newRow("Mesh_PrimitiveAttribute") << 3;
        QTest::newRow("Mesh_PrimitiveVertexColor") << 6;
    }

    void integerAttributesEqualFloatOnes()
    {
        QFETCH(int, count);
        const auto floats = generated(QTest::currentDataTag(), 0).model;
        for (int number = 1; number < count; ++number) {
            const auto model = generated(QTest::currentDataTag(), number).model;
            // In these two files the bytes of the texture coordinates do not lie where their accessors say.
            const bool hasBrokenUvs = QByteArrayView(QTest::currentDataTag()) == "Buffer_Interleaved" && number < 3;
            for (const Vertex& wanted : floats->meshes.at(0).vertices) {
                const Vertex vertex = vertexNearest(*model, wanted.position);
                COMPARE_NEAR(vertex.position, wanted.position);
                QVERIFY(hasBrokenUvs || glm::distance(vertex.uv[0], wanted.uv[0]) < 0.006f);
                QVERIFY(glm::distance(glm::vec3(vertex.color), glm::vec3(wanted.color)) < 300);
            }
        }
    }

    void specularGlossinessNeverShowsItsFallback()
    {
        const QImage cross = QImage(folder + "/Material_SpecularGlossiness/Textures/BaseColor_X.png")
                                 .convertToFormat(QImage::Format_RGBA8888);
        QVERIFY(!cross.isNull());
        for (int number = 0; number < 14; ++number)
            QVERIFY(generated("Material_SpecularGlossiness", number).model->materials.at(0).map(MapKind::Color).image !=
                    cross);
        const ModelMaterial grey = generated("Material_SpecularGlossiness", 3).model->materials.at(0);
        COMPARE_NEAR(grey.pbr.baseColor * 0.96f, 0.2);
        QVERIFY(grey.pbr.metallic == 0 && grey.map(MapKind::Color).image.isNull());
        QCOMPARE(generated("Material_SpecularGlossiness", 6).model->materials.at(0).pbr.roughness, 0.7f);
    }

    void samplersArrive()
    {
        const auto map = [](int number) {
            return generated("Texture_Sampler", number).model->materials.at(0).map(MapKind::Color);
        };
        QVERIFY(map(1).wrapU == Wrap::Repeat && map(1).wrapV == Wrap::Clamp && map(2).wrapV == Wrap::Mirror);
        QVERIFY(map(3).wrapU == Wrap::Clamp && map(4).wrapU == Wrap::Mirror);
        QVERIFY(map(5).magFilter == Filter::Nearest && map(6).magFilter == Filter::Linear);
        QVERIFY(map(7).minFilter == Filter::Nearest && !map(7).mipFilter);
        QVERIFY(map(10).minFilter == Filter::Linear && map(10).mipFilter == Filter::Nearest);
    }
};

QTEST_GUILESS_MAIN(GltfAssetGeneratorTest)
#include "gltf_asset_generator_test.moc"
