#include "tests/gltf/gltf_sample.h"

#include <meshoptimizer.h>

using namespace chiaro;

namespace {

const QString primitive = "meshes/0/primitives/0/";

template <typename Number>
glm::vec3 cornerStoredAs(Number x, Number y, bool isNormalized)
{
    GltfSample sample;
    sample.setAttribute("POSITION", sample.addAccessor<Number>("VEC3", {0, 0, 0, x, 0, 0, 0, y, 0}, isNormalized));
    const Bounds bounds = boundsOf(*sample.read().model);
    return bounds.min + bounds.max;
}

/// Replaces element `place` of an accessor of float triples.
void makeSparse(GltfSample& sample, int accessor, quint8 place, const std::vector<float>& value)
{
    const QJsonObject indices{{"bufferView", sample.addView(bytesOf<quint8>({place}))}, {"componentType", 5121}};
    const QJsonObject values{{"bufferView", sample.addView(bytesOf(value))}};
    sample.set(QString("accessors/%1/sparse").arg(accessor),
               QJsonObject{{"count", 1}, {"indices", indices}, {"values", values}});
}

/// The triangle, with a normal and a tangent, wholly bound to the second of two joints.
GltfSample skinned(const QByteArray& joint)
{
    GltfSample sample;
    sample.set("materials/0/normalTexture/index", sample.addTexture({qRgb(128, 128, 255)}));
    sample.setAttribute("NORMAL", sample.addAccessor<float>("VEC3", {0, 0, 1, 0, 0, 1, 0, 0, 1}));
    sample.setAttribute("TANGENT", sample.addAccessor<float>("VEC4", {1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1}));
    sample.setAttribute("JOINTS_0", sample.addAccessor("VEC4", std::vector<quint8>(12, 1)));
    sample.setAttribute("WEIGHTS_0", sample.addAccessor("VEC4", std::vector<float>(12, 0.25f)));
    sample.setJson("nodes", R"([{"mesh": 0, "skin": 0, "translation": [50, 0, 0]}, {}, )" + joint + ']');
    sample.setJson("scenes/0/nodes", "[0, 1, 2]").setJson("skins", R"([{"joints": [1, 2]}])");
    return sample;
}

/// The triangle's positions, compressed into a buffer view whose own buffer has no data.
GltfSample withMeshopt(const QString& extension, char header)
{
    const std::vector<float> positions{0, 0, 0, 5, 0, 0, 0, 7, 0};
    std::vector<unsigned char> packed(meshopt_encodeVertexBufferBound(3, 12));
    meshopt_encodeVertexVersion(0);
    packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), positions.data(), 3, 12));
    packed[0] = header;
    GltfSample sample;
    const QJsonObject compression{{"buffer", 0},      {"byteOffset", 36}, {"byteLength", int(packed.size())},
                                  {"byteStride", 12}, {"count", 3},       {"mode", "ATTRIBUTES"}};
    sample.addView(bytesOf(packed));
    sample.set("bufferViews/0/extensions/" + extension, compression).set("bufferViews/0/buffer", 1);
    sample.setJson("buffers", R"([{}, {"byteLength": 36}])").set("extensionsRequired/0", extension);
    return sample;
}

} // namespace

class GltfGeometryTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryComponentType()
    {
        COMPARE_NEAR(cornerStoredAs<qint8>(-128, 127, false), -128, 127, 0);
        COMPARE_NEAR(cornerStoredAs<qint8>(-128, 127, true), -1, 1, 0);
        COMPARE_NEAR(cornerStoredAs<quint8>(51, 255, true), 0.2, 1, 0);
        COMPARE_NEAR(cornerStoredAs<qint16>(-32768, 16384, true), -1, 0.5, 0);
        COMPARE_NEAR(cornerStoredAs<quint16>(13107, 65535, true), 0.2, 1, 0);
        COMPARE_NEAR(cornerStoredAs<quint16>(3, 40000, false), 3, 40000, 0);
    }

    void readsSparseValuesOverInterleavedOnes()
    {
        GltfSample sample;
        const int view = sample.addView(bytesOf<float>({9, 9, 0, 0, 0, 8, 8, 1, 0, 0, 7, 7, 0, 1, 0}), 20);
        sample.set("accessors/0/bufferView", view).set("accessors/0/byteOffset", 8);
        sample.setAttribute("TEXCOORD_0", sample.addAccessor<float>("VEC2", {0, 0, 0, 0, 0, 0}));
        sample.set("accessors/1/bufferView", view);
        makeSparse(sample, 0, 2, {0, 4, 0});
        const auto model = sample.read().model;
        COMPARE_NEAR(boundsOf(*model).max, 1, 4, 0);
        QCOMPARE(vertexNearest(*model, {0, 4, 0}).uv[0], glm::vec2(7));
    }

    void accessorsWithoutAViewStartAsZeros()
    {
        GltfSample sample;
        makeSparse(sample, 0, 1, {2, 3, 4});
        sample.remove("accessors/0/bufferView");
        sample.set(primitive + "indices", sample.addAccessor<quint16>("SCALAR", {1, 2}));
        sample.setJson("accessors/1", R"({"componentType": 5123, "type": "SCALAR", "count": 3, "sparse": {"count": 2,
            "indices": {"bufferView": 3, "componentType": 5123}, "values": {"bufferView": 3}}})");
        const Bounds bounds = boundsOf(*sample.read().model);
        COMPARE_NEAR(bounds.min, 0, 0, 0);
        COMPARE_NEAR(bounds.max, 2, 3, 4);
    }

    void stripsAndFansKeepTheirWinding()
    {
        const std::vector<float> strip{0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 2, 0};
        const std::vector<float> fan{0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, -1, 1, 0};
        for (const int mode : {5, 6}) {
            GltfSample sample;
            sample.setAttribute("POSITION", sample.addAccessor("VEC3", mode == 5 ? strip : fan));
            sample.set(primitive + "mode", mode);
            COMPARE_NEAR(frontArea(sample.read().model->meshes.at(0)), 0, 0, 1.5);
            sample.set(primitive + "indices", sample.addAccessor<quint8>("SCALAR", {0, 1, 2, 3}));
            COMPARE_NEAR(frontArea(sample.read().model->meshes.at(0)), 0, 0, 1);
        }
    }

    void morphsPositionsNormalsAndTangents()
    {
        GltfSample sample = skinned("{}");
        sample.remove("nodes/0/skin").setJson("meshes/0/weights", "[0.5, 1]");
        const int up = sample.addAccessor<float>("VEC3", {0, 2, 0, 0, 2, 0, 0, 2, 0});
        const int peak = sample.append("accessors", jsonFrom(R"({"componentType": 5126, "type": "VEC3", "count": 3})"));
        makeSparse(sample, peak, 2, {0, 0, 3});
        sample.set(primitive + "targets/0", QJsonObject{{"POSITION", up}, {"NORMAL", up}, {"TANGENT", up}});
        sample.set(primitive + "targets/1/POSITION", peak);
        const Vertex top = vertexNearest(*sample.read().model, {0, 9, 0});
        COMPARE_NEAR(top.position, 0, 2, 3);
        COMPARE_NEAR(top.normal, 0, 0.7071, 0.7071);
        COMPARE_NEAR(glm::vec3(top.tangent) / 32767.0f, 0.7071, 0.7071, 0);
    }

    void skinsBlendEverySetOfJoints()
    {
        GltfSample sample = skinned(R"({"translation": [0, 0, 10]})");
        sample.setAttribute("WEIGHTS_0",
                            sample.addAccessor<quint8>("VEC4", {51, 0, 0, 0, 51, 0, 0, 0, 51, 0, 0, 0}, true));
        sample.setAttribute("JOINTS_1", sample.addAccessor("VEC4", std::vector<quint16>(12, 0)));
        sample.setAttribute("WEIGHTS_1", sample.addAccessor("VEC4", std::vector<quint16>(12, 13107), true));
        COMPARE_NEAR(boundsOf(*sample.read().model).max, 1, 1, 2);

        const std::vector<float> matrices{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1,
                                          1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 5, 0, 0, 1};
        sample.set("skins/0/inverseBindMatrices", sample.addAccessor("MAT4", matrices));
        COMPARE_NEAR(boundsOf(*sample.read().model).max, 2, 1, 2);
    }

    void jointsMayLieOutsideTheScene()
    {
        GltfSample sample = skinned(R"({"translation": [0, 0, 10]})");
        sample.setJson("nodes/3", R"({"children": [2], "translation": [0, 3, 0]})").setJson("scenes/0/nodes", "[0]");
        COMPARE_NEAR(boundsOf(*sample.read().model).max, 1, 4, 10);
    }

    void aMirroringJointKeepsTheFrontInFront()
    {
        const auto model = skinned(R"({"scale": [-1, 1, 1]})").read().model;
        QCOMPARE(model->parts.at(0).transform, glm::mat4(1));
        COMPARE_NEAR(frontArea(model->meshes.at(0)), 0, 0, 0.5);
        COMPARE_NEAR(model->meshes[0].vertices[0].normal, 0, 0, 1);
        QCOMPARE(model->meshes[0].vertices[0].tangent, glm::i16vec4(-32767, 0, 0, -32767));
    }

    void instancesApplyBeforeTheirNode()
    {
        GltfSample sample;
        const QString attributes = "nodes/0/extensions/EXT_mesh_gpu_instancing/attributes/";
        sample.set(attributes + "TRANSLATION", sample.addAccessor<float>("VEC3", {0, 0, 0, 0, 0, 3}));
        sample.set(attributes + "ROTATION",
                   sample.addAccessor<qint16>("VEC4", {0, 0, 0, 32767, 0, 0, 23170, 23170}, true));
        sample.set(attributes + "SCALE", sample.addAccessor<float>("VEC3", {1, 1, 1, 4, 1, 1}));
        const auto model = sample.setJson("nodes/0/scale", "[2, 2, 2]").read().model;
        QCOMPARE(model->meshes.size(), 1);
        COMPARE_NEAR(glm::vec3(model->parts.at(1).transform * glm::vec4(1, 0, 0, 1)), 0, 8, 6);
    }

    void readsBothMeshoptExtensions()
    {
        constexpr char firstVersion = '\xa0';
        constexpr char futureVersion = '\xaf';
        for (const char* extension : {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
            COMPARE_NEAR(boundsOf(*withMeshopt(extension, firstVersion).read().model).max, 5, 7, 0);
            GltfSample future = withMeshopt(extension, futureVersion);
            VERIFY_CONTAINS(errorFrom([&] { future.read(); }), extension);
            // The first buffer holds an uncompressed triangle to fall back on.
            COMPARE_NEAR(boundsOf(*future.set("bufferViews/0/buffer", 0).read().model).max, 1, 1, 0);

            GltfSample huge = withMeshopt(extension, firstVersion);
            huge.set(QString("bufferViews/0/extensions/%1/count").arg(extension), 2'000'000'000);
            VERIFY_CONTAINS(errorFrom([&] { huge.read(); }), "count or stride");
        }
    }

    void showsTheDefaultSceneOrEverything()
    {
        GltfSample sample;
        sample.setJson("nodes", R"([{"name": "A", "mesh": 0}, {"name": "B", "mesh": 0}, {"children": [1]}])");
        sample.setJson("scenes/1/nodes", "[2]");
        QCOMPARE(partNamesOf(*sample.read().model), QStringList{"A"});
        QCOMPARE(partNamesOf(*sample.set("scene", 1).read().model), QStringList{"B"});
        QCOMPARE(partNamesOf(*sample.remove("scene").remove("scenes").read().model), QStringList({"A", "B"}));
        QCOMPARE(sample.remove("nodes").read().model->parts.size(), 1);
    }

    /// Documents of version 0.1.0 refer to parts by these names.
    void partsKeepTheirNames()
    {
        GltfSample sample;
        sample.setJson("meshes/1/primitives",
                       R"([{"attributes": {"POSITION": 0}, "material": 0}, {"attributes": {"POSITION": 0}}])");
        sample.set("materials/0/name", "Oak").setJson("scenes/0/nodes", "[0, 4, 5, 6, 7]");
        sample.setJson("nodes", R"([{"name": "Leg", "children": [2, 1, 3]}, {"name": "Leg", "mesh": 0},
            {"name": "Leg", "mesh": 1}, {"name": "Leg 2", "mesh": 0}, {"mesh": 1}, {"name": "defaultobject", "mesh": 1},
            {"name": "Leg", "mesh": 0}, {"mesh": 0}])");
        QCOMPARE(partNamesOf(*sample.read().model).join(','),
                 "Leg,Leg,Leg 3,Leg 2,nodes[4],nodes[4],Oak,Part,Leg 4,nodes[7]");
        sample.setJson("skins", R"([{"joints": [2, 7]}])");
        QCOMPARE(partNamesOf(*sample.read().model).join(','),
                 "Leg 5,Leg 5,Leg,Leg 2,nodes[4],nodes[4],Oak,Part,Leg 3,Joint");
    }
};

QTEST_GUILESS_MAIN(GltfGeometryTest)
#include "gltf_geometry_test.moc"
