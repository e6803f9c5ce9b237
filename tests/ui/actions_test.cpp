#include "tests/ui/editor_fixture.h"

#include <QDockWidget>
#include <QMenu>
#include <QMenuBar>
#include <QToolButton>
#include <QTreeWidget>

using namespace chiaro;

class ActionsTest : public QObject, EditorFixture {
    Q_OBJECT

    /// Menus that list files, cameras or groups fill as they open, so those items are not among these.
    static QList<QAction*> commandsIn(const QWidget* menu)
    {
        QList<QAction*> commands;
        for (QAction* action : menu->actions()) {
            if (action->menu())
                commands += commandsIn(action->menu());
            else if (!action->isSeparator())
                commands << action;
        }
        return commands;
    }

    bool isInSight(const char* dock) const
    {
        QCoreApplication::processEvents();
        return !window->findChild<QDockWidget*>(dock)->visibleRegion().isEmpty();
    }

private slots:
    void init() { QVERIFY(restart()); }

    void everyActionHasAMenuATooltipAndAShortcut()
    {
        const QList<QAction*> commands = commandsIn(window->menuBar());
        QVERIFY(commands.size() > 80);
        QStringList faults;
        for (const QAction* action : commands) {
            if (action->shortcut().isEmpty() || action->shortcut().toString().isEmpty())
                faults << action->iconText() + " has no shortcut";
            if (action->statusTip().isEmpty() || !action->toolTip().contains(action->statusTip().toHtmlEscaped()))
                faults << action->iconText() + " has no tooltip";
        }
        QList<QAction*> offered = window->workspace().findChildren<QAction*>();
        for (const QToolButton* button : window->findChildren<QToolButton*>())
            if (button->defaultAction() && !qobject_cast<QLineEdit*>(button->parent()))
                offered << button->defaultAction();
        for (const QAction* action : offered)
            if (!commands.contains(action) && !action->menu())
                faults << action->iconText() + " is in no menu";
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
    }

    void noTwoActionsShareAShortcut()
    {
        QMultiMap<QString, QString> users;
        for (const QAction* action : window->findChildren<QAction*>())
            for (const QKeySequence& keys : action->shortcuts())
                users.insert(keys.toString(), action->iconText());
        for (const QAction* menu : window->menuBar()->actions())
            users.insert(QKeySequence::mnemonic(menu->text()).toString(), menu->iconText());
        for (const QString& keys : users.uniqueKeys())
            QVERIFY2(users.count(keys) == 1, qPrintable(keys + ": " + users.values(keys).join(", ")));
    }

    void aPanelsKeyRaisesItBeforeItClosesIt()
    {
        QVERIFY(!isInSight("lookDock"));
        key(Qt::Key_F8, Qt::ShiftModifier);
        QVERIFY(isInSight("lookDock"));
        key(Qt::Key_F8, Qt::ShiftModifier);
        QVERIFY(!isInSight("lookDock"));
        key(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(isInSight("inspectorDock") && isInSight("lightsDock"));
    }

    void theSheetListsEveryShortcutAndTheMouse()
    {
        key(Qt::Key_F1);
        const auto* sheet = shown<QTreeWidget>("Commands");
        QStringList keys;
        for (int row = 0; row < sheet->topLevelItemCount(); ++row)
            keys << sheet->topLevelItem(row)->text(1).split("; ");
        for (const QAction* action : commandsIn(window->menuBar()))
            for (const QKeySequence& shortcut : action->shortcuts())
                QVERIFY2(keys.contains(shortcut.toString(QKeySequence::NativeText)), qPrintable(action->text()));
        QLineEdit* words = shown("Search commands");
        QTest::keyClicks(words, "middle drag");
        QCOMPARE(sheet->currentItem()->text(0), "Pan");
        QTest::keyClick(words, Qt::Key_Escape);
    }

    void commandsAreFoundByTyping()
    {
        key(Qt::Key_F1);
        QLineEdit* words = shown("Search commands");
        QTest::keyClicks(words, "light spot");
        QTest::keyClick(words, Qt::Key_Return);
        QTRY_COMPARE(document.scene().lights.size(), 4);
        QCOMPARE(light(3).type, LightType::Spot);
    }
};

QTEST_MAIN(ActionsTest)
#include "actions_test.moc"
