#include "model/document/light_model.h"

#include "model/document/scene_edits.h"
#include "model/lights/derived_properties.h"

namespace chiaro {

LightModel::LightModel(Document& document) : SceneListModel(document, &SceneChange::lights) {}

int LightModel::columnOf(QStringView key)
{
    if (const DerivedProperty* derived = findDerivedProperty(key))
        return int(std::ssize(properties<Light>()) + (derived - derivedProperties().data()));
    return int(findProperty<Light>(key) - properties<Light>().data());
}

const Property<Light>& LightModel::propertyAt(int column)
{
    const int stored = int(properties<Light>().size());
    return column < stored ? properties<Light>()[column] : derivedProperties()[column - stored];
}

const Light& LightModel::lightAt(int row) const
{
    return scene().lights.at(row);
}

int LightModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(scene().lights.size());
}

int LightModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(properties<Light>().size() + derivedProperties().size());
}

QVariant LightModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Light& light = lightAt(index.row());
    const Property<Light>& property = propertyAt(index.column());
    if (role == valueRole)
        return QVariant::fromValue(property.get(light));
    if ((role == Qt::DisplayRole || role == Qt::EditRole) && property.appliesTo(light))
        return valueText(property.get(light));
    if (role == Qt::CheckStateRole && index.column() == 0)
        return int(light.enabled ? Qt::Checked : Qt::Unchecked);
    return {};
}

bool LightModel::setData(const QModelIndex& index, const QVariant& data, int role)
{
    if (!index.isValid())
        return false;
    if (role == valueRole)
        return setValue(index.row(), index.column(), data.value<Value>());
    if (role == Qt::EditRole)
        return setValue(index.row(), index.column(), data.toString());
    if (role == Qt::CheckStateRole && index.column() == 0)
        return setValue(index.row(), columnOf(u"enabled"), data.toInt() == Qt::Checked);
    return false;
}

QVariant LightModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::DisplayRole)
        return propertyAt(section).label;
    if (role == Qt::ToolTipRole)
        return propertyAt(section).help;
    return {};
}

Qt::ItemFlags LightModel::flags(const QModelIndex& index) const
{
    const Qt::ItemFlags common = QAbstractTableModel::flags(index);
    return index.column() == 0 ? common | Qt::ItemIsEditable | Qt::ItemIsUserCheckable : common;
}

bool LightModel::setValue(int row, int column, const Value& value)
{
    const Property<Light>& property = propertyAt(column);
    return tryEdit(editText(property),
                   [&](Scene& edited) { editValue(edited, edited.lights.at(row), property, value); });
}

} // namespace chiaro
