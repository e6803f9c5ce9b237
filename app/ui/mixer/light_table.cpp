#include "app/ui/mixer/light_table.h"

#include "app/ui/form/light_bindings.h"
#include "app/ui/mixer/mixer_model.h"
#include "app/ui/panels/light_picker.h"
#include "app/ui/panels/scene_lists.h"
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
    for (const QString& key : MixerModel::keys())
        columns.push_back(bindLights(key, {}).property);
    showModel(m_model, columns, 13);
    offerColumns(columns);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);

    new LightPicker(*this, document.selection(), [this](QPoint position) {
        using Press = LightPicker::Press;
        const ValueKind kind = bindingAt(indexAt(position), Reach::Row).property->kind;
        return kind == ValueKind::Toggle ? Press::Nothing
               : kind == ValueKind::Text ? Press::Picks
                                         : Press::PicksUnlessSelected;
    });
    connect(&document.selection(), &Selection::changed, this, &LightTable::repaintChangedCells);
}

Binding LightTable::bindingAt(const QModelIndex& index, Reach reach) const
{
    const QString& key = MixerModel::keys().at(index.column());
    const int row = m_model->mapToSource(index).row();
    const Selection& selection = m_document.selection();
    const bool all = reach == Reach::Selection && key != u"name" && selection.containsLight(row);
    return bindLights(key, std::make_shared<std::vector<int>>(all ? selection.lights() : std::vector{row}));
}

MixRow LightTable::lookOfRow(int row) const
{
    const int lightRow = m_model->mapToSource(m_model->index(row, 0)).row();
    const Light& light = m_document.scene().lights.at(lightRow);
    return {iconName(light.type), m_document.selection().containsLight(lightRow), !m_document.mix().shines(light)};
}

void LightTable::offerColumns(const std::vector<const PropertyInfo*>& columns)
{
    QStringList usual{"enabled", "solo", "group", "color", "intensity"};
    if (screen()->availableSize().width() >= 1500)
        usual += QStringList{"kelvin", "halfDistance", "shadows"};
    const QStringList shown = QSettings().value(mixerColumnsKey, usual).toStringList() << "name";
    for (const PropertyInfo* property : columns) {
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
        action->setChecked(shown.contains(property->key));
        action->setEnabled(property->key != u"name");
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
