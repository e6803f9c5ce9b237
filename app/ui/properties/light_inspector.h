#pragma once

#include "app/ui/form/property_form.h"

#include <memory>

namespace chiaro {

class FalloffPlot;

/// The form for the selected lights: their properties in an artist's units, beside the stored values.
class LightInspector : public PropertyForm {
    Q_OBJECT

public:
    explicit LightInspector(Document& document);

    /// Shows the selected lights as they are now.
    void showSelection();

private:
    void addRowsFromTables();
    void addBrightnessRows();
    QString mixNote() const;

    Document& m_document;
    std::shared_ptr<std::vector<int>> m_rows; ///< The selection, gathered once for all of the form's rows.
    const PropertyInfo* m_unit = nullptr;     ///< The property that brightness is shown as.
    QLabel* m_count;
    QLabel* m_note;
    FalloffPlot* m_plot;
};

} // namespace chiaro
