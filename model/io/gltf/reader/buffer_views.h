#pragma once

#include "model/io/gltf/reader/gltf_file.h"
#include "model/io/import/imported_model.h"

namespace chiaro {

/// The bytes of a glTF file's buffer views, decompressed. A fault counts only once the view is asked for, so a model
/// opens without, say, the buffer that holds its animations. Threads may share an instance.
class GltfBufferViews {
public:
    /// Reads the buffers, and adds those that are files to `contents`. `file` must outlive the instance.
    GltfBufferViews(const GltfFile& file, const ImportRequest& request, AssetContents& contents,
                    const Progress& progress);

    const tinygltf::Model& gltf() const { return m_gltf; }

    /// Throws Error.
    QByteArrayView bytes(int view) const;

    /// The size of all the buffers together.
    qint64 totalBytes() const { return m_totalBytes; }

private:
    struct Data {
        QByteArray bytes; ///< It may point into another buffer.
        QString failure;

        const QByteArray& checked() const;
    };

    QByteArray bufferRange(int buffer, std::size_t offset, std::size_t length) const;
    QByteArray readView(const tinygltf::BufferView& view) const;

    const tinygltf::Model& m_gltf;
    std::vector<Data> m_buffers;
    std::vector<Data> m_views;
    qint64 m_totalBytes = 0;
};

} // namespace chiaro
