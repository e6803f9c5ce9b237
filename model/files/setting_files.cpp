#include "model/files/setting_files.h"

#include "model/assets/light_file.h"
#include "model/io/document/source_path.h"

namespace chiaro {

FileOpener fileOpenerFor(const QString& scenePath)
{
    return [folder = documentFolder(scenePath)](const Scene& scene, AssetKind kind, const QString& path) {
        const QString beside = resolvedSource(path, folder);
        const QString fromHere = resolvedSource(path, QDir::current());
        return loadLightFile(scene, kind,
                             !QFileInfo::exists(beside) && QFileInfo::exists(fromHere) ? fromHere : beside);
    };
}

} // namespace chiaro
