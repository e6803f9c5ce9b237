#include "model/io/import/assimp_files.h"

#include "model/io/file_access.h"
#include "model/io/import/gltf_skins.h"
#include "model/scene/error.h"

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

} // namespace

bool AssimpFiles::Exists(const char* path) const
{
    return !m_finder.find(QString::fromUtf8(path)).isEmpty();
}

Assimp::IOStream* AssimpFiles::Open(const char* path, const char* /*mode*/)
{
    const QString wanted = QString::fromUtf8(path);
    const QString suffix = suffixOf(wanted);
    try {
        const QString found = m_finder.find(wanted);
        QByteArray bytes = readFile(found);
        m_opened << found;
        // Assimp takes a byte order mark for part of the first line, and so loses that line.
        if (const QByteArrayView mark("\xEF\xBB\xBF"); suffix != u"bin" && bytes.startsWith(mark))
            bytes.remove(0, mark.size());
        if (suffix == u"gltf" || suffix == u"glb")
            bytes = withExplicitSkins(bytes);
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
