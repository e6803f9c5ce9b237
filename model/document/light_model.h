#pragma once

#include "model/document/scene_list_model.h"
#include "model/scene/property.h"

namespace chiaro {

/// The document's lights as a table: a row for each light and a column for each light property, then for each of
/// derivedProperties().
///
/// The first column is the name, and its check state is whether the light is on.
class LightModel : public SceneListModel {
    Q_OBJECT

public:
    /// This role holds a chiaro::Value. Setting it, like setting the edit role or the check state, makes one undo step.
    static constexpr int valueRole = Qt::UserRole;

    explicit LightModel(Document& document);

    static int columnOf(QStringView key);
    static const Property<Light>& propertyAt(int column);
    const Light& lightAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& data, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    bool setValue(int row, int column, const Value& value);
};

} // namespace chiaro

Q_DECLARE_METATYPE(chiaro::Value)
