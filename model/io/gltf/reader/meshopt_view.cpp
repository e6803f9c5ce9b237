#include "model/io/gltf/reader/meshopt_view.h"

#include "model/base/messages.h"

#include <meshoptimizer.h>

namespace chiaro {
namespace {

/// meshoptimizer asserts on sizes that the extension forbids, so they are checked first.
void requireMeshoptSizes(bool areValid)
{
    if (!areValid)
        throw Error(IoText::tr("its count or stride is not valid"));
}

Error newerMeshoptError()
{
    return Error(IoText::tr("it is damaged, or too new for this build's meshoptimizer: pack it with gltfpack -c"));
}

void undoMeshoptFilter(const QString& filter, QByteArray& data, qint64 count, qint64 stride)
{
    if (filter == u"OCTAHEDRAL") {
        requireMeshoptSizes(stride == 4 || stride == 8);
        meshopt_decodeFilterOct(data.data(), count, stride);
    } else if (filter == u"QUATERNION") {
        requireMeshoptSizes(stride == 8);
        meshopt_decodeFilterQuat(data.data(), count, stride);
    } else if (filter == u"EXPONENTIAL") {
        meshopt_decodeFilterExp(data.data(), count, stride);
#if MESHOPTIMIZER_VERSION >= 250
    } else if (filter == u"COLOR") {
        requireMeshoptSizes(stride == 4 || stride == 8);
        meshopt_decodeFilterColor(data.data(), count, stride);
#endif
    } else if (filter != u"NONE") {
        throw newerMeshoptError();
    }
}

} // namespace

QByteArray decodeMeshoptView(QByteArrayView packed, const QJsonValue& extension)
{
    // No codec shrinks data further than this, so a false count is refused before its memory is taken.
    constexpr qint64 maxRatio = 1024;
    const qint64 count = extension["count"].toInt();
    const qint64 stride = extension["byteStride"].toInt();
    const QString mode = extension["mode"].toString();
    const bool isAttributes = mode == u"ATTRIBUTES";
    const bool isTriangles = mode == u"TRIANGLES";
    if (!isAttributes && !isTriangles && mode != u"INDICES")
        throw newerMeshoptError();
    requireMeshoptSizes(count > 0 && stride > 0 && count * stride <= maxRatio * packed.size());
    requireMeshoptSizes(isAttributes ? stride % 4 == 0 && stride <= 256 : stride == 2 || stride == 4);
    requireMeshoptSizes(!isTriangles || count % 3 == 0);

    using Decoder = int (*)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t);
    const Decoder decode = isAttributes  ? Decoder(meshopt_decodeVertexBuffer)
                           : isTriangles ? Decoder(meshopt_decodeIndexBuffer)
                                         : Decoder(meshopt_decodeIndexSequence);
    QByteArray data(count * stride, Qt::Uninitialized);
    const int status =
        decode(data.data(), count, stride, reinterpret_cast<const unsigned char*>(packed.data()), packed.size());
    constexpr int unknownHeader = -1;
    if (status != 0)
        throw status == unknownHeader ? newerMeshoptError() : Error(IoText::tr("it is damaged"));
    if (isAttributes)
        undoMeshoptFilter(extension["filter"].toString("NONE"), data, count, stride);
    return data;
}

} // namespace chiaro
