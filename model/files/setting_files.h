#pragma once

#include "model/io/document/settings.h"

namespace chiaro {

/// The FileOpener that reads the light files that settings name. It looks for a relative path beside the scene's file,
/// and then in the working folder.
FileOpener fileOpenerFor(const QString& scenePath);

} // namespace chiaro
