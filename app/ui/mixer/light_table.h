#pragma once

#include "app/ui/mixer/mix_table.h"

namespace chiaro {

class MixerModel;

/// The mixer's table of lights. An edit in a selected row reaches every selected light.
class LightTable : public MixTable {
    Q_OBJECT

public:
    explicit LightTable(Document& document);

    MixerModel& lights() const { return *m_model; }
    /// Shows and hides columns, and remembers them between runs.
    QMenu* columnMenu() const { return m_columnMenu; }

protected:
    Binding bindingAt(const QModelIndex& index, Scope scope) const override;
    MixRowStyle rowStyle(int row) const override;

private:
    void offerColumns();
    void showCheckedColumns();

    Document& m_document;
    MixerModel* m_model;
    QMenu* m_columnMenu;
};

} // namespace chiaro
