#include "model/io/gltf/reader/accessor.h"

#include <QtEndian>

#include <cstring>

namespace chiaro {
namespace {

/// Calls `use` with a zero of the C++ type that matches a glTF component type.
template <typename Use>
auto withComponentType(int componentType, const Use& use)
{
    switch (componentType) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return use(qint8(0));
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return use(quint8(0));
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return use(qint16(0));
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return use(quint16(0));
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return use(quint32(0));
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
        return use(0.0f);
    default:
        throw damagedGltf(IoText::tr("%1 is not a component type").arg(componentType));
    }
}

/// Returns the bytes from the first element's start to the last one's end, without copying them.
QByteArray elementsIn(QByteArrayView view, std::size_t offset, std::size_t count, std::size_t stride,
                      std::size_t elementSize)
{
    if (count == 0)
        return {};
    // The comparisons are arranged so that no sum or product can overflow.
    const auto size = std::size_t(view.size());
    if (offset > size || elementSize > size - offset || count - 1 > (size - offset - elementSize) / stride)
        throw damagedGltf(IoText::tr("an accessor reaches past the end of its buffer view"));
    const std::size_t length = (count - 1) * stride + elementSize;
    return QByteArray::fromRawData(view.data() + offset, qsizetype(length));
}

} // namespace

std::size_t GltfAccessor::Format::elementSize() const
{
    return components * withComponentType(componentType, [](auto zero) { return sizeof zero; });
}

GltfAccessor::GltfAccessor(const GltfBufferViews& views, int index, std::optional<std::size_t> expectedSize)
{
    const tinygltf::Accessor& accessor = itemAt(views.gltf().accessors, index, "accessors");
    m_format = {accessor.componentType, tinygltf::GetNumComponentsInType(accessor.type), accessor.normalized};
    m_size = accessor.count;
    m_stride = m_format.elementSize();
    if (expectedSize && m_size != *expectedSize)
        throw damagedGltf(
            IoText::tr("accessors[%1] has %2 elements instead of %3").arg(index).arg(m_size).arg(*expectedSize));
    if (accessor.bufferView >= 0) {
        const QByteArrayView view = views.bytes(accessor.bufferView);
        if (const std::size_t stride = views.gltf().bufferViews[accessor.bufferView].byteStride; stride > 0)
            m_stride = stride;
        m_bytes = elementsIn(view, accessor.byteOffset, m_size, m_stride, m_format.elementSize());
    } else {
        // Without a view the elements are zeros, so a tiny file could ask for all the memory.
        constexpr qint64 alwaysAllowed = 1 << 20;
        if (!expectedSize && m_size > std::size_t(std::max(alwaysAllowed, views.totalBytes())))
            throw damagedGltf(IoText::tr("accessors[%1] has %2 elements but no data").arg(index).arg(m_size));
        m_bytes.fill('\0', qsizetype(m_size) * qsizetype(m_stride));
    }
    if (accessor.sparse.isSparse)
        applySparse(views, accessor);
}

GltfAccessor::GltfAccessor(Format format, QByteArray elements)
    : m_format(format), m_size(elements.size() / format.elementSize()), m_stride(format.elementSize()),
      m_bytes(std::move(elements))
{
}

void GltfAccessor::applySparse(const GltfBufferViews& views, const tinygltf::Accessor& accessor)
{
    const auto packed = [&](const auto& array, std::size_t size) {
        return elementsIn(views.bytes(array.bufferView), array.byteOffset, accessor.sparse.count, size, size);
    };
    const Format indexFormat{accessor.sparse.indices.componentType};
    const std::vector<std::uint32_t> places =
        GltfAccessor(indexFormat, packed(accessor.sparse.indices, indexFormat.elementSize())).indices(m_size);
    const std::size_t size = m_format.elementSize();
    const QByteArray values = packed(accessor.sparse.values, size);
    char* elements = m_bytes.data(); // This makes a private copy of the view's bytes.
    for (std::size_t i = 0; i < places.size(); ++i)
        std::memcpy(elements + places[i] * m_stride, values.constData() + i * size, size);
}

glm::vec4 GltfAccessor::vector(std::size_t element, glm::vec4 fallback, int column) const
{
    const char* bytes = m_bytes.constData() + element * m_stride;
    return withComponentType(m_format.componentType, [&]<typename Number>(Number) {
        for (int i = 0; i < std::min(4, m_format.components - 4 * column); ++i) {
            fallback[i] = float(qFromLittleEndian<Number>(bytes + (4 * column + i) * sizeof(Number)));
            if (std::is_integral_v<Number> && m_format.isNormalized)
                fallback[i] = std::max(fallback[i] / float(std::numeric_limits<Number>::max()), -1.0f);
        }
        return fallback;
    });
}

std::vector<std::uint32_t> GltfAccessor::indices(std::size_t limit) const
{
    std::vector<std::uint32_t> result(m_size);
    withComponentType(m_format.componentType, [&]<typename Number>(Number) {
        if (!std::is_unsigned_v<Number> || m_format.components != 1)
            throw damagedGltf(IoText::tr("its indices are not unsigned integers"));
        if constexpr (std::is_unsigned_v<Number>)
            for (std::size_t i = 0; i < m_size; ++i)
                result[i] = qFromLittleEndian<Number>(m_bytes.constData() + i * m_stride);
    });
    if (!result.empty() && std::ranges::max(result) >= limit)
        throw damagedGltf(IoText::tr("it refers to vertex %1 of only %2").arg(std::ranges::max(result)).arg(limit));
    return result;
}

} // namespace chiaro
