#include "app/ui/window/command_finder.h"

#include "app/ui/theme/theme.h"

#include <QAction>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QTimer>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace chiaro {

CommandFinder::CommandFinder(QMainWindow& window)
    : QDialog(&window), m_commands(window.actions()), m_words(new QLineEdit), m_list(new QTreeWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setModal(true);
    setWindowTitle(tr("Commands and Shortcuts"));
    resize(QSize(860, 520).boundedTo(window.size()));
    m_words->setAccessibleName(tr("Search commands"));
    m_words->setPlaceholderText(tr("Type to search; Enter runs the command"));
    m_list->setAccessibleName(tr("Commands"));
    m_list->setHeaderLabels({tr("Command"), tr("Keys"), tr("What it does")});
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_words);
    layout->addWidget(m_list);
    connect(m_words, &QLineEdit::textChanged, this, &CommandFinder::showMatches);
    connect(m_words, &QLineEdit::returnPressed, this, &CommandFinder::runCurrent);
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, &CommandFinder::runCurrent);
    showMatches();
}

void CommandFinder::keyPressEvent(QKeyEvent* event)
{
    if (QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(event->key()))
        static_cast<QObject*>(m_list)->event(event);
    else
        QDialog::keyPressEvent(event);
}

/// Commands that have the words in their name come before those that have them in their description.
void CommandFinder::showMatches()
{
    const QStringList words = m_words->text().split(' ', Qt::SkipEmptyParts);
    const auto matches = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    m_list->clear();
    int named = 0;
    for (QAction* command : m_commands) {
        const QStringList texts{command->iconText(), command->shortcut().toString(QKeySequence::NativeText),
                                command->statusTip()};
        if (!matches(texts.join(' ')))
            continue;
        auto* item = new QTreeWidgetItem(texts);
        item->setData(0, Qt::UserRole, QVariant::fromValue(command));
        item->setSizeHint(1, {fontMetrics().horizontalAdvance(texts[1]) + 24, fontMetrics().height() + 8});
        item->setForeground(0, command->isEnabled() ? theme::text : theme::faint);
        item->setForeground(1, theme::accent);
        item->setForeground(2, theme::dim);
        m_list->insertTopLevelItem(matches(texts[0]) ? named++ : m_list->topLevelItemCount(), item);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void CommandFinder::runCurrent()
{
    const QTreeWidgetItem* item = m_list->currentItem();
    auto* command = item ? item->data(0, Qt::UserRole).value<QAction*>() : nullptr;
    if (!command || !command->isEnabled())
        return;
    QTimer::singleShot(0, command, &QAction::trigger); // Once this dialog has given the window back.
    accept();
}

} // namespace chiaro
