#include "app/ui/mixer/light_table.h"

#include "app/ui/lights/light_bindings.h"
#include "app/ui/mixer/mixer_model.h"
#include "app/ui/outliner/light_row_selector.h"
#include "app/ui/theme/icons.h"
#include "model/document/light_model.h"
#include "model/document/selection.h"
#include "model/lights/light_mix.h"

#include <QHeaderView>
#include <QMenu>
#include <QScreen>
#include <QSettings>

namespace chiaro {
namespace {

constexpr auto mixerColumnsKey = "mixer/columns";

} // namespace

LightTable::LightTable(Document& document)
    : MixTable(document, tr("No lights to show.")), m_document(document), m_model(new MixerModel(document, this)),
      m_columnMenu(new QMenu(this))
{
    setObjectName("mixerTable");
    setAccessibleName(tr("Mixer"));
    std::vector<const PropertyInfo*> columns;
    for (const Property<Light>* property : MixerModel::columns())
        columns.push_back(bindLights(*property, {}).property);
    showModel(m_model, columns, 13);
    offerColumns();
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);

    new LightRowSelector(*this, document.selection(), [this](QPoint position) {
        using Press = LightRowSelector::Press;
        const PropertyInfo& property = *MixerModel::columns().at(indexAt(position).column());
        return property.kind == ValueKind::Toggle    ? Press::Nothing
               : property.role == PropertyRole::Name ? Press::Picks
                                                     : Press::PicksUnlessSelected;
    });
    connect(&document.selection(), &Selection::changed, this, &LightTable::repaintChangedCells);
}

Binding LightTable::bindingAt(const QModelIndex& index, Scope scope) const
{
    const Property<Light>& property = *MixerModel::columns().at(index.column());
    const int row = m_model->mapToSource(index).row();
    const Selection& selection = m_document.selection();
    const bool all = scope == Scope::Selection && property.role != PropertyRole::Name && selection.containsLight(row);
    return bindLights(property, std::make_shared<std::vector<int>>(all ? selection.lights() : std::vector{row}));
}

MixRowStyle LightTable::rowStyle(int row) const
{
    const int lightRow = m_model->mapToSource(m_model->index(row, 0)).row();
    const Light& light = m_document.scene().lights.at(lightRow);
    return {iconName(light.type), m_document.selection().containsLight(lightRow), !m_document.mix().shines(light)};
}

void LightTable::offerColumns()
{
    const bool isWide = screen()->availableSize().width() >= 1500;
    const QVariant remembered = QSettings().value(mixerColumnsKey);
    for (const PropertyInfo* property : MixerModel::columns()) {
        const bool byDefault = property->mixerColumn == MixerColumn::Shown ||
                               (property->mixerColumn == MixerColumn::OnWideScreens && isWide);
        const bool chosen = remembered.isValid() ? remembered.toStringList().contains(property->key) : byDefault;
        const bool isName = property->role == PropertyRole::Name;
        QAction* action = m_columnMenu->addAction(property->label, this, [this] {
            showCheckedColumns();
            QStringList keys;
            for (const QAction* each : m_columnMenu->actions())
                if (each->isChecked())
                    keys << each->data().toString();
            QSettings().setValue(mixerColumnsKey, keys);
        });
        action->setData(property->key);
        action->setCheckable(true);
        action->setChecked(chosen || isName);
        action->setEnabled(!isName);
    }
    showCheckedColumns();
    horizontalHeader()->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(horizontalHeader(), &QWidget::customContextMenuRequested, this,
            [this](QPoint position) { m_columnMenu->popup(horizontalHeader()->mapToGlobal(position)); });
}

void LightTable::showCheckedColumns()
{
    const QList<QAction*> actions = m_columnMenu->actions();
    for (int column = 0; column < actions.size(); ++column)
        setColumnHidden(column, !actions[column]->isChecked());
    fitNameColumn();
}

} // namespace chiaro
