#include "app/ui/shell/window_controller.h"

#include "app/ui/shell/command_finder.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMessageBox>

namespace chiaro {

WindowController::WindowController(WindowShell& shell, QMainWindow& window)
{
    quit = shell.makeAction({"file.quit", tr("&Quit"), tr("Ctrl+Q"), tr("Close the editor, offering to save first.")},
                            [&window] { window.close(); });
    resetLayout = shell.makeAction({"window.resetLayout", tr("&Reset Layout"), tr("Ctrl+Shift+R"),
                                    tr("Put the panels back where they first were.")},
                                   [this] { emit layoutResetRequested(); });
    showShortcuts = shell.makeAction({"help.commands", tr("&Keyboard Shortcuts"), Qt::Key_F1,
                                      tr("Search every command and mouse gesture, and run a command.")},
                                     [&window] { (new CommandFinder(window))->show(); });
    about = shell.makeAction(
        {"help.about", tr("&About Chiaro"), tr("Shift+F1"), tr("Show the version and the licence.")}, [&window] {
            QMessageBox::about(&window, tr("About Chiaro"),
                               tr("<h3>Chiaro %1</h3>"
                                  "<p>A light editor that shows ambient models side by side.</p>"
                                  "<p>Free under the MIT licence. Running on Qt %2.</p>")
                                   .arg(QCoreApplication::applicationVersion(), qVersion()));
        });
}

} // namespace chiaro
