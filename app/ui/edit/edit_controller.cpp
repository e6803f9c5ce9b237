#include "app/ui/edit/edit_controller.h"

#include "app/ui/shell/background_work.h"
#include "app/ui/shell/observers.h"
#include "model/assets/asset_loader.h"
#include "model/base/messages.h"
#include "model/document/scene_edits.h"
#include "model/io/document/light_transfer.h"
#include "model/scene/scene_assets.h"

#include <QClipboard>
#include <QGuiApplication>
#include <algorithm>
#include <numeric>

namespace chiaro {

EditController::EditController(WindowShell& shell, Document& document) : m_document(document)
{
    undo = shell.makeAction({"edit.undo", tr("&Undo"), QKeySequence::Undo, tr("Take back the last change."), "undo"},
                            [&] { document.undo(); });
    redo = shell.makeAction(
        {"edit.redo", tr("&Redo"), tr("Ctrl+Shift+Z"), tr("Make the change again that was undone."), "redo"},
        [&] { document.redo(); });
    redo->setShortcuts({redo->shortcut(), tr("Ctrl+Y")});
    cut = shell.makeAction(
        {"edit.cut", tr("Cu&t Lights"), tr("Ctrl+X"), tr("Move the selected lights to the clipboard.")},
        [this] { cutLights(); });
    copy = shell.makeAction({"edit.copy", tr("&Copy Lights"), tr("Ctrl+C"),
                             tr("Put the selected lights and their groups on the clipboard, as a document.")},
                            [this] { copyLights(); });
    paste = shell.makeAction({"edit.paste", tr("Past&e Lights"), tr("Ctrl+V"),
                              tr("Add the lights that were copied here or in another window.")},
                             [&] { pasteLights(shell); });
    duplicate =
        shell.makeAction({"edit.duplicate", tr("Du&plicate"), tr("Ctrl+D"), tr("Copy what is selected."), "duplicate"},
                         [this] { duplicateSelected(); });
    remove = shell.makeAction({"edit.delete", tr("&Delete"), Qt::Key_Delete, tr("Remove what is selected."), "delete"},
                              [this] { deleteSelected(); });
    switchLights = shell.makeAction({"edit.switch", tr("Sw&itch On or Off"), Qt::Key_H,
                                     tr("Switch the selected lights, keeping their settings."), "power"},
                                    [this] { switchSelected(); });
    selectAll = shell.makeAction({"edit.selectAll", tr("Select &All Lights"), QKeySequence::SelectAll,
                                  tr("In the mixer, only those that pass its filter.")},
                                 [this] { selectAllLights(); });
    selectNone =
        shell.makeAction({"edit.selectNone", tr("Select N&one"), tr("Ctrl+Shift+A"), tr("Leave nothing selected.")},
                         [&] { document.selection().clear(); });

    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &EditController::showHistory);
    showHistory();
    onSelectionChange(document, this, [this] { enableForSelection(); });
}

void EditController::copyLights() const
{
    QGuiApplication::clipboard()->setText(
        QString::fromUtf8(lightsDocument(m_document.scene(), m_document.selection().lights())));
}

void EditController::cutLights()
{
    copyLights();
    const std::vector<int> rows = m_document.selection().lights();
    m_document.edit(tr("Cut Lights"), [&](Scene& scene) { removeRows(scene.lights, rows); });
}

void EditController::pasteLights(const WindowShell& shell)
{
    LoadedScene pasted = withErrorPrefix(tr("The clipboard holds no lights that Chiaro can read: "), [] {
        return readLightsDocument(QGuiApplication::clipboard()->text().toUtf8());
    });
    pasted.scene.objects.clear();
    pasted.scene.variants.clear();
    shareLightFiles(pasted.scene, m_document.scene());
    if (std::ranges::any_of(assetsOf(pasted.scene), &Asset::isMissing))
        runInBackground(shell.window(), tr("Reading the lights' files…"),
                        [&](const Progress& progress) { pasted.warnings << loadAssets(pasted.scene, progress); });
    std::vector<int> rows;
    m_document.edit(tr("Paste Lights"), [&](Scene& scene) { rows = appendLights(scene, pasted.scene); });
    m_document.selection().selectLights(rows);
    if (!pasted.warnings.isEmpty())
        shell.showStatus(pasted.warnings.front());
}

void EditController::duplicateSelected()
{
    Selection& selection = m_document.selection();
    std::vector<int> copies;
    if (const std::optional<int> object = selection.object()) {
        m_document.edit(tr("Duplicate Object"),
                        [&](Scene& scene) { copies = duplicateRows(scene.objects, {*object}); });
        selection.selectObject(copies.front());
        return;
    }
    const std::vector<int> rows = selection.lights();
    m_document.edit(rows.size() == 1 ? tr("Duplicate Light") : tr("Duplicate Lights"),
                    [&](Scene& scene) { copies = duplicateRows(scene.lights, rows); });
    selection.selectLights(copies);
}

void EditController::deleteSelected()
{
    Selection& selection = m_document.selection();
    const std::optional<int> object = selection.object();
    const std::vector<int> rows = selection.lights();
    selection.clear();
    if (object)
        m_document.edit(tr("Delete Object"), [&](Scene& scene) { removeRows(scene.objects, {*object}); });
    else
        m_document.edit(rows.size() == 1 ? tr("Delete Light") : tr("Delete Lights"),
                        [&](Scene& scene) { removeRows(scene.lights, rows); });
}

void EditController::switchSelected()
{
    const std::vector<int> rows = m_document.selection().lights();
    const bool on = std::ranges::none_of(rows, [&](int row) { return m_document.scene().lights[row].enabled; });
    m_document.edit(on ? tr("Switch On") : tr("Switch Off"), [&](Scene& scene) {
        for (const int row : rows)
            scene.lights[row].enabled = on;
    });
}

void EditController::selectAllLights()
{
    std::vector<int> rows(m_document.scene().lights.size());
    std::iota(rows.begin(), rows.end(), 0);
    m_document.selection().selectLights(std::move(rows));
}

void EditController::showHistory()
{
    const QUndoStack& stack = m_document.undoStack();
    undo->setEnabled(stack.canUndo());
    undo->setText(tr("&Undo %1").arg(menuText(stack.undoText())).trimmed());
    redo->setEnabled(stack.canRedo());
    redo->setText(tr("&Redo %1").arg(menuText(stack.redoText())).trimmed());
}

void EditController::enableForSelection()
{
    const Selection& selection = m_document.selection();
    for (QAction* action : {cut, copy, switchLights})
        action->setEnabled(selection.hasLights());
    for (QAction* action : {duplicate, remove})
        action->setEnabled(selection.hasLights() || selection.object());
}

} // namespace chiaro
