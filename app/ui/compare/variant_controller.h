#pragma once

#include "app/ui/shell/window_shell.h"
#include "model/scene/look.h"
#include "model/scene/variant.h"

class QLabel;
class QLayout;
class QListWidget;

namespace chiaro {

class Document;
class SceneCanvas;

/// Variants, which are saved states of all the lights: their commands, and their list of thumbnails.
class VariantController : public QObject {
    Q_OBJECT
public:
    VariantController(WindowShell& shell, Document& document, const SceneCanvas& canvas);

    QAction* save;
    QList<QAction*> onSelected; ///< The commands on the list's current variant.
    QWidget* widget;            ///< The list and its buttons. The Compare panel takes it over.

signals:
    /// The list should come into view.
    void listNeeded();
    /// Side A or B has been given a variant to show.
    void putOnSide();

private:
    QLayout* makeActionsAndButtons();
    /// Saves the lights with a thumbnail of the view, over the variant at `row` or else as a new one.
    void saveLights(std::optional<int> row);
    QString renderThumbnail() const;
    void renameTo(int row, const QString& name);
    void showOn(ComparisonSide Comparison::*side, int row);
    void refresh();

    WindowShell& m_shell;
    Document& m_document;
    const SceneCanvas& m_canvas;
    QListWidget* m_list;
    QLabel* m_hint;
    std::vector<Variant> m_shown;
};

} // namespace chiaro
