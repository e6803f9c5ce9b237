#include "model/io/document/document_format.h"
#include "model/rays/projector.h"
#include "tests/scratch_folder.h"
#include "tests/ui/editor_fixture.h"

#include <QAbstractItemView>
#include <QDialog>
#include <QOpenGLDebugLogger>
#include <QPointer>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTimer>
#include <QWindow>

using namespace chiaro;

/// Uses a real window at random. Nothing may crash or complain, and undo must lead back to the start.
/// CHIARO_RANDOM_ACTIONS and CHIARO_SEED give the length and the seed; CHIARO_TRACE=1 prints each action.
class RandomTest : public QObject, EditorFixture {
    Q_OBJECT

    QRandomGenerator m_random{quint32(qEnvironmentVariableIntValue("CHIARO_SEED"))};
    /// Menus are answered from a timer, and so must not draw from the sequence of actions.
    QRandomGenerator m_menuRandom{m_random.generate()};
    QList<QAction*> m_commands;
    QStringList m_glReports;
    int m_stepsChecked = 0;

    bool chance(int oneIn) { return m_random.bounded(oneIn) == 0; }

    template <typename Item>
    Item anyOf(const QList<Item>& items)
    {
        return items[m_random.bounded(items.size())];
    }

    static void trace(const QString& text)
    {
        if (qEnvironmentVariableIsSet("CHIARO_TRACE"))
            qInfo().noquote() << text;
    }

    static QString nameOf(const QWidget* widget)
    {
        return widget->metaObject()->className() + (' ' + widget->accessibleName());
    }

    QPoint anyPointIn(const QRect& area)
    {
        return area.topLeft() + QPoint{m_random.bounded(area.width()), m_random.bounded(area.height())};
    }

    Qt::KeyboardModifiers anyModifiers()
    {
        return anyOf<Qt::KeyboardModifiers>({{}, {}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier});
    }

    /// A control that is in sight, else the viewport. Docks' own titles are left out: dragging one needs a real mouse.
    template <typename Widget = QWidget>
    QWidget* anyControl()
    {
        QList<QWidget*> controls;
        for (QWidget* widget : window->findChildren<Widget*>()) {
            const bool isControl =
                widget->focusPolicy() != Qt::NoFocus || qobject_cast<QAbstractItemView*>(widget->parent());
            if (isControl && widget->isEnabled() && !widget->visibleRegion().isEmpty() && !widget->isWindow())
                controls << widget;
        }
        return controls.isEmpty() ? &viewport() : anyOf(controls);
    }

    void runCommand()
    {
        QAction* command = anyOf(m_commands);
        trace("command " + command->objectName());
        command->trigger();
    }

    void pressKey()
    {
        const auto code =
            anyOf<Qt::Key>({Qt::Key_Escape, Qt::Key_Return, Qt::Key_Tab, Qt::Key_Up, Qt::Key_Down, Qt::Key_Left,
                            Qt::Key_Right, Qt::Key_Space, Qt::Key_Delete, Qt::Key_W, Qt::Key_F2, Qt::Key_End});
        trace("key " + QKeySequence(code).toString());
        key(code);
    }

    /// Now and then a command or a key comes in the middle of it.
    void drag(QWidget* widget, QPoint start)
    {
        const QPointer<QWindow> target = widget->window()->windowHandle();
        const auto button = anyOf<Qt::MouseButton>(
            {Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
        const Qt::KeyboardModifiers modifiers = anyModifiers();
        const int moves = m_random.bounded(4);
        trace(QString("drag of %1 moves in %2").arg(moves).arg(nameOf(widget)));
        QPoint position = widget->mapTo(widget->window(), start);
        const auto send = [&](QTest::MouseAction action) {
            if (target)
                QTest::mouseEvent(action, target, action == QTest::MouseMove ? Qt::NoButton : button, modifiers,
                                  position);
        };
        send(QTest::MouseMove);
        send(QTest::MousePress);
        for (int move = 0; move < moves; ++move) {
            position += anyPointIn({-40, -40, 81, 81});
            send(QTest::MouseMove);
            if (chance(10))
                runCommand();
            else if (chance(10))
                pressKey();
        }
        send(QTest::MouseRelease);
        if (moves == 0 && chance(3))
            send(QTest::MouseDClick);
    }

    /// Pure chance would seldom hit an icon or a handle, so half of these start near a light or the object.
    void dragInViewport()
    {
        QPoint start = anyPointIn(viewport().rect());
        if (const auto& lights = document.scene().lights; !lights.empty() && chance(2)) {
            const glm::vec3 place = chance(4) ? glm::vec3(0) : lights[m_random.bounded(int(lights.size()))].position;
            const std::optional<QPointF> pixel = Projector(viewport().camera(), viewport().size()).pixelOf(place);
            if (pixel && QRectF(viewport().rect()).contains(*pixel))
                start = pixel->toPoint() + (chance(2) ? QPoint() : anyPointIn({-50, -50, 101, 101}));
        }
        drag(&viewport(), start);
    }

    void dragInControl()
    {
        QWidget* widget = anyControl();
        drag(widget, anyPointIn(widget->visibleRegion().boundingRect().united({0, 0, 1, 1})));
    }

    void scroll()
    {
        QWidget* widget = chance(2) ? &viewport() : anyControl();
        trace("wheel in " + nameOf(widget));
        const QPointF position = anyPointIn(widget->rect());
        QWheelEvent wheel(position, widget->mapToGlobal(position), {}, {0, 120 * m_random.bounded(-3, 4)}, {},
                          anyModifiers(), Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(widget, &wheel);
    }

    void typeInField()
    {
        QWidget* field = anyControl<QLineEdit>();
        const auto text = anyOf<QByteArray>({"0", "1", "-1", "0.5", "2,5", "45", "90", "1e-30", "1e6", "1e38", "-1e38",
                                             "nan", "*2", "/0", "+=1", "", "Key", "<b>&%1", "#ff8800"});
        trace("type " + text + " in " + nameOf(field));
        if (field == &viewport())
            return;
        field->setFocus();
        static_cast<QLineEdit*>(field)->selectAll();
        QTest::keyClicks(field, text);
        if (!chance(4)) // Else it stays half typed.
            QTest::keyClick(field, Qt::Key_Return);
    }

    void selectSomething()
    {
        trace("select");
        const Scene& scene = document.scene();
        if (chance(6))
            trigger("edit.selectAll");
        else if (!scene.objects.empty() && chance(4))
            document.selection().selectObject(m_random.bounded(int(scene.objects.size())));
        else if (!scene.lights.empty())
            document.selection().selectLights({m_random.bounded(int(scene.lights.size()))});
    }

    /// Picks an entry of any open menu or list, and cancels any modal dialog.
    void dismiss()
    {
        if (const QPointer<QWidget> popup = QApplication::activePopupWidget()) {
            for (int down = m_menuRandom.bounded(8); down > 0; --down)
                QTest::keyClick(popup, Qt::Key_Down);
            QTest::keyClick(popup, Qt::Key_Return);
            if (popup)
                popup->close();
        } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            dialog->reject();
        }
    }

    void act()
    {
        using Action = void (RandomTest::*)();
        (this->*anyOf<Action>({&RandomTest::runCommand, &RandomTest::runCommand, &RandomTest::runCommand,
                               &RandomTest::dragInViewport, &RandomTest::dragInViewport, &RandomTest::dragInControl,
                               &RandomTest::dragInControl, &RandomTest::typeInField, &RandomTest::typeInField,
                               &RandomTest::pressKey, &RandomTest::scroll, &RandomTest::selectSomething}))();
        // Doubling would soon make every step slow.
        while (document.scene().lights.size() + document.scene().objects.size() > 24)
            document.undo();
        do {
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            dismiss();
        } while (QApplication::activePopupWidget() || QApplication::activeModalWidget());
    }

    void checkHistory()
    {
        trigger("window.resetLayout");
        QVERIFY(activate());
        document.commitGesture();
        const Scene reached = document.scene();
        const QByteArray saved = writeDocument(reached, QDir::root());
        QCOMPARE(errorFrom([&] { readDocument(saved, QDir::root()); }), "");
        const int stepCount = steps();
        for (int step = 0; step < stepCount; ++step)
            document.undo();
        QCOMPARE(steps(), 0);
        QCOMPARE(writeDocument(document.scene(), QDir::root()), writeDocument(threeLightScene(), QDir::root()));
        QVERIFY(document.scene() == threeLightScene());
        for (int step = 0; step < stepCount; ++step)
            document.redo();
        QVERIFY(document.scene() == reached);
        m_stepsChecked += stepCount;
        if (chance(2)) { // Chance soon loses the lights or the camera, after which little is left to edit.
            QVERIFY(restart());
            viewport().frameAll();
        }
    }

public:
    static void initMain()
    {
        QSurfaceFormat format;
        format.setOption(QSurfaceFormat::DebugContext);
        QSurfaceFormat::setDefaultFormat(format);
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    }

private slots:
    void nothingBreaksAndAllCanBeUndone()
    {
        window->resize(860, 560);
        QVERIFY(restart());
        // Qt Test remarks on a drag that leaves the window.
        QTest::failOnWarning(QRegularExpression("^(?!Mouse event at)"));
        connect(&viewport(), &Viewport::failed, this, [this](const QString& message) { m_glReports << message; });
        viewport().makeCurrent();
        auto* logger = new QOpenGLDebugLogger(&viewport());
        QVERIFY(logger->initialize());
        connect(logger, &QOpenGLDebugLogger::messageLogged, this,
                [this](const QOpenGLDebugMessage& message) { m_glReports << message.message(); });
        logger->enableMessages();
        logger->disableMessages(QOpenGLDebugMessage::AnySource,
                                QOpenGLDebugMessage::PerformanceType | QOpenGLDebugMessage::OtherType);
        logger->startLogging(QOpenGLDebugLogger::SynchronousLogging);

        for (QAction* command : window->actions()) {
            // With no changes to ask about, these would end the history or the test.
            if (QStringList{"file.new", "file.sample", "file.quit"}.contains(command->objectName()))
                command->setEnabled(false);
            else
                m_commands << command;
        }
        QTimer answerer;
        answerer.callOnTimeout([this] { dismiss(); });
        answerer.start(20);

        constexpr int actionsBetweenChecks = 200;
        const int count = qEnvironmentVariable("CHIARO_RANDOM_ACTIONS", "200").toInt();
        for (int action = 1; action <= count && !QTest::currentTestFailed(); ++action) {
            act();
            QVERIFY2(m_glReports.isEmpty(), qPrintable(m_glReports.join('\n')));
            if (action % actionsBetweenChecks == 0 || action == count) {
                qInfo("%d actions, %d undo steps", action, steps());
                checkHistory();
            }
        }
        QCOMPARE_GT(m_stepsChecked, 0);
    }
};

QTEST_MAIN(RandomTest)
#include "random_test.moc"
