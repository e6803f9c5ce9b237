#pragma once

class QMenuBar;
class QToolBar;

namespace chiaro {

struct Controllers;

// Where each action is offered, and in what order, is stated in these functions.

void fillMenuBar(QMenuBar& bar, Controllers& controllers);
/// Gives the panels the context menus and buttons that draw on several features.
void fillPanelMenus(const Controllers& controllers);
void fillToolBar(QToolBar& bar, const Controllers& controllers);

} // namespace chiaro
