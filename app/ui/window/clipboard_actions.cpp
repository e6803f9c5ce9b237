#include "app/ui/window/messages.h"
#include "app/ui/window/parts.h"
#include "app/ui/window/workspace.h"
#include "model/base/messages.h"
#include "model/document/scene_edits.h"
#include "model/document/selection.h"
#include "model/io/document/light_transfer.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenu>
#include <QStatusBar>

namespace chiaro {
namespace {

struct ClipboardText {
    Q_DECLARE_TR_FUNCTIONS(ClipboardText)
};

void copySelectedLights(const Document& document)
{
    QGuiApplication::clipboard()->setText(
        QString::fromUtf8(lightsDocument(document.scene(), document.selection().lights())));
}

void cutSelectedLights(Document& document)
{
    copySelectedLights(document);
    const std::vector<int> rows = document.selection().lights();
    document.edit(ClipboardText::tr("Cut Lights"), [&](Scene& scene) { removeRows(scene.lights, rows); });
}

void pasteLights(Workspace& workspace)
{
    const LoadedScene pasted =
        withErrorPrefix(ClipboardText::tr("The clipboard holds no lights that Chiaro can read: "),
                        [] { return readLightsDocument(QGuiApplication::clipboard()->text().toUtf8()); });
    std::vector<int> rows;
    workspace.document.edit(ClipboardText::tr("Paste Lights"),
                            [&](Scene& scene) { rows = appendLights(scene, pasted.scene); });
    workspace.document.selection().selectLights(rows);
    if (!pasted.warnings.isEmpty())
        workspace.window.statusBar()->showMessage(pasted.warnings.front(), statusMessageMilliseconds);
}

} // namespace

void addClipboardActions(Workspace& workspace)
{
    Document& document = workspace.document;
    QMenu* menu = workspace.editMenu;
    QAction* cut = workspace.add(menu,
                                 {"edit.cut",
                                  ClipboardText::tr("Cu&t Lights"),
                                  {},
                                  {ClipboardText::tr("Ctrl+X")},
                                  ClipboardText::tr("Move the selected lights to the clipboard.")},
                                 [&document] { cutSelectedLights(document); });
    QAction* copy =
        workspace.add(menu,
                      {"edit.copy",
                       ClipboardText::tr("&Copy Lights"),
                       {},
                       {ClipboardText::tr("Ctrl+C")},
                       ClipboardText::tr("Put the selected lights and their groups on the clipboard, as a document.")},
                      [&document] { copySelectedLights(document); });
    workspace.add(menu,
                  {"edit.paste",
                   ClipboardText::tr("Past&e Lights"),
                   {},
                   {ClipboardText::tr("Ctrl+V")},
                   ClipboardText::tr("Add the lights that were copied here or in another window.")},
                  [&workspace] { pasteLights(workspace); });
    const auto refresh = [cut, copy, &selection = document.selection()] {
        cut->setEnabled(selection.hasLights());
        copy->setEnabled(selection.hasLights());
    };
    QObject::connect(&document.selection(), &Selection::changed, &workspace, refresh);
    refresh();
}

} // namespace chiaro
