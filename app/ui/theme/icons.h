#pragma once

#include <QIcon>

namespace chiaro {

/// The line art `:/icons/NAME.svg`, drawn at each screen's resolution in the theme's colour for each state.
QIcon themedIcon(const QString& name);

} // namespace chiaro
