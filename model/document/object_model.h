#pragma once

#include "model/document/scene_list_model.h"

namespace chiaro {

/// The names of the document's objects, a row for each. Setting one makes an undo step.
class ObjectModel : public SceneListModel {
public:
    explicit ObjectModel(Document& document);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& data, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
};

} // namespace chiaro
