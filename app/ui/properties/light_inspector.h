#pragma once

#include "app/ui/form/property_form.h"

#include <array>
#include <memory>

namespace chiaro {

class FalloffPlot;
class LightThumbnail;
class LinkListView;
class LinkTool;
class ProfilePlot;

/// The form for the selected lights: their properties in an artist's units, beside the stored values.
class LightInspector : public PropertyForm {
    Q_OBJECT

public:
    LightInspector(Document& document, const LinkTool& links);

    /// Shows the selected lights as they are now.
    void showSelection();

private:
    void addRowsFromTables();
    void addBrightnessRows();
    QWidget* previewOf(AssetKind kind) const;
    void showPreviews();
    QString mixNote() const;

    Document& m_document;
    std::shared_ptr<std::vector<int>> m_rows;         ///< The selection, gathered once for all of the form's rows.
    std::shared_ptr<std::vector<int>> m_environments; ///< Those of m_rows that are environments.
    const PropertyInfo* m_unit = nullptr;             ///< The property that brightness is shown as.
    QLabel* m_count;
    QLabel* m_note;
    FalloffPlot* m_plot;
    ProfilePlot* m_profile;
    LightThumbnail* m_gobo;
    LightThumbnail* m_image;
    std::array<LinkListView*, 2> m_links;
};

} // namespace chiaro
