#pragma once

#include "app/ui/panels/item_list.h"
#include "model/geometry/shapes.h"
#include "model/scene/light.h"

namespace chiaro {

class Document;

QString iconName(LightType type);
QString iconName(Shape shape);

/// It shows the document's selection and changes it.
ItemList* makeLightList(Document& document);

} // namespace chiaro
