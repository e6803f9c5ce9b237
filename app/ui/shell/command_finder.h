#pragma once

#include <QDialog>

class QLineEdit;
class QMainWindow;
class QTreeWidget;

namespace chiaro {

/// The Keyboard Shortcuts dialog. It lists the mouse gestures and the window's commands with their keys, filters the
/// list as the user types, and runs the chosen command.
class CommandFinder : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself when it closes.
    explicit CommandFinder(QMainWindow& window);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Entry {
        QString section;
        QStringList texts;          ///< One for each column.
        QAction* command = nullptr; ///< Null for a mouse gesture.
    };

    void addCommandsIn(const QWidget& menu, const QString& section);
    void showMatches();
    void runCurrent();

    QList<Entry> m_entries;
    QLineEdit* m_words;
    QTreeWidget* m_list;
};

} // namespace chiaro
