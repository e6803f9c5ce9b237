#pragma once

#include "model/base/progress.h"

#include <QString>

class QWidget;

namespace chiaro {

/// Does `work` on another thread and returns when it ends, rethrowing what it throws. The window keeps painting but
/// takes no edits. If the work lasts, a dialog shows its progress and can cancel it, which throws Cancelled.
void runInBackground(QWidget* parent, const QString& description, const std::function<void(const Progress&)>& work);

} // namespace chiaro
