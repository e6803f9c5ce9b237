#pragma once

#include <QDialog>

class QLineEdit;
class QMainWindow;
class QTreeWidget;

namespace chiaro {

/// Lists the window's commands with their keys, narrows the list as one types, and runs the chosen one.
class CommandFinder : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself when it closes.
    explicit CommandFinder(QMainWindow& window);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showMatches();
    void runCurrent();

    QList<QAction*> m_commands;
    QLineEdit* m_words;
    QTreeWidget* m_list;
};

} // namespace chiaro
