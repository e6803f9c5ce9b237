#pragma once

#include "model/io/document/settings.h"

namespace chiaro {

/// The FileOpener that reads the light files that settings name. It looks for a relative path beside the scene's file,
/// and then in the working folder.
FileOpener fileOpenerFor(const QString& scenePath);

/// Brings the `warnings` from loading the scene `before` up to date, since settings can drop a bad file or link, or put
/// one to use.
QStringList warningsAfterSettings(QStringList warnings, const Scene& before, const Scene& after);

} // namespace chiaro
