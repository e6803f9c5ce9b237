#include "model/io/assimp/max3ds_lights_cameras.h"

#include "model/io/assimp/assimp_reader.h"
#include "model/io/assimp/light_conversion.h"

#include <QtEndian>

namespace chiaro {
namespace {

/// A 3DS file is a tree of chunks. Each has an id, its length, its own values and then its children.
enum class ChunkId : quint16 {
    FloatColor = 0x0010,
    ByteColor = 0x0011,
    Editor = 0x3d3d,
    NamedObject = 0x4000,
    Light = 0x4600,
    Spot = 0x4610,
    LightOff = 0x4620,
    Attenuates = 0x4625,
    OuterRange = 0x465a,
    Multiplier = 0x465b,
    Camera = 0x4700,
    Main = 0x4d4d,
};

/// What follows the header of a chunk.
struct Chunk {
    QByteArrayView bytes;

    /// Values beyond the end read as zero.
    float number(qsizetype index) const
    {
        return 4 * (index + 1) <= bytes.size() ? qFromLittleEndian<float>(bytes.data() + 4 * index) : 0;
    }
    glm::dvec3 point(qsizetype index) const { return {number(index), number(index + 1), number(index + 2)}; }

    /// The children with this id. They follow `valueBytes` of the chunk's own values.
    std::vector<Chunk> children(ChunkId id, qsizetype valueBytes = 0) const
    {
        constexpr qsizetype header = 6;
        std::vector<Chunk> found;
        for (qsizetype at = valueBytes; at + header <= bytes.size();) {
            const qsizetype length =
                std::clamp<qsizetype>(qFromLittleEndian<quint32>(bytes.data() + at + 2), header, bytes.size() - at);
            if (ChunkId(qFromLittleEndian<quint16>(bytes.data() + at)) == id)
                found.push_back({bytes.sliced(at + header, length - header)});
            at += length;
        }
        return found;
    }
};

void add3dsLight(const QString& name, const Chunk& source, const glm::dmat4& toModel, LightCameraImporter& importer)
{
    const auto children = [&](ChunkId id) { return source.children(id, 3 * sizeof(float)); };
    glm::vec3 emitted(1);
    for (const Chunk& color : children(ChunkId::ByteColor))
        for (int i = 0; i < std::min<qsizetype>(3, color.bytes.size()); ++i)
            emitted[i] = float(quint8(color.bytes[i])) / 255;
    for (const Chunk& color : children(ChunkId::FloatColor))
        emitted = color.point(0);
    for (const Chunk& multiplier : children(ChunkId::Multiplier))
        emitted *= multiplier.number(0);

    Light light = lightEmitting(name, emitted);
    light.enabled = children(ChunkId::LightOff).empty();
    for (const Chunk& range : children(ChunkId::OuterRange))
        if (!children(ChunkId::Attenuates).empty() && range.number(0) > 0)
            light.range = range.number(0) * float(glm::length(toModel[0]));
    Pose pose{source.point(0)};
    // A spot holds its target, and then the full angles of its hotspot and its falloff.
    for (const Chunk& spot : children(ChunkId::Spot)) {
        light.type = LightType::Spot;
        pose.direction = spot.point(0) - pose.position;
        light.innerAngle = spot.number(3) / 2;
        light.outerAngle = spot.number(4) / 2;
    }
    importer.addLight(light, pose.transformed(toModel));
}

/// A camera holds its position, its target, its roll and its lens.
void add3dsCamera(const QString& name, const Chunk& source, const glm::dmat4& toModel, LightCameraImporter& importer)
{
    const Pose pose = Pose{source.point(0), source.point(3) - source.point(0)}.transformed(toModel);
    // The format defines the horizontal angle in degrees as 2400 over the lens, for a picture of 4 by 3.
    const float lens = source.number(7);
    const float fov = lens > 0 ? verticalFov(std::min(2400.0 / lens, 175.0), 4.0 / 3) : Camera().fov;
    importer.addCamera(name, rolled(pose, source.number(6)), fov);
}

} // namespace

void import3dsLightsAndCameras(const SourceFile& file, LightCameraImporter& importer)
{
    const QByteArray bytes = readSourceFile(file.path);
    // The places in the editor's chunk are in the world's space, whatever the hierarchy of the animation.
    const glm::dmat4& toModel = file.nodes.front().toModel;
    for (const Chunk& main : Chunk{bytes}.children(ChunkId::Main)) {
        for (const Chunk& editor : main.children(ChunkId::Editor)) {
            for (const Chunk& object : editor.children(ChunkId::NamedObject)) {
                const qsizetype nameBytes = std::max<qsizetype>(object.bytes.indexOf('\0'), 0);
                const QString name = decodedName(object.bytes.first(nameBytes).toByteArray());
                for (const Chunk& light : object.children(ChunkId::Light, nameBytes + 1))
                    add3dsLight(name, light, toModel, importer);
                for (const Chunk& camera : object.children(ChunkId::Camera, nameBytes + 1))
                    add3dsCamera(name, camera, toModel, importer);
            }
        }
    }
}

} // namespace chiaro
