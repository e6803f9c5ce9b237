#include "model/io/gltf/reader/buffer_views.h"

#include "model/base/in_parallel.h"
#include "model/io/gltf/reader/meshopt_view.h"
#include "model/io/import/file_finder.h"
#include "model/io/import/latin1_paths.h"

namespace chiaro {
namespace {

QByteArray readBuffer(const GltfFile& file, std::size_t index, FileFinder& finder, AssetContents& contents)
{
    const GltfResource& buffer = file.buffers[index];
    if (buffer.data)
        return *buffer.data;
    const QString& uri = buffer.uri;
    if (uri.isEmpty()) {
        if (index > 0 || file.binaryChunk.isEmpty())
            throw damagedGltf(IoText::tr("buffers[%1] has no data").arg(index));
        return QByteArray::fromRawData(file.binaryChunk.data(), file.binaryChunk.size());
    }
    const QString path = finder.find(uri);
    if (path.isEmpty())
        throw Error(IoText::tr("its buffer %1 was not found").arg(uri));
    contents.files << path;
    return withErrorPrefix(IoText::tr("its buffer %1 cannot be read: ").arg(uri), [&] { return readSourceFile(path); });
}

} // namespace

GltfBufferViews::GltfBufferViews(const GltfFile& file, const ImportRequest& request, AssetContents& contents,
                                 const Progress& progress)
    : m_gltf(file.gltf), m_buffers(file.buffers.size()), m_views(file.gltf.bufferViews.size())
{
    FileFinder finder(request.path, request.relinks);
    for (std::size_t i = 0; i < file.buffers.size(); ++i) {
        progress(0.5f * float(i) / float(file.buffers.size()));
        try {
            m_buffers[i].bytes = readBuffer(file, i, finder, contents);
            m_totalBytes += m_buffers[i].bytes.size();
        } catch (const Error& error) {
            m_buffers[i].failure = error.message();
        }
    }
    inParallel(m_views.size(), partOf(progress, 0.5f, 1), [&](std::size_t i) {
        try {
            m_views[i].bytes = readView(m_gltf.bufferViews[i]);
        } catch (const Error& error) {
            m_views[i].failure = error.message();
        }
    });
}

QByteArrayView GltfBufferViews::bytes(int view) const
{
    return itemAt(m_views, view, "bufferViews").checked();
}

const QByteArray& GltfBufferViews::Data::checked() const
{
    if (!failure.isEmpty())
        throw Error(failure);
    return bytes;
}

QByteArray GltfBufferViews::bufferRange(int buffer, std::size_t offset, std::size_t length) const
{
    const QByteArray& whole = itemAt(m_buffers, buffer, "buffers").checked();
    const auto size = std::size_t(whole.size());
    if (offset > size || length > size - offset)
        throw Error(IoText::tr("the file is cut off or damaged: a buffer view reaches past the end of buffers[%1]")
                        .arg(buffer));
    return QByteArray::fromRawData(whole.constData() + offset, qsizetype(length));
}

QByteArray GltfBufferViews::readView(const tinygltf::BufferView& view) const
{
    for (const char* name : {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
        const QJsonValue meshopt = extensionIn(view.extensions, name);
        // A file may also hold the data uncompressed, for readers that lack the extension or its newest version.
        if (!meshopt.isObject() || itemAt(m_buffers, view.buffer, "buffers").failure.isEmpty())
            continue;
        const QByteArray packed = bufferRange(meshopt["buffer"].toInt(-1), meshopt["byteOffset"].toInteger(),
                                              meshopt["byteLength"].toInteger());
        return withErrorPrefix(IoText::tr("its %1 data cannot be read: ").arg(name),
                               [&] { return decodeMeshoptView(packed, meshopt); });
    }
    return bufferRange(view.buffer, view.byteOffset, view.byteLength);
}

} // namespace chiaro
