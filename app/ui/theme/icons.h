#pragma once

#include "model/geometry/shapes.h"
#include "model/scene/light_type.h"

#include <QIcon>

namespace chiaro {

/// Returns the icon `:/icons/NAME.svg`, drawn at each screen's resolution and tinted with the theme's colours.
QIcon themedIcon(const QString& name);

/// These give names for themedIcon().
QString iconName(LightType type);
QString iconName(Shape shape);

} // namespace chiaro
