#pragma once

#include <QAction>
#include <QKeySequence>
#include <functional>

class QMainWindow;
class QStatusBar;

namespace chiaro {

class PanelDock;

struct ActionSpec {
    QString id; ///< The action's object name, such as "file.save". Only tests look an action up by it.
    QString text;
    QKeySequence shortcut;
    QString tip;    ///< A sentence for the tooltip and the status bar.
    QString icon{}; ///< A name for themedIcon().
};

/// What the main window does for each feature's controller: it makes actions and docks, and reports to the user.
/// It knows nothing of the document or of the features, and does not decide where an action or a dock goes.
class WindowShell : public QObject {
    Q_OBJECT
public:
    static constexpr int statusMilliseconds = 5000;

    explicit WindowShell(QMainWindow& window);

    /// The parent for dialogs and menus.
    QWidget* window() const;
    QStatusBar* statusBar() const;
    /// Shows `text` in the status bar for a few seconds.
    void showStatus(const QString& text) const;

    /// Triggering the action calls `handler` through run(), so the handler may throw Error or Cancelled.
    QAction* makeAction(const ActionSpec& spec, const std::function<void()>& handler);
    /// Makes a checkable action, whose handler is told the new state.
    QAction* makeToggle(const ActionSpec& spec, const std::function<void(bool checked)>& handler);
    /// `spec` describes the action that shows and hides the dock, and its text is the dock's title. The window's layout
    /// is saved under the dock's object name, which is the spec's id followed by "Dock". The dock has no parent yet.
    PanelDock* makeDock(ActionSpec spec, QWidget* panel);

    /// Enters any half-typed value, then does `work`. Returns false if the work is cancelled or throws an Error, which
    /// is shown to the user under `title`.
    bool run(const QString& title, const std::function<void()>& work);

private:
    QMainWindow& m_window;
};

/// Escapes `text` for a menu item, where an ampersand would otherwise mark a mnemonic.
QString menuText(QString text);

} // namespace chiaro
