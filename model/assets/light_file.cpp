#include "model/assets/light_file.h"

#include "model/assets/asset_loader.h"
#include "model/base/messages.h"
#include "model/scene/scene_assets.h"

#include <QDir>

namespace chiaro {

Asset loadLightFile(const Scene& scene, AssetKind kind, const QString& path, const Progress& progress)
{
    Asset asset{kind, QDir::cleanPath(QFileInfo(path).absoluteFilePath())};
    for (const Asset* known : assetsOf(scene))
        if (known->loaded && sharesFiles(*known, asset))
            return *known;
    asset.loaded = withErrorPrefix(asset.path + ": ", [&] { return AssetLoader().load(asset, progress).contents; });
    return asset;
}

} // namespace chiaro
