#pragma once

#include "model/base/asset_contents.h"

#include <QHash>

#include <memory>

namespace chiaro {

/// Decides how a file is read, and which type derived from AssetContents it gives. See model/assets.
enum class AssetKind {
    Model,       ///< Gives a Model.
    Profile,     ///< An IES file, which gives a Profile.
    Gobo,        ///< A picture, which gives a Gobo.
    Environment, ///< An equirectangular picture, which gives an EnvironmentMap.
};

/// Files that the user has chosen in place of missing ones. The key is the name under which an asset asks for a file,
/// and the value is the absolute path of the replacement.
using Relinks = QHash<QString, QString>;

/// A reference from the scene to a file, with what was read from it. Copies share the contents.
struct Asset {
    AssetKind kind = AssetKind::Model;
    QString path{}; ///< Absolute, or a Qt resource. It is empty if there is no file.
    Relinks relinks{};
    std::shared_ptr<const AssetContents> loaded{}; ///< Null until the file has been read, and if it cannot be.

    bool isSet() const { return !path.isEmpty(); }
    bool isBuiltIn() const { return path.startsWith(':'); }
    bool isMissing() const { return isSet() && !loaded; }
    bool operator==(const Asset&) const = default;
};

/// Whether loading them would give the same contents, so that they can share one copy.
inline bool sharesFiles(const Asset& one, const Asset& other)
{
    return one.kind == other.kind && one.path == other.path && one.relinks == other.relinks;
}

} // namespace chiaro
