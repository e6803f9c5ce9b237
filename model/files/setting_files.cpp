#include "model/files/setting_files.h"

#include "model/assets/light_file.h"
#include "model/assets/relinking.h"
#include "model/base/messages.h"
#include "model/io/document/source_path.h"
#include "model/scene/light_links.h"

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

QStringList warningsAfterSettings(QStringList warnings, const Scene& before, const Scene& after)
{
    const std::vector<BrokenLink> wereBroken = brokenLinks(before);
    const std::vector<BrokenLink> areBroken = brokenLinks(after);
    for (const BrokenLink& link : wereBroken)
        if (std::ranges::count(areBroken, link) == 0)
            warnings.removeIf([&](const QString& warning) { return warning.contains(link.cause + ' '); });
    for (const BrokenLink& link : areBroken)
        if (std::ranges::count(wereBroken, link) == 0)
            warnings << IoText::tr("%1 is missing or cannot be read").arg(link.source);
    for (const QString& warning : linkWarnings(before))
        warnings.removeOne(warning);
    return warnings + linkWarnings(after);
}

} // namespace chiaro
