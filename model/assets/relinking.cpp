#include "model/assets/relinking.h"

#include "model/assets/asset_loader.h"
#include "model/base/messages.h"

#include <QFileInfo>
#include <QSet>

namespace chiaro {

std::vector<BrokenLink> brokenLinks(const Scene& scene)
{
    std::vector<BrokenLink> links;
    QSet<std::pair<QString, QString>> seen;
    const auto add = [&](const BrokenLink& link) {
        if (!seen.contains({link.source, link.reference}))
            links.push_back(link);
        seen.insert({link.source, link.reference});
    };
    for (const Asset* asset : usedAssetsOf(scene)) {
        if (asset->isMissing())
            add({asset->path, {}, asset->path, asset->kind});
        else
            for (const MissingFile& file : asset->loaded->missingFiles)
                add({asset->path, file.reference, file.warning, asset->kind});
    }
    return links;
}

Relink::Relink(const Scene& scene, const BrokenLink& link, const QString& path, const Progress& progress)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    AssetLoader loader;
    for (const Asset* broken : assetsOf(scene)) {
        if (broken->path != link.source || broken->kind != link.kind || m_replacements.find(*broken))
            continue;
        Asset mended = *broken;
        if (link.reference.isEmpty())
            mended.path = absolute;
        else
            mended.relinks.insert(link.reference, absolute);
        mended.loaded = withErrorPrefix(mended.path + ": ", [&] { return loader.load(mended, progress).contents; });
        for (const MissingFile& file : mended.loaded->missingFiles)
            if (file.reference == link.reference)
                throw Error(path + ": " + file.warning);
        m_replacements.add(*broken, mended);
    }
}

void Relink::applyTo(Scene& scene) const
{
    m_replacements.applyTo(scene);
}

} // namespace chiaro
