#include "model/io/assimp/assimp_files.h"

#include "model/base/error.h"
#include "model/base/file_access.h"
#include "model/base/text_encoding.h"

#include <QDir>
#include <assimp/MemoryIOWrapper.h>

#include <span>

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

AssimpFiles::AssimpFiles(const QString& modelPath, QByteArray model, const Relinks& relinks)
    : m_modelPath(modelPath), m_model(std::move(model)), m_relinks(relinks), m_finder(modelPath, relinks)
{
}

bool AssimpFiles::Exists(const char* path) const
{
    return !m_finder.find(decodedName(path)).isEmpty();
}

Assimp::IOStream* AssimpFiles::Open(const char* path, const char* /*mode*/)
{
    const QString wanted = decodedName(path);
    const QString suffix = suffixOf(wanted);
    try {
        const QString found = wanted == m_modelPath ? wanted : m_finder.find(wanted);
        const QByteArray bytes = found == m_modelPath              ? m_model
                                 : suffixOf(m_modelPath) == u"obj" ? readMaterialLibrary(found)
                                                                   : readSourceFile(found);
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

QByteArray AssimpFiles::readMaterialLibrary(const QString& path)
{
    const std::size_t first = m_mtlMaps.size();
    QByteArray text = plainMtl(asPlainUtf8(readSourceFile(path)), m_mtlMaps);
    const QDir modelFolder = QFileInfo(m_modelPath).absoluteDir();
    if (QFileInfo(path).absoluteDir() == modelFolder)
        return text;
    // A library names its textures relative to itself. One that is missing keeps its name, which relinks refer to.
    FileFinder besideLibrary(path, {});
    for (MtlMap& map : std::span(m_mtlMaps).subspan(first))
        if (const QString found = besideLibrary.find(map.reference);
            !found.isEmpty() && !m_relinks.contains(map.reference))
            map.reference = modelFolder.relativeFilePath(found);
    return text;
}

void AssimpFiles::Close(Assimp::IOStream* stream)
{
    delete stream;
}

} // namespace chiaro
