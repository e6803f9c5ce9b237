#pragma once

#include "model/base/progress.h"
#include "model/scene/scene_assets.h"

namespace chiaro {

/// An asset that cannot be read, or a file that an asset has to do without.
struct BrokenLink {
    QString source; ///< The asset's path.
    QString
        reference; ///< The name under which the asset asks for the file. It is empty if the asset itself is missing.
    QString cause; ///< Text that the load's warning about this link contains.
    AssetKind kind = AssetKind::Model;

    bool operator==(const BrokenLink&) const = default;
};

/// Lists each link once, however many items share it. A file that no light's type has a use for is left out.
std::vector<BrokenLink> brokenLinks(const Scene& scene);

/// Mends a broken link in two steps. The constructor does the slow reading, and can run on any thread. applyTo() is
/// quick and touches only the assets concerned, so whatever else has changed in the meantime is kept.
class Relink {
public:
    /// Reads the affected assets with `path` in place of the missing file. A model's other missing textures are looked
    /// for beside it. Throws Error if that file does not help, or whatever `progress` throws.
    Relink(const Scene& scene, const BrokenLink& link, const QString& path, const Progress& progress = ignoreProgress);

    void applyTo(Scene& scene) const;

private:
    AssetReplacements m_replacements;
};

} // namespace chiaro
