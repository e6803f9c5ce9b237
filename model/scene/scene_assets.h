#pragma once

#include "model/scene/scene.h"

#include <array>

/// These functions find and replace a scene's references to files.
namespace chiaro {

/// One of the fields in which a light names a file.
struct LightFileField {
    AssetKind kind;
    Asset Light::*asset;
    bool (*isUsed)(const Light&); ///< A light keeps its gobo when it stops being a spot, but does not use it.
};

inline constexpr std::array lightFileFields{
    LightFileField{AssetKind::Profile, &Light::profile, hasPosition},
    LightFileField{AssetKind::Gobo, &Light::gobo, hasCone},
    LightFileField{AssetKind::Environment, &Light::image, isEnvironment},
};

/// `kind` must not be AssetKind::Model.
inline const LightFileField& lightFileField(AssetKind kind)
{
    return *std::ranges::find(lightFileFields, kind, &LightFileField::kind);
}

/// All references to files, those of the variants included. Whatever is listed here is loaded, shared, watched,
/// relinked and protected from being exported over.
std::vector<const Asset*> assetsOf(const Scene& scene);

/// Leaves out the files that their light's type has no use for. Only the rest are a problem when they are missing.
std::vector<const Asset*> usedAssetsOf(const Scene& scene);

/// Assets to put in place of others.
class AssetReplacements {
public:
    /// `after` will stand for each asset that shares its files with `before`.
    void add(const Asset& before, const Asset& after);
    /// Returns null if the asset has no replacement.
    const Asset* find(const Asset& before) const;
    void applyTo(Scene& scene) const;

private:
    QHash<QString, std::vector<std::pair<Asset, Asset>>> m_byPath;
    bool m_hasLightFiles = false;
};

/// Gives the unread light files in `scene` the contents that `other` holds for the same files.
void shareLightFiles(Scene& scene, const Scene& other);

} // namespace chiaro
