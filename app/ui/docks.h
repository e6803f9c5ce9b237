#pragma once

#include <vector>

class QMainWindow;

namespace chiaro {

class PanelDock;
struct Controllers;

/// Every dock, in the order of the Window menu and of the Tab key.
std::vector<PanelDock*> allDocks(const Controllers& controllers);
/// Puts the docks where a new user finds them.
void arrangeDocks(QMainWindow& window, const Controllers& controllers);

} // namespace chiaro
