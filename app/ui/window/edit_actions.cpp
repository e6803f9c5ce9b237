#include "app/ui/window/parts.h"
#include "app/ui/window/workspace.h"
#include "model/document/scene_edits.h"
#include "model/document/selection.h"

#include <QCoreApplication>
#include <QMenu>

#include <algorithm>

namespace chiaro {
namespace {

struct EditActions {
    Q_DECLARE_TR_FUNCTIONS(EditActions)
};

void duplicateSelected(Document& document)
{
    Selection& selection = document.selection();
    std::vector<int> copies;
    if (const std::optional<int> object = selection.object()) {
        document.edit(EditActions::tr("Duplicate Object"),
                      [&](Scene& scene) { copies = duplicateRows(scene.objects, {*object}); });
        selection.selectObject(copies.front());
        return;
    }
    const std::vector<int> rows = selection.lights();
    document.edit(rows.size() == 1 ? EditActions::tr("Duplicate Light") : EditActions::tr("Duplicate Lights"),
                  [&](Scene& scene) { copies = duplicateRows(scene.lights, rows); });
    selection.selectLights(copies);
}

void deleteSelected(Document& document)
{
    Selection& selection = document.selection();
    const std::optional<int> object = selection.object();
    const std::vector<int> rows = selection.lights();
    selection.clear();
    if (object)
        document.edit(EditActions::tr("Delete Object"), [&](Scene& scene) { removeRows(scene.objects, {*object}); });
    else
        document.edit(rows.size() == 1 ? EditActions::tr("Delete Light") : EditActions::tr("Delete Lights"),
                      [&](Scene& scene) { removeRows(scene.lights, rows); });
}

void switchSelected(Document& document)
{
    const std::vector<int> rows = document.selection().lights();
    const bool on = std::ranges::none_of(rows, [&](int row) { return document.scene().lights[row].enabled; });
    document.edit(on ? EditActions::tr("Switch On") : EditActions::tr("Switch Off"), [&](Scene& scene) {
        for (const int row : rows)
            scene.lights[row].enabled = on;
    });
}

void selectAllLights(Document& document)
{
    std::vector<int> rows(document.scene().lights.size());
    std::iota(rows.begin(), rows.end(), 0);
    document.selection().selectLights(std::move(rows));
}

void addHistoryActions(Workspace& workspace)
{
    Document& document = workspace.document;
    QAction* undo = workspace.add(workspace.editMenu,
                                  {"edit.undo",
                                   EditActions::tr("&Undo"),
                                   "undo",
                                   {QKeySequence::Undo},
                                   EditActions::tr("Take back the last change.")},
                                  [&document] { document.undo(); });
    QAction* redo = workspace.add(workspace.editMenu,
                                  {"edit.redo",
                                   EditActions::tr("&Redo"),
                                   "redo",
                                   {EditActions::tr("Ctrl+Shift+Z"), EditActions::tr("Ctrl+Y")},
                                   EditActions::tr("Make the change again that was undone.")},
                                  [&document] { document.redo(); });
    const auto refresh = [undo, redo, &stack = document.undoStack()] {
        undo->setEnabled(stack.canUndo());
        undo->setText(EditActions::tr("&Undo %1").arg(menuText(stack.undoText())).trimmed());
        redo->setEnabled(stack.canRedo());
        redo->setText(EditActions::tr("&Redo %1").arg(menuText(stack.redoText())).trimmed());
    };
    QObject::connect(&document.undoStack(), &QUndoStack::indexChanged, &workspace, refresh);
    refresh();
}

} // namespace

void addEditActions(Workspace& workspace)
{
    Document& document = workspace.document;
    QMenu* menu = workspace.editMenu;
    addHistoryActions(workspace);
    menu->addSeparator();
    addClipboardActions(workspace);
    menu->addSeparator();
    QAction* duplicate = workspace.add(menu,
                                       {"edit.duplicate",
                                        EditActions::tr("Du&plicate"),
                                        "duplicate",
                                        {EditActions::tr("Ctrl+D")},
                                        EditActions::tr("Copy what is selected.")},
                                       [&document] { duplicateSelected(document); });
    QAction* remove = workspace.add(menu,
                                    {"edit.delete",
                                     EditActions::tr("&Delete"),
                                     "delete",
                                     {Qt::Key_Delete},
                                     EditActions::tr("Remove what is selected.")},
                                    [&document] { deleteSelected(document); });
    QAction* rename = workspace.add(menu,
                                    {"edit.rename",
                                     EditActions::tr("Re&name"),
                                     "rename",
                                     {Qt::Key_F2},
                                     EditActions::tr("Give the selected light or object another name.")},
                                    [&workspace] { emit workspace.renameRequested(); });
    QAction* toggle = workspace.add(menu,
                                    {"edit.switch",
                                     EditActions::tr("Sw&itch On or Off"),
                                     "power",
                                     {Qt::Key_H},
                                     EditActions::tr("Switch the selected lights, keeping their settings.")},
                                    [&document] { switchSelected(document); });
    menu->addSeparator();
    workspace.add(menu,
                  {"edit.selectAll",
                   EditActions::tr("Select &All Lights"),
                   {},
                   {QKeySequence::SelectAll},
                   EditActions::tr("In the mixer, only those that pass its filter.")},
                  [&document] { selectAllLights(document); });
    workspace.add(menu,
                  {"edit.selectNone",
                   EditActions::tr("Select N&one"),
                   {},
                   {EditActions::tr("Ctrl+Shift+A")},
                   EditActions::tr("Leave nothing selected.")},
                  [&document] { document.selection().clear(); });

    const auto refresh = [=, &selection = document.selection()] {
        const std::size_t lights = selection.lights().size();
        const bool object = selection.object().has_value();
        duplicate->setEnabled(object || lights > 0);
        remove->setEnabled(object || lights > 0);
        rename->setEnabled(object || lights == 1);
        toggle->setEnabled(lights > 0);
    };
    QObject::connect(&document.selection(), &Selection::changed, &workspace, refresh);
    refresh();
}

} // namespace chiaro
