#pragma once

#include "app/ui/shell/background_work.h"

namespace chiaro {

/// Works like runInBackground(), with a new OpenGL context current on the thread while `work` runs.
void renderInBackground(QWidget* parent, const QString& description, const std::function<void(const Progress&)>& work);

} // namespace chiaro
