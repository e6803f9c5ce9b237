#pragma once

#include "model/document/name_model.h"

namespace chiaro {

class ObjectModel : public NameModel<Object> {
public:
    explicit ObjectModel(Document& document) : NameModel(document, &Scene::objects, &SceneChange::objects) {}
};

} // namespace chiaro
