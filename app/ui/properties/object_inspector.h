#pragma once

#include "app/ui/form/property_form.h"

namespace chiaro {

class ElidedLabel;

/// The form for the selected object: its placement, and the material of its selected parts.
class ObjectInspector : public PropertyForm {
    Q_OBJECT

public:
    explicit ObjectInspector(Document& document);

    /// Shows the selected object as it is now.
    void showSelection();

private:
    Binding bindMaterialValue(const Property<MaterialEdits>& row);
    void addPhongRows();
    QString subjectText(const Object& object) const;

    Document& m_document;
    ElidedLabel* m_subject;
    /// The selection's materials with every value set, and its edits. They are gathered once for all of the rows.
    std::vector<MaterialEdits> m_values;
    MaterialEdits m_edits;
};

} // namespace chiaro
