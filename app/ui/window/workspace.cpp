#include "app/ui/window/workspace.h"

#include "app/ui/theme/icons.h"
#include "app/ui/theme/theme.h"
#include "app/ui/window/messages.h"
#include "model/base/error.h"
#include "model/base/progress.h"

#include <QApplication>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>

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

Workspace::Workspace(QMainWindow& window, Document& document, Viewport& viewport)
    : window(window), document(document), viewport(viewport), fileMenu(window.menuBar()->addMenu(tr("&File"))),
      editMenu(window.menuBar()->addMenu(tr("&Edit"))), addMenu(window.menuBar()->addMenu(tr("&Add"))),
      viewMenu(window.menuBar()->addMenu(tr("&View"))), windowMenu(window.menuBar()->addMenu(tr("&Window"))),
      helpMenu(window.menuBar()->addMenu(tr("&Help")))
{
}

QAction* Workspace::add(QMenu* menu, const ActionSpec& spec, const std::function<void()>& handler)
{
    auto* added = new QAction(spec.text, this);
    added->setObjectName(spec.id);
    if (!spec.icon.isEmpty())
        added->setIcon(themedIcon(spec.icon));
    added->setShortcuts(spec.shortcuts);
    added->setStatusTip(spec.tip);
    added->setToolTip(actionToolTip(*added, spec.tip));
    connect(added, &QAction::triggered, this, [this, added, handler] { run(added->iconText(), handler); });
    menu->addAction(added);
    menu->setToolTipsVisible(true);
    window.addAction(added); // So that its shortcut also works in a floating panel.
    return added;
}

QAction* Workspace::action(const QString& id) const
{
    auto* found = findChild<QAction*>(id);
    Q_ASSERT_X(found, "Workspace::action", qPrintable(id));
    return found;
}

QList<QAction*> Workspace::actions(const QStringList& ids) const
{
    QList<QAction*> found;
    for (const QString& id : ids)
        found << action(id);
    return found;
}

bool Workspace::run(const QString& title, const std::function<void()>& work)
{
    enterHalfTypedValue();
    try {
        work();
        return true;
    } catch (const Error& error) {
        showFailure(&window, title, error.message());
    } catch (const std::bad_alloc&) {
        showFailure(&window, title, tr("There is not enough memory."));
    } catch (const Cancelled&) {
        return false;
    }
    return false;
}

void Workspace::followDocument(const std::function<void()>& refresh)
{
    connect(&document, &Document::changed, this, refresh);
    connect(&document, &Document::wasReset, this, refresh);
    refresh();
}

QString menuText(QString text)
{
    return text.replace('&', "&&");
}

} // namespace chiaro
