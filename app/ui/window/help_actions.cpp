#include "app/ui/window/command_finder.h"
#include "app/ui/window/parts.h"
#include "app/ui/window/workspace.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMessageBox>

namespace chiaro {
namespace {

struct HelpActions {
    Q_DECLARE_TR_FUNCTIONS(HelpActions)
};

} // namespace

void addHelpActions(Workspace& workspace)
{
    workspace.add(workspace.helpMenu,
                  {"help.commands",
                   HelpActions::tr("&Keyboard Shortcuts"),
                   {},
                   {Qt::Key_F1},
                   HelpActions::tr("Search every command and mouse gesture, and run a command.")},
                  [&workspace] { (new CommandFinder(workspace.window))->show(); });
    workspace.add(workspace.helpMenu,
                  {"help.about",
                   HelpActions::tr("&About Chiaro"),
                   {},
                   {HelpActions::tr("Shift+F1")},
                   HelpActions::tr("Show the version and the licence.")},
                  [&workspace] {
                      QMessageBox::about(&workspace.window, HelpActions::tr("About Chiaro"),
                                         HelpActions::tr("<h3>Chiaro %1</h3>"
                                                         "<p>A light editor that shows ambient models side by side.</p>"
                                                         "<p>Free under the MIT licence. Running on Qt %2.</p>")
                                             .arg(QCoreApplication::applicationVersion(), qVersion()));
                  });
}

} // namespace chiaro
