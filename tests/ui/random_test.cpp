#include "app/ui/edit/array_dialog.h"
#include "model/files/scene_file.h"
#include "model/io/document/document_format.h"
#include "model/rays/projector.h"
#include "model/scene/scene_assets.h"
#include "tests/scratch_folder.h"
#include "tests/ui/editor_fixture.h"
#include "tests/ui/light_samples.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMessageBox>
#include <QOpenGLDebugLogger>
#include <QPointer>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QTimer>
#include <QWindow>

using namespace chiaro;

/// Uses a real window at random. Nothing may crash or complain, what Save writes must open as it was, and undo must
/// lead back to the start. All files are in a scratch folder. CHIARO_RANDOM_ACTIONS and CHIARO_SEED give the length and
/// the seed; CHIARO_TRACE=1 prints each action.
class RandomTest : public QObject, EditorFixture {
    Q_OBJECT

    QRandomGenerator m_random{quint32(qEnvironmentVariableIntValue("CHIARO_SEED"))};
    /// Menus and dialogs are answered from a timer, and so must not draw from the sequence of actions.
    QRandomGenerator m_answerRandom;
    ScratchFolder m_files;
    QStringList m_filesToOpen;
    QString m_forcedSavePath; ///< While it is set, dialogs are answered so as to save there.
    Scene m_start;            ///< The scene that undoing everything must lead back to.
    QList<QAction*> m_commands;
    QList<QAction*> m_dialogCommands;
    QMap<QString, int> m_acceptedDialogs; ///< Counted by title.
    QDialog* m_beingAnswered = nullptr;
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

    static void run(QAction* command)
    {
        trace("command " + command->objectName());
        command->trigger();
    }

    void runCommand() { run(anyOf(m_commands)); }

    /// These take turns, since pure chance would open few of the dialogs in a short run.
    void runDialogCommand()
    {
        m_dialogCommands.move(0, m_dialogCommands.size() - 1);
        if (m_dialogCommands.back() == action("file.open"))
            checkUndo(); // Opening a file discards the history.
        run(m_dialogCommands.back());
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

    /// It does what a drop on the window does.
    void useLightFile()
    {
        const QString path = m_files.path(anyOf<QString>({"lamp.ies", "flag.png", "room.hdr"}));
        trace("open " + path);
        window->open(path);
    }

    bool answerChance(int oneIn) { return m_answerRandom.bounded(oneIn) == 0; }

    template <typename Item>
    Item anyAnswer(const QList<Item>& items)
    {
        return items[m_answerRandom.bounded(items.size())];
    }

    void answerFileDialog(QFileDialog& dialog)
    {
        QStringList paths;
        if (dialog.acceptMode() == QFileDialog::AcceptSave)
            paths = m_forcedSavePath.isEmpty() ? QStringList{m_files.path("one"), m_files.path("two")}
                                               : QStringList{m_forcedSavePath};
        else
            std::ranges::copy_if(m_filesToOpen, std::back_inserter(paths), [&](const QString& path) {
                return dialog.selectedNameFilter().contains("*." + QFileInfo(path).suffix());
            });
        if (paths.isEmpty()) {
            dialog.reject();
            return;
        }
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(anyAnswer(paths));
        static_cast<QDialog&>(dialog).accept();
    }

    /// Changes some of the dialog's controls, then presses its accepting button if that is enabled.
    void fillIn(QDialog& dialog)
    {
        const QList<QWidget*> children = dialog.findChildren<QWidget*>();
        for (QWidget* widget : QList<QPointer<QWidget>>(children.begin(), children.end())) {
            if (!widget || !widget->isVisible()) // Removing a pin deletes its row of widgets.
                continue;
            if (auto* box = qobject_cast<QSpinBox*>(widget))
                box->setValue(m_answerRandom.bounded(1, 5)); // Small pictures and arrays keep the test quick.
            else if (widget->accessibleName() == "Picture to pin")
                QTest::mouseClick(widget, Qt::LeftButton, {},
                                  widget->rect().center() + QPoint(m_answerRandom.bounded(-30, 30), 0));
            else if (widget->focusPolicy() != Qt::NoFocus && !widget->inherits("QPushButton") && answerChance(2))
                QTest::keyClick(widget, qobject_cast<QCheckBox*>(widget) ? Qt::Key_Space : Qt::Key_Down);
        }
        const auto* buttons = dialog.findChild<QDialogButtonBox*>();
        if (!buttons) { // The list of commands has no buttons, and runs one on Enter.
            QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Down);
            QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
            return;
        }
        for (QAbstractButton* button : buttons->buttons()) {
            // The solver enables its button once it has a result.
            if (buttons->buttonRole(button) == QDialogButtonBox::AcceptRole &&
                QTest::qWaitFor([button] { return button->isEnabled(); }, 1000))
                button->click();
        }
    }

    void answerDialog(QDialog& dialog)
    {
        const bool saving = !m_forcedSavePath.isEmpty();
        trace("dialog " + dialog.windowTitle());
        if (auto* box = qobject_cast<QMessageBox*>(&dialog))
            (saving && box->button(QMessageBox::Yes) ? box->button(QMessageBox::Yes) : anyAnswer(box->buttons()))
                ->click();
        else if (!saving && answerChance(6))
            dialog.reject();
        else if (auto* files = qobject_cast<QFileDialog*>(&dialog))
            answerFileDialog(*files);
        else
            fillIn(dialog);
        if (dialog.result() == QDialog::Accepted && !dialog.inherits("QMessageBox"))
            ++m_acceptedDialogs[dialog.windowTitle()];
    }

    /// Picks an entry of any open menu or list, or answers any modal dialog.
    void answer()
    {
        if (const QPointer<QWidget> popup = QApplication::activePopupWidget()) {
            for (int down = m_answerRandom.bounded(8); down > 0; --down)
                QTest::keyClick(popup, Qt::Key_Down);
            QTest::keyClick(popup, Qt::Key_Return);
            if (popup)
                popup->close();
        } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            if (dialog->objectName() == "progress") {
                if (answerChance(100)) // Work gets two seconds on average before it is cancelled.
                    dialog->reject();
            } else if (m_beingAnswered != dialog) { // Waiting for a button lets the timer call this again.
                const QScopedValueRollback answering(m_beingAnswered, dialog);
                answerDialog(*dialog);
            }
        }
    }

    void act()
    {
        m_answerRandom.seed(m_random.generate());
        using Action = void (RandomTest::*)();
        (this->*anyOf<Action>({&RandomTest::runCommand, &RandomTest::runCommand, &RandomTest::runCommand,
                               &RandomTest::dragInViewport, &RandomTest::dragInViewport, &RandomTest::dragInControl,
                               &RandomTest::dragInControl, &RandomTest::typeInField, &RandomTest::typeInField,
                               &RandomTest::pressKey, &RandomTest::scroll, &RandomTest::selectSomething,
                               &RandomTest::runDialogCommand, &RandomTest::useLightFile}))();
        // A dialog that is not modal is sometimes left open, so that other actions meet it.
        if (auto* dialog = window->findChild<ArrayDialog*>(); dialog && dialog->isVisible() && !answerChance(3))
            answerDialog(*dialog);
        // Doubling would soon make every step slow.
        while (document.scene().lights.size() + document.scene().objects.size() > 24 && steps() > 0)
            document.undo();
        do {
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            answer();
        } while (QApplication::activePopupWidget() || QApplication::activeModalWidget());
    }

    /// Scenes compare their loaded files by address, which reopening and reloading change.
    static Scene withoutLoadedFiles(Scene scene)
    {
        for (Object& object : scene.objects)
            object.source.loaded.reset();
        for (const LightFileField& field : lightFileFields)
            changeLightsAndVariants(
                scene, [&](const Light& light) { return (light.*field.asset).isSet(); },
                [&](Light& light) { (light.*field.asset).loaded.reset(); });
        return scene;
    }

    /// Saves through the window, reopens that file and compares.
    void checkSaving()
    {
        const QScopedValueRollback forced(m_forcedSavePath, m_files.path("saved.chiaro"));
        trigger(document.filePath() == m_forcedSavePath ? "file.save" : "file.saveAs");
        QCOMPARE(document.filePath(), m_forcedSavePath);
        QVERIFY(!document.isModified());

        Scene reopened;
        const Camera& view = viewport().camera();
        const QString failure = errorFrom([&] { reopened = loadScene(m_forcedSavePath).scene; });
        if (!failure.isEmpty() && !errorFrom([&] { validate(view); }).isEmpty())
            QEXPECT_FAIL("", "Save stores the editor's camera even if it is beyond the limits that Open accepts.",
                         Continue);
        QCOMPARE(failure, "");
        if (!failure.isEmpty())
            return;
        if (!m_filesToOpen.contains(m_forcedSavePath))
            m_filesToOpen << m_forcedSavePath;

        const Camera savedView = reopened.view.value_or(Camera());
        QVERIFY(savedView.position == view.position && savedView.target == view.target && savedView.fov == view.fov);
        Scene expected = document.scene();
        expected.view = reopened.view;
        QCOMPARE(writeDocument(reopened, QDir::root()), writeDocument(expected, QDir::root()));
        // The texts would also agree if the writer left a value out.
        QVERIFY(withoutLoadedFiles(reopened) == withoutLoadedFiles(expected));
    }

    void checkUndo()
    {
        document.commitGesture();
        const Scene reached = document.scene();
        const int stepCount = steps();
        for (int step = 0; step < stepCount; ++step)
            document.undo();
        QCOMPARE(steps(), 0);
        QCOMPARE(writeDocument(document.scene(), QDir::root()), writeDocument(m_start, QDir::root()));
        QVERIFY(withoutLoadedFiles(document.scene()) == withoutLoadedFiles(m_start));
        for (int step = 0; step < stepCount; ++step)
            document.redo();
        QVERIFY(withoutLoadedFiles(document.scene()) == withoutLoadedFiles(reached));
        m_stepsChecked += stepCount;
    }

    void checkHistory()
    {
        trigger("window.resetLayout");
        QVERIFY(activate());
        document.commitGesture();
        checkSaving();
        checkUndo();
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
        connect(&document, &Document::wasReset, this, [this] { m_start = document.scene(); });
        m_filesToOpen << m_files.write("triangle.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")
                      << writeSampleProfile(m_files) << writeSampleGobo(m_files) << writeSampleEnvironment(m_files);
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
            if (command->text().endsWith("…"))
                m_dialogCommands << command;
        }
        QTimer answerer;
        // The call is queued because a timer does not fire inside its own slot, and an answer may open another dialog.
        answerer.callOnTimeout(this, &RandomTest::answer, Qt::QueuedConnection);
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
        qInfo() << "Accepted dialogs:" << m_acceptedDialogs;
        QCOMPARE_GT(m_stepsChecked, 0);
        QCOMPARE_GT(m_acceptedDialogs.size(), 1); // One is Save As, which checkSaving() always accepts.
    }
};

QTEST_MAIN(RandomTest)
#include "random_test.moc"
