#include "app/ui/shell/command_finder.h"

#include "app/ui/shell/gesture_list.h"
#include "app/ui/theme/theme.h"

#include <QAction>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QTimer>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace chiaro {
namespace {

void addListHeading(QTreeWidget& list, const QString& text)
{
    auto* heading = new QTreeWidgetItem(&list, {text});
    QFont font = list.font();
    font.setWeight(QFont::DemiBold);
    heading->setFont(0, font);
    heading->setBackground(0, theme::hover);
    heading->setSizeHint(0, {0, list.fontMetrics().height() + 12});
    heading->setFlags(Qt::ItemIsEnabled);
    heading->setFirstColumnSpanned(true);
}

} // namespace

CommandFinder::CommandFinder(QMainWindow& window) : QDialog(&window), m_words(new QLineEdit), m_list(new QTreeWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setModal(true);
    setWindowTitle(tr("Keyboard Shortcuts"));
    resize(QSize(920, 620).boundedTo(window.size()));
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

    for (const QStringList& texts : GestureList::inPicture())
        m_entries.append({tr("Mouse in the picture"), texts});
    for (const QStringList& texts : GestureList::inFields())
        m_entries.append({tr("Mouse and keys in a number"), texts});
    addCommandsIn(*window.menuBar(), {});
    showMatches();
}

void CommandFinder::keyPressEvent(QKeyEvent* event)
{
    if (QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(event->key()))
        static_cast<QObject*>(m_list)->event(event);
    else
        QDialog::keyPressEvent(event);
}

void CommandFinder::addCommandsIn(const QWidget& menu, const QString& section)
{
    for (QAction* action : menu.actions()) {
        if (action->menu()) {
            addCommandsIn(*action->menu(), section.isEmpty() ? action->iconText() : section);
        } else if (parentWidget()->actions().contains(action)) { // This leaves out recent files and cameras.
            const QString keys = QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText);
            m_entries.append({section, {action->iconText(), keys, action->statusTip()}, action});
        }
    }
}

/// A search drops the headings, and puts first the entries that have the words in their name or keys.
void CommandFinder::showMatches()
{
    const QStringList words = m_words->text().split(' ', Qt::SkipEmptyParts);
    const auto matches = [&](const QStringList& texts) {
        return std::ranges::all_of(
            words, [&](const QString& word) { return !texts.filter(word, Qt::CaseInsensitive).isEmpty(); });
    };
    m_list->clear();
    int named = 0;
    QString section;
    for (const Entry& entry : std::as_const(m_entries)) {
        if (!matches(entry.texts + QStringList(entry.section)))
            continue;
        if (words.isEmpty() && std::exchange(section, entry.section) != entry.section)
            addListHeading(*m_list, section);
        auto* item = new QTreeWidgetItem(entry.texts);
        item->setData(0, Qt::UserRole, QVariant::fromValue(entry.command));
        for (const int column : {0, 1})
            item->setSizeHint(column,
                              {fontMetrics().horizontalAdvance(entry.texts[column]) + 24, fontMetrics().height() + 8});
        item->setForeground(0, !entry.command || entry.command->isEnabled() ? theme::text : theme::faint);
        item->setForeground(1, theme::accent);
        item->setForeground(2, theme::dim);
        const bool leads = !words.isEmpty() && matches(entry.texts.first(2));
        m_list->insertTopLevelItem(leads ? named++ : m_list->topLevelItemCount(), item);
    }
    if (!words.isEmpty())
        m_list->setCurrentItem(m_list->topLevelItem(0));
}

void CommandFinder::runCurrent()
{
    const QTreeWidgetItem* item = m_list->currentItem();
    auto* command = item ? item->data(0, Qt::UserRole).value<QAction*>() : nullptr;
    if (!command || !command->isEnabled())
        return;
    QTimer::singleShot(0, command, &QAction::trigger); // It must run after this modal dialog has closed.
    accept();
}

} // namespace chiaro
