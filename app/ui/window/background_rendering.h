#pragma once

#include "app/ui/window/background_work.h"

namespace chiaro {

/// As runInBackground(), with an OpenGL context of its own current while `work` runs.
void renderInBackground(QWidget* parent, const QString& description, const std::function<void(const Progress&)>& work);

} // namespace chiaro
