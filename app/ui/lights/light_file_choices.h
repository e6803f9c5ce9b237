#pragma once

#include "model/scene/property.h"

class QWidget;

/// What the editor offers for a light's profile, gobo or image.
namespace chiaro {

/// The key of the choice that opens a file dialog. No path is like it.
constexpr QLatin1StringView chooseFileKey("choose");

/// No file, the built-in ones, some that the scene uses already, and Choose File. `current` is always among them.
std::vector<Choice> lightFileChoices(const Scene& scene, AssetKind kind, const QString& current);

/// A built-in file's title, or else the file's name.
QString lightFileName(AssetKind kind, const QString& path);

/// What a light would use the file as, by its suffix. Returns nothing for a model or a document.
std::optional<AssetKind> lightFileKindOf(const QString& path);

/// The suffixes of all three kinds.
QStringList allLightFileSuffixes();

/// A file dialog's filter for that kind.
QString lightFileFilter(AssetKind kind);

/// Throws Cancelled if no file is chosen.
QString askForLightFile(QWidget* parent, AssetKind kind);

} // namespace chiaro
