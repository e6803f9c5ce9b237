#include "tests/ui/editor_fixture.h"
#include "viewport/widget/statistics_overlay.h"

#include <QAccessible>
#include <QDockWidget>
#include <QMenu>
#include <QMenuBar>
#include <QToolBar>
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
        QList<QAction*> offered = window->actions();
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

    void noTwoItemsOfAMenuShareAMnemonic()
    {
        QStringList faults;
        for (const QWidget* menu : window->findChildren<QWidget*>()) {
            if (!qobject_cast<const QMenu*>(menu) && menu->contextMenuPolicy() != Qt::ActionsContextMenu)
                continue;
            QMap<QKeySequence, QString> users;
            for (const QAction* action : menu->actions()) {
                const QKeySequence letter = QKeySequence::mnemonic(action->text());
                if (!letter.isEmpty() && users.contains(letter))
                    faults << users[letter] + " and " + action->text();
                users[letter] = action->text();
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
    }

    void everyWidgetThatTakesTheKeyboardHasAName()
    {
        QStringList faults;
        for (QWidget* widget : window->findChildren<QWidget*>()) {
            // What is hidden only along with its panel or page counts too.
            if (!(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy() || widget->isHidden() ||
                widget->window() != window.get())
                continue;
            if (QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                faults << QString("%1 in %2")
                              .arg(widget->metaObject()->className(), widget->parent()->metaObject()->className());
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
    }

    void tabShowsWhereTheKeyboardIs()
    {
        window->findChild<QDockWidget*>("mixerDock")->show();
        QSet<const QWidget*> reached;
        QSet<const QWidget*> outlined;
        for (int press = 0; press < 200 && !outlined.contains(&viewport()); ++press) {
            key(Qt::Key_Tab);
            const QWidget* focused = QApplication::focusWidget();
            QVERIFY2(!focused->visibleRegion().isEmpty(), qPrintable(focused->accessibleName()));
            reached << focused;
            const QWidget* ring = window->findChild<QWidget*>("focusRing");
            if (ring && ring->isVisible()) {
                QCOMPARE(ring->parentWidget(), focused);
                outlined << focused;
            }
        }
        QVERIFY(outlined.contains(&viewport()));
        for (const char* list : {"Lights", "Objects", "Groups", "Mixer"})
            QVERIFY2(outlined.contains(shown<QAbstractItemView>(list)), list);
        QVERIFY(reached.contains(shown("Filter")));
        QCOMPARE(steps(), 0);
    }

    void aBannerDoesNotCoverTheStatistics()
    {
        document.reset({});
        key(Qt::Key_F3);
        const auto* statistics = window->findChild<StatisticsOverlay*>();
        const auto* banner = window->findChild<QWidget*>("advice");
        QTRY_VERIFY(statistics->isVisible() && banner->isVisible());
        QTRY_VERIFY(statistics->geometry().bottom() < banner->y());
        key(Qt::Key_F3);
    }

    void theToolBarFitsASmallScreen()
    {
        trigger("view.sideBySide");
        QCoreApplication::processEvents();
        const int width = window->findChild<QToolBar*>("toolBar")->sizeHint().width();
        QVERIFY2(width <= 1280, qPrintable(QString::number(width)));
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
