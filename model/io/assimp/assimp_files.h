#pragma once

#include "model/io/assimp/mtl_text.h"
#include "model/io/import/file_finder.h"

#include <QMap>
#include <assimp/IOSystem.hpp>

namespace chiaro {

/// Lets Assimp read through Qt, which supports resources and Unicode names, and find files with a FileFinder.
class AssimpFiles : public Assimp::IOSystem {
public:
    /// Assimp is given `model` as the contents of the file at `modelPath`.
    AssimpFiles(const QString& modelPath, QByteArray model, const Relinks& relinks);

    bool Exists(const char* path) const override;
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* path, const char* mode) override;
    void Close(Assimp::IOStream* stream) override;

    /// The names of the files that Assimp asked for and that could not be read.
    QStringList missingFiles() const { return m_missing.values(); }
    const QStringList& openedFiles() const { return m_opened; }
    const std::vector<MtlMap>& mtlMaps() const { return m_mtlMaps; }
    /// Assimp swallows std::bad_alloc, so the caller has to ask afterwards.
    bool ranOutOfMemory() const { return m_ranOutOfMemory; }

private:
    QByteArray readMaterialLibrary(const QString& path);

    QString m_modelPath;
    QByteArray m_model;
    Relinks m_relinks;
    mutable FileFinder m_finder;
    std::vector<MtlMap> m_mtlMaps;
    QStringList m_opened;
    /// This is keyed by suffix, because Assimp tries several names for one file.
    QMap<QString, QString> m_missing;
    bool m_ranOutOfMemory = false;
};

} // namespace chiaro
