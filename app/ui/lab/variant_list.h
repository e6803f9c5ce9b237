#pragma once

#include "model/scene/look.h"
#include "model/scene/variant.h"

#include <QWidget>

#include <functional>

class QLabel;
class QListWidget;

namespace chiaro {

class Workspace;
struct ActionSpec;

/// Saves the lights as they are, with a thumbnail of the view: in place of the variant at `row`, or as a new one.
/// Throws Error or Cancelled.
void saveVariant(Workspace& workspace, std::optional<int> row = {});

/// The variants as thumbnails, with the buttons that act on them.
class VariantList : public QWidget {
    Q_OBJECT

public:
    explicit VariantList(Workspace& workspace);

private:
    QAction* addRowAction(const ActionSpec& spec, const std::function<void(int row)>& act);
    void showOn(ComparisonSide Comparison::*side, int row);
    void refresh();

    Workspace& m_workspace;
    QListWidget* m_list;
    QLabel* m_hint;
    std::vector<Variant> m_shown;
};

} // namespace chiaro
