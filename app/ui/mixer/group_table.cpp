#include "app/ui/mixer/group_table.h"

#include "app/ui/form/light_bindings.h"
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

constexpr std::array<QStringView, 5> groupKeys{u"enabled", u"solo", u"name", u"tint", u"intensity"};
constexpr int groupNameColumn = 2;
constexpr int memberCountColumn = groupKeys.size();

Binding bindGroupColumn(int column, int row)
{
    if (column != memberCountColumn)
        return bindGroup(groupKeys.at(column), row);
    static const PropertyInfo count{.key = "count",
                                    .label = GroupTable::tr("Lights"),
                                    .help =
                                        GroupTable::tr("How many lights it holds. Click the number to select them."),
                                    .kind = ValueKind::Text};
    return {&count,
            [row](const Scene& scene) {
                return Reading{
                    QLocale().toString(std::ranges::count(scene.lights, scene.groups.at(row).name, &Light::group))};
            },
            nullptr};
}

class GroupModel : public SceneListModel {
public:
    explicit GroupModel(Document& document) : SceneListModel(document, &SceneChange::groups) {}

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(scene().groups.size()); }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : memberCountColumn + 1; }
    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsEditable : Qt::NoItemFlags;
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::ToolTipRole && index.column() == groupNameColumn)
            return Qt::convertFromPlainText(index.data().toString(), Qt::WhiteSpaceNormal);
        if (!index.isValid() || role != Qt::DisplayRole)
            return {};
        return valueText(bindGroupColumn(index.column(), index.row()).read(scene()).value_or(Reading()).value);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal)
            return {};
        const PropertyInfo& property = *bindGroupColumn(section, 0).property;
        if (role == Qt::DisplayRole)
            return section == groupNameColumn ? GroupTable::tr("Group") : property.label;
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
    std::vector<const PropertyInfo*> columns;
    for (int column = 0; column <= memberCountColumn; ++column)
        columns.push_back(bindGroupColumn(column, 0).property);
    showModel(groups, columns, 11);
    horizontalHeader()->setSectionsClickable(false);

    setContextMenuPolicy(Qt::ActionsContextMenu);
    addActions(actions + QList{deletion});
    connect(this, &QAbstractItemView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == memberCountColumn)
            selectMembers(index.row());
    });
}

void GroupTable::rename(int row)
{
    activate(model()->index(row, groupNameColumn));
}

Binding GroupTable::bindingAt(const QModelIndex& index, Reach /*reach*/) const
{
    return bindGroupColumn(index.column(), index.row());
}

MixRow GroupTable::lookOfRow(int row) const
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
