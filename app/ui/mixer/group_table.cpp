#include "app/ui/mixer/group_table.h"

#include "app/ui/mixer/column_order.h"
#include "model/document/mix_edits.h"
#include "model/document/scene_list_model.h"
#include "model/document/selection.h"

#include <QAction>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTextDocument>

#include <algorithm>

namespace chiaro {
namespace {

const PropertyInfo& memberCountInfo()
{
    static const PropertyInfo count{.key = "count",
                                    .label = GroupTable::tr("Lights"),
                                    .help =
                                        GroupTable::tr("How many lights it holds. Click the number to select them."),
                                    .kind = ValueKind::Text};
    return count;
}

/// Every property of a group has a column. So have the solo state of its lights and, last, their number.
const std::vector<const PropertyInfo*>& groupColumns()
{
    static const auto columns = [] {
        const auto stored = propertiesInPanelOrder<LightGroup>();
        std::vector<const PropertyInfo*> all(stored.begin(), stored.end());
        all.push_back(findProperty<Light>(u"solo"));
        all = inColumnOrder(all);
        all.push_back(&memberCountInfo());
        return all;
    }();
    return columns;
}

Binding bindGroupSolo(const PropertyInfo* solo, int row)
{
    const auto isSolo = [row](const Scene& scene) {
        const QString& name = scene.groups.at(row).name;
        return std::ranges::any_of(scene.lights, [&](const Light& light) { return light.solo && light.group == name; });
    };
    return {solo, [isSolo](const Scene& scene) { return DisplayValue{isSolo(scene)}; },
            [row, isSolo](Scene& scene, const ValueChange& change) {
                soloGroup(scene, scene.groups.at(row).name, std::get<bool>(change(isSolo(scene))));
            }};
}

Binding bindGroupColumn(int column, int row)
{
    const PropertyInfo* property = groupColumns().at(column);
    if (const Property<LightGroup>* stored = findProperty<LightGroup>(property->key))
        return bindProperty(*stored, [row](auto& scene) { return std::array{&scene.groups.at(row)}; });
    if (property->role == PropertyRole::Solo)
        return bindGroupSolo(property, row);
    const auto count = [row](const Scene& scene) {
        return DisplayValue{
            QLocale().toString(std::ranges::count(scene.lights, scene.groups.at(row).name, &Light::group))};
    };
    return {property, count, nullptr};
}

class GroupModel : public SceneListModel {
public:
    explicit GroupModel(Document& document) : SceneListModel(document, &SceneChange::groups) {}

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(scene().groups.size()); }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : int(groupColumns().size());
    }
    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsEditable : Qt::NoItemFlags;
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::ToolTipRole && index.isValid() && groupColumns().at(index.column())->role == PropertyRole::Name)
            return Qt::convertFromPlainText(index.data().toString(), Qt::WhiteSpaceNormal);
        if (!index.isValid() || role != Qt::DisplayRole)
            return {};
        return valueText(bindGroupColumn(index.column(), index.row()).read(scene()).value_or(DisplayValue()).value);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal)
            return {};
        const PropertyInfo& property = *groupColumns().at(section);
        if (role == Qt::DisplayRole)
            return property.role == PropertyRole::Name ? GroupTable::tr("Group") : property.label;
        return role == Qt::ToolTipRole ? Qt::convertFromPlainText(property.help, Qt::WhiteSpaceNormal) : QVariant();
    }
};

} // namespace

GroupTable::GroupTable(Document& document, const QList<QAction*>& actions, QAction* deletion)
    : MixTable(document, tr("No groups yet.\nSelect some lights and press Ctrl+G.")), m_document(document),
      m_delete(deletion)
{
    setObjectName("groupTable");
    setAccessibleName(tr("Groups"));
    auto* groups = new GroupModel(document);
    groups->setParent(this);
    showModel(groups, groupColumns(), 11);
    const int memberCountColumn = int(groupColumns().size()) - 1;
    setColumnWidth(memberCountColumn, fontMetrics().horizontalAdvance(memberCountInfo().label) + 20);
    horizontalHeader()->setSectionsClickable(false);

    setContextMenuPolicy(Qt::ActionsContextMenu);
    addActions(actions + QList{deletion});
    connect(this, &QAbstractItemView::clicked, this, [this, memberCountColumn](const QModelIndex& index) {
        if (index.column() == memberCountColumn)
            selectMembers(index.row());
    });
}

void GroupTable::rename(int row)
{
    activate(model()->index(row, nameColumn()));
}

Binding GroupTable::bindingAt(const QModelIndex& index, Scope /*scope*/) const
{
    return bindGroupColumn(index.column(), index.row());
}

MixRowStyle GroupTable::rowStyle(int row) const
{
    return {.selected = row == currentIndex().row(), .dark = !m_document.scene().groups.at(row).enabled};
}

bool GroupTable::event(QEvent* event)
{
    // Here Delete means the group. The window's shortcut would delete the selected lights.
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Delete || state() == EditingState)
        return MixTable::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress)
        m_delete->trigger();
    return true;
}

void GroupTable::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    MixTable::currentChanged(current, previous);
    viewport()->update();
    emit currentGroupChanged();
}

void GroupTable::selectMembers(int row)
{
    m_document.selection().selectLights(membersOf(m_document.scene(), m_document.scene().groups.at(row).name));
}

} // namespace chiaro
