#include "app/ui/shell/window_shell.h"

#include "app/ui/shell/messages.h"
#include "app/ui/shell/panel_dock.h"
#include "app/ui/theme/icons.h"
#include "app/ui/theme/theme.h"
#include "model/base/error.h"
#include "model/base/progress.h"

#include <QApplication>
#include <QLineEdit>
#include <QMainWindow>
#include <QStatusBar>

namespace chiaro {
namespace {

QString actionToolTip(const QAction& action, const QString& tip)
{
    const QString keys = action.shortcut().toString(QKeySequence::NativeText);
    return QString("<nobr><b>%1</b> &nbsp;<font color='%2'>%3</font></nobr>%4")
        .arg(action.iconText().toHtmlEscaped(), theme::dim.name(), keys.toHtmlEscaped(),
             tip.isEmpty() ? QString() : "<br>" + tip.toHtmlEscaped());
}

void enterHalfTypedValue()
{
    auto* line = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    if (line && !line->isReadOnly())
        line->clearFocus();
}

} // namespace

WindowShell::WindowShell(QMainWindow& window) : QObject(&window), m_window(window) {}

QWidget* WindowShell::window() const
{
    return &m_window;
}

QStatusBar* WindowShell::statusBar() const
{
    return m_window.statusBar();
}

void WindowShell::showStatus(const QString& text) const
{
    statusBar()->showMessage(text, statusMilliseconds);
}

QAction* WindowShell::makeAction(const ActionSpec& spec, const std::function<void()>& handler)
{
    QAction* action = makeToggle(spec, [handler](bool) { handler(); });
    action->setCheckable(false);
    return action;
}

QAction* WindowShell::makeToggle(const ActionSpec& spec, const std::function<void(bool)>& handler)
{
    auto* action = new QAction(spec.text, this);
    action->setObjectName(spec.id);
    if (!spec.icon.isEmpty())
        action->setIcon(themedIcon(spec.icon));
    action->setCheckable(true);
    action->setShortcut(spec.shortcut);
    action->setStatusTip(spec.tip);
    action->setToolTip(actionToolTip(*action, spec.tip));
    connect(action, &QAction::triggered, this,
            [this, action, handler](bool checked) { run(action->iconText(), [&] { handler(checked); }); });
    m_window.addAction(action); // This makes its shortcut work in a floating panel too.
    return action;
}

PanelDock* WindowShell::makeDock(ActionSpec spec, QWidget* panel)
{
    auto* dock = new PanelDock(spec.text);
    dock->setObjectName(spec.id + "Dock");
    dock->setWidget(panel);
    spec.id.prepend("window.");
    dock->toggle = makeToggle(spec, [dock](bool shown) {
        dock->setVisible(shown);
        dock->raise();
    });
    dock->toggle->setIconVisibleInMenu(false); // An icon would hide the tick.
    connect(dock, &QDockWidget::visibilityChanged, dock->toggle, &QAction::setChecked);
    return dock;
}

bool WindowShell::run(const QString& title, const std::function<void()>& work)
{
    enterHalfTypedValue();
    try {
        work();
        return true;
    } catch (const Error& error) {
        showFailure(&m_window, title, error.message());
    } catch (const std::bad_alloc&) {
        showFailure(&m_window, title, tr("There is not enough memory."));
    } catch (const Cancelled&) {
        return false;
    }
    return false;
}

QString menuText(QString text)
{
    return text.replace('&', "&&");
}

} // namespace chiaro
