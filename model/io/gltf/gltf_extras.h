#pragma once

#include "model/io/import/imported_model.h"

#include <QJsonObject>

/// What glTF cannot say travels in its "extras". Beside each set of Chiaro's values stands what was exported for it,
/// so that an edit in another tool can be told from it, and win.
namespace chiaro {

/// `exported` holds the glTF light for each of the scene's.
GltfExtras extrasOf(const Scene& scene, const std::vector<Light>& exported);

/// `plain` is a glTF file as any reader sees it. Gives it back what the extras hold, and tells whether they gave its
/// look and the brightness of all its lights. Throws Error for damaged extras, changing nothing.
bool restoreFromExtras(Scene& plain, const GltfExtras& extras);

bool holdsLook(const GltfExtras& extras);

QJsonObject materialExtras(const Material& phong, const PbrMaterial& exported);

/// None if the extras hold no sound Phong values, or `current` has been edited since.
std::optional<Material> phongInExtras(const QJsonObject& extras, const PbrMaterial& current);

/// For the node of a part that casts no shadows.
QJsonObject shadowlessExtras();
bool isShadowless(const QJsonObject& extras);

} // namespace chiaro
