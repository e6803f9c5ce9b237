#pragma once

#include "app/ui/mixer/mix_table.h"

namespace chiaro {

/// The mixer's table of groups. Its actions act on the current group, and fill its context menu.
class GroupTable : public MixTable {
    Q_OBJECT

public:
    GroupTable(Document& document, const QList<QAction*>& actions, QAction* deletion);

    /// Makes it the current group and opens its name for typing.
    void rename(int row);
    void selectMembers(int row);

signals:
    void currentGroupChanged();

protected:
    Binding bindingAt(const QModelIndex& index, Scope scope) const override;
    MixRowStyle rowStyle(int row) const override;

    bool event(QEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    Document& m_document;
    QAction* m_delete;
};

} // namespace chiaro
