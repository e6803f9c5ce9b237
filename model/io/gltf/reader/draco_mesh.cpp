#include "model/io/gltf/reader/draco_mesh.h"

#include <draco/compression/decode.h>

namespace chiaro {
namespace {

Error dracoError(const QString& detail)
{
    return damagedGltf(IoText::tr("its Draco data cannot be read: %1").arg(detail));
}

int componentTypeOf(draco::DataType type)
{
    switch (type) {
    case draco::DT_INT8:
        return TINYGLTF_COMPONENT_TYPE_BYTE;
    case draco::DT_UINT8:
        return TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE;
    case draco::DT_INT16:
        return TINYGLTF_COMPONENT_TYPE_SHORT;
    case draco::DT_UINT16:
        return TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT;
    case draco::DT_UINT32:
        return TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    case draco::DT_FLOAT32:
        return TINYGLTF_COMPONENT_TYPE_FLOAT;
    default:
        throw dracoError(IoText::tr("an attribute has a type that glTF does not allow"));
    }
}

GltfAccessor accessorFor(const draco::Mesh& mesh, int id, bool isNormalized)
{
    const draco::PointAttribute* attribute = mesh.GetAttributeByUniqueId(id);
    if (!attribute || attribute->num_components() == 0)
        throw dracoError(IoText::tr("attribute %1 is missing").arg(id));
    const GltfAccessor::Format format{componentTypeOf(attribute->data_type()), attribute->num_components(),
                                      isNormalized};
    const std::size_t size = format.elementSize();
    QByteArray elements;
    elements.reserve(qsizetype(size) * mesh.num_points());
    for (draco::PointIndex point(0); point < mesh.num_points(); ++point) {
        const draco::AttributeValueIndex value = attribute->mapped_index(point);
        if (value.value() >= attribute->size())
            throw dracoError(IoText::tr("attribute %1 is incomplete").arg(id));
        elements.append(reinterpret_cast<const char*>(attribute->GetAddress(value)), qsizetype(size));
    }
    return {format, elements};
}

} // namespace

std::optional<DracoMesh> decodeDracoMesh(const GltfBufferViews& views, const tinygltf::Primitive& primitive)
{
    const QJsonValue extension = extensionIn(primitive.extensions, "KHR_draco_mesh_compression");
    if (!extension.isObject())
        return std::nullopt;
    const QByteArrayView packed = views.bytes(extension["bufferView"].toInt(-1));
    draco::DecoderBuffer buffer;
    buffer.Init(packed.data(), packed.size());
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok())
        throw dracoError(QString::fromUtf8(decoded.status().error_msg()));
    const draco::Mesh& mesh = *decoded.value();

    DracoMesh result;
    for (const auto& [name, accessor] : primitive.attributes)
        if (const QJsonValue id = extension["attributes"][QString::fromStdString(name)]; id.isDouble())
            result.attributes.emplace(
                name, accessorFor(mesh, id.toInt(), itemAt(views.gltf().accessors, accessor, "accessors").normalized));
    result.corners.reserve(std::size_t(3) * mesh.num_faces());
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face)
        for (const draco::PointIndex& corner : mesh.face(face))
            result.corners.push_back(corner.value());
    if (!result.attributes.contains("POSITION") ||
        std::ranges::any_of(result.corners, [&](std::uint32_t corner) { return corner >= mesh.num_points(); }))
        throw dracoError(IoText::tr("its triangles have no positions"));
    return result;
}

} // namespace chiaro
