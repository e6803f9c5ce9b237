#include "model/files/input_files.h"

#include "model/base/messages.h"
#include "model/io/import/file_finder.h"
#include "model/io/import/latin1_paths.h"
#include "model/scene/scene_assets.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>
#include <filesystem>

namespace chiaro {
namespace {

using NativePath = std::filesystem::path;

/// Resolves links and "..". The result is empty on failure.
NativePath realPath(const NativePath& path)
{
    std::error_code ignored;
    return canonical(path, ignored);
}

/// The real folders in which a model's own files lie. A link that leads out of one of them is outside.
std::vector<NativePath> ownFoldersOf(const QString& modelPath)
{
    const NativePath model = nativePath(modelPath);
    const NativePath folder = realPath(model.parent_path());
    std::vector folders{folder, realPath(model).parent_path()};
    // This is the only one of FileFinder's texture folders that is not inside the model's. It ignores letter case.
    std::error_code ignored;
    for (const auto& sibling : std::filesystem::directory_iterator(folder.parent_path(), ignored))
        if (qstricmp(sibling.path().filename().c_str(), "textures") == 0)
            folders.push_back(sibling.path());
    return folders;
}

bool liesInAny(const NativePath& file, const std::vector<NativePath>& folders)
{
    return std::ranges::any_of(folders, [&](const NativePath& folder) {
        return !folder.empty() &&
               std::mismatch(folder.begin(), folder.end(), file.begin(), file.end()).first == folder.end();
    });
}

} // namespace

QStringList filesReadBy(const Scene& scene)
{
    QStringList files;
    QSet<const AssetContents*> seen;
    for (const Asset* asset : assetsOf(scene)) {
        files << asset->path << asset->relinks.values();
        if (!asset->loaded || seen.contains(asset->loaded.get()))
            continue;
        seen.insert(asset->loaded.get());
        files << asset->loaded->files;
        // A texture that Chiaro cannot decode is still part of the user's model.
        FileFinder finder(asset->path, asset->relinks);
        for (const MissingFile& missing : asset->loaded->missingFiles)
            files << finder.find(missing.reference);
    }
    files.removeDuplicates();
    files.removeAll(QString());
    return files;
}

void checkNotAnInput(const QString& output, const QStringList& inputs)
{
    const NativePath written = output.toStdString();
    for (const QString& input : inputs) {
        std::error_code absent;
        if (std::filesystem::equivalent(written, nativePath(input), absent))
            throw Error(IoText::tr("%1: writing it would replace the input %2: choose another name")
                            .arg(output, QFileInfo(input).fileName()));
    }
}

QStringList outsideFiles(const Scene& scene, const QString& documentPath)
{
    const NativePath ofDocument = realPath(nativePath(documentPath)).parent_path();
    QStringList outside;
    QSet<const AssetContents*> seen;
    for (const Object& object : scene.objects) {
        const Asset& model = object.source;
        if (!model.loaded || !object.whole.visible || seen.contains(model.loaded.get()))
            continue;
        seen.insert(model.loaded.get());
        // A relink earns no trust, because the document that names it may come from a stranger too.
        std::vector<NativePath> folders = ownFoldersOf(model.path);
        folders.push_back(ofDocument);
        for (const QString& file : model.loaded->files) {
            const NativePath real = realPath(nativePath(file));
            if (!file.startsWith(':') && file != model.path && !liesInAny(real, folders))
                outside << (real.empty() ? file : decodedName(real.c_str()));
        }
    }
    outside.sort();
    outside.removeDuplicates();
    return outside;
}

} // namespace chiaro
