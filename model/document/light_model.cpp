#include "model/document/light_model.h"

#include "model/document/document.h"
#include "model/scene/error.h"

namespace chiaro {

LightModel::LightModel(Document& document) : m_document(document)
{
    connect(&document, &Document::aboutToChange, this, &LightModel::beginChange);
    connect(&document, &Document::changed, this, &LightModel::endChange);
    connect(&document, &Document::aboutToReset, this, &LightModel::beginResetModel);
    connect(&document, &Document::wasReset, this, &LightModel::endResetModel);
}

int LightModel::columnOf(QStringView key)
{
    return int(findProperty<Light>(key) - properties<Light>().data());
}

const Light& LightModel::lightAt(int row) const
{
    return m_document.scene().lights.at(row);
}

int LightModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_document.scene().lights.size());
}

int LightModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(properties<Light>().size());
}

QVariant LightModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Light& light = lightAt(index.row());
    const Property<Light>& property = properties<Light>()[index.column()];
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
        return properties<Light>()[section].label;
    if (role == Qt::ToolTipRole)
        return properties<Light>()[section].help;
    return {};
}

Qt::ItemFlags LightModel::flags(const QModelIndex& index) const
{
    const Qt::ItemFlags common = QAbstractTableModel::flags(index);
    return index.column() == 0 ? common | Qt::ItemIsEditable | Qt::ItemIsUserCheckable : common;
}

void LightModel::beginChange(const SceneChange& change)
{
    const ListChange& lights = change.lights;
    if (lights.inserted > lights.removed)
        beginInsertRows({}, lights.first + lights.removed, lights.first + lights.inserted - 1);
    else if (lights.removed > lights.inserted)
        beginRemoveRows({}, lights.first + lights.inserted, lights.first + lights.removed - 1);
}

void LightModel::endChange(const SceneChange& change)
{
    const ListChange& lights = change.lights;
    const auto reportEdited = [this](int first, int last) {
        emit dataChanged(index(first, 0), index(last, columnCount() - 1));
    };
    if (lights.inserted > lights.removed)
        endInsertRows();
    else if (lights.removed > lights.inserted)
        endRemoveRows();

    if (!lights.edited.empty())
        reportEdited(lights.edited.front(), lights.edited.back());
    else if (const int replaced = std::min(lights.removed, lights.inserted); replaced > 0)
        reportEdited(lights.first, lights.first + replaced - 1);
}

bool LightModel::setValue(int row, int column, const Value& value)
{
    const Property<Light>& property = properties<Light>()[column];
    try {
        m_document.edit(tr("Change %1").arg(property.label),
                        [&](Scene& scene) { property.set(scene.lights.at(row), value); });
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace chiaro
