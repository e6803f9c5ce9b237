#pragma once

#include "model/document/document.h"

#include <QKeySequence>

class QAction;
class QMainWindow;
class QMenu;

namespace chiaro {

class Viewport;

struct ActionSpec {
    QString id; ///< Such as "file.save". Toolbars, panels and tests find the action by it.
    QString text;
    QString icon{}; ///< A name for themedIcon().
    QList<QKeySequence> shortcuts{};
    QString tip{}; ///< A sentence for the tooltip and the status bar.
};

/// What the parts of the main window share: the document, the viewport, the menus and the actions.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace(QMainWindow& window, Document& document, Viewport& viewport);

    QMainWindow& window;
    Document& document;
    Viewport& viewport;
    QMenu* const fileMenu;
    QMenu* const editMenu;
    QMenu* const addMenu;
    QMenu* const viewMenu;
    QMenu* const windowMenu;
    QMenu* const helpMenu;

    /// Appends an action to `menu`. Triggering it calls `handler` through run().
    QAction* add(QMenu* menu, const ActionSpec& spec, const std::function<void()>& handler);
    QAction* action(const QString& id) const;
    QList<QAction*> actions(const QStringList& ids) const;

    /// Enters any half-typed value, then does `work`. Returns false if that throws an Error, which is shown to the user
    /// under `title`, or is cancelled.
    bool run(const QString& title, const std::function<void()>& work);

    /// Calls `refresh` now and after every change or reset of the document.
    void followDocument(const std::function<void()>& refresh);

signals:
    /// By the viewport itself or by an action.
    void presentationChanged();
    void renameRequested();
};

/// `text` for a menu item, where an ampersand would otherwise mark a mnemonic.
QString menuText(QString text);

} // namespace chiaro
