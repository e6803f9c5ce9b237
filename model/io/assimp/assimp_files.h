#pragma once

#include "model/io/import/file_finder.h"

#include <QMap>
#include <assimp/IOSystem.hpp>

namespace chiaro {

/// Lets Assimp read through Qt, which brings resources and names in any script, and through a FileFinder.
class AssimpFiles : public Assimp::IOSystem {
public:
    AssimpFiles(const QString& modelPath, const Relinks& relinks) : m_finder(modelPath, relinks) {}

    bool Exists(const char* path) const override;
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* path, const char* mode) override;
    void Close(Assimp::IOStream* stream) override;

    /// The names of the files that Assimp wanted and had to do without.
    QStringList missingFiles() const { return m_missing.values(); }
    const QStringList& openedFiles() const { return m_opened; }
    /// Assimp swallows the exception.
    bool ranOutOfMemory() const { return m_ranOutOfMemory; }

private:
    mutable FileFinder m_finder;
    QStringList m_opened;
    QMap<QString, QString> m_missing; ///< By suffix, since Assimp tries several names for one file.
    bool m_ranOutOfMemory = false;
};

} // namespace chiaro
