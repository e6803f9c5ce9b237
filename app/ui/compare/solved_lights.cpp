#include "app/ui/compare/solved_lights.h"

#include "app/ui/form/display_color.h"
#include "app/ui/theme/theme.h"

#include <QLocale>

namespace chiaro {

void SolvedLights::setAfter(std::vector<Light> lights)
{
    m_after = std::move(lights);
    if (rowCount() > 0)
        emit dataChanged(index(0, 2), index(rowCount() - 1, 2));
}

QVariant SolvedLights::data(const QModelIndex& index, int role) const
{
    const Light& before = m_before.at(index.row());
    const Light& light = index.column() == 2 ? m_after.at(index.row()) : before;
    if (role == Qt::DisplayRole)
        return index.column() == 0 ? light.name.simplified() : QLocale().toString(light.intensity, 'g', 3);
    if (role == Qt::CheckStateRole && index.column() == 0)
        return light.locked ? Qt::Unchecked : Qt::Checked;
    if (role == Qt::DecorationRole && index.column() > 0)
        return displayColor(light.color);
    if (role == Qt::ForegroundRole && index.column() > 0)
        return light == before ? theme::dim : theme::accent;
    return {};
}

QVariant SolvedLights::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    return role == Qt::DisplayRole ? QStringList{tr("May change"), tr("Before"), tr("After")}.value(section)
                                   : QVariant();
}

Qt::ItemFlags SolvedLights::flags(const QModelIndex& index) const
{
    return index.column() == 0 ? Qt::ItemIsEnabled | Qt::ItemIsUserCheckable : Qt::ItemIsEnabled;
}

bool SolvedLights::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::CheckStateRole)
        return false;
    m_before.at(index.row()).locked = value.toInt() == Qt::Unchecked;
    emit dataChanged(index, index);
    emit locksChanged();
    return true;
}

} // namespace chiaro
