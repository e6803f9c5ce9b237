#include "model/io/assimp/assimp_files.h"

#include "model/base/error.h"
#include "model/base/file_access.h"
#include "model/base/text_encoding.h"
#include "model/io/assimp/fbx_lenses.h"
#include "model/io/gltf/gltf_skins.h"

#include <QFileInfo>
#include <assimp/MemoryIOWrapper.h>

namespace chiaro {
namespace {

class ByteStream : public Assimp::MemoryIOStream {
public:
    explicit ByteStream(const QByteArray& bytes)
        : MemoryIOStream(reinterpret_cast<const uint8_t*>(bytes.constData()), bytes.size()), m_bytes(bytes)
    {
    }

private:
    QByteArray m_bytes; ///< Keeps the shared data alive.
};

/// Rewrites a file's bytes to work around faults in Assimp's readers.
QByteArray patchedForAssimp(QByteArray bytes, const QString& suffix)
{
    // Assimp takes a byte order mark for part of the first line, and so loses that line.
    if (suffix == u"obj" || suffix == u"mtl" || (suffix != u"bin" && bytes.startsWith("\xEF\xBB\xBF")))
        bytes = asPlainUtf8(bytes);
    if (suffix == u"gltf" || suffix == u"glb")
        return withExplicitSkins(bytes);
    if (suffix == u"fbx")
        return withFieldsOfView(std::move(bytes));
    // Assimp also drops a last line that has no newline.
    if (suffix == u"ply" && !bytes.endsWith('\n'))
        bytes.append('\n');
    return bytes;
}

} // namespace

bool AssimpFiles::Exists(const char* path) const
{
    return !m_finder.find(nameInModel(path)).isEmpty();
}

Assimp::IOStream* AssimpFiles::Open(const char* path, const char* /*mode*/)
{
    const QString wanted = nameInModel(path);
    const QString suffix = suffixOf(wanted);
    try {
        const QString found = m_finder.find(wanted);
        const QByteArray bytes = patchedForAssimp(readFile(found), suffix);
        m_opened << found;
        m_missing.remove(suffix);
        return new ByteStream(bytes);
    } catch (const Error&) {
        m_missing.insert(suffix, m_missing.value(suffix, QFileInfo(wanted).fileName()));
        return nullptr;
    } catch (const std::bad_alloc&) {
        m_ranOutOfMemory = true;
        throw;
    }
}

void AssimpFiles::Close(Assimp::IOStream* stream)
{
    delete stream;
}

} // namespace chiaro
