#pragma once

#include "model/io/gltf/gltf_objects.h"
#include "model/io/import/imported_model.h"

#include <QDir>
#include <QJsonObject>

/// Values that glTF cannot express are stored in its "extras". Each set of Chiaro's values is stored with the glTF
/// values that were exported for it. If those differ on import, another tool has edited the file, and its edit wins.
namespace chiaro {

/// `exported` holds the glTF light for each of the scene's lights. The paths of their files are relative to `folder`.
GltfExtras extrasOf(const Scene& scene, const std::vector<Light>& exported, const QHash<ItemId, NodesOfParts>& nodes,
                    const QDir& folder);

/// Restores Chiaro's values to `plain`, a scene that was read from the standard glTF data alone. Returns true if the
/// look and the brightness of every light were restored. Throws Error for damaged extras, and then changes nothing.
bool restoreFromExtras(Scene& plain, const GltfExtras& extras);

bool holdsLook(const GltfExtras& extras);

/// The extras that store a Phong material beside the PBR values that were exported for it.
QJsonObject materialExtras(const Material& phong, const PbrMaterial& exported);

/// Returns no value if the extras hold no valid Phong values, or if `current` has been edited since the export.
std::optional<Material> phongInExtras(const QJsonObject& extras, const PbrMaterial& current);

/// The extras that mark the node of a part that casts no shadows.
QJsonObject shadowlessExtras();
bool isShadowless(const QJsonObject& extras);

} // namespace chiaro
