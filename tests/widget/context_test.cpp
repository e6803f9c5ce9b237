#include "tests/ui/editor_fixture.h"

#include <QDialog>
#include <QDockWidget>
#include <QLineEdit>
#include <QOpenGLContext>
#include <QPointer>
#include <QScreen>
#include <QSignalSpy>
#include <QTest>
#include <QVBoxLayout>

#include <dlfcn.h>

using namespace chiaro;

namespace {

// Software OpenGL never resets, so this program stands in for the driver's side of GLX_ARB_create_context_robustness.
// After a reset, each older context that asked for notice answers that it is lost. All of Qt's side is real.
int resetCount = 0;
QHash<void*, int> resetCountAtBirth;

template <typename Function>
Function* driverFunction(const char* name)
{
    static void* const lookUp = dlsym(dlopen("libGLX.so.0", RTLD_NOW), "glXGetProcAddress");
    return reinterpret_cast<Function*>(reinterpret_cast<void* (*)(const char*)>(lookUp)(name));
}

void* createContext(void* display, void* config, void* shared, int direct, const int* attributes)
{
    constexpr int flagsKey = 0x2094;
    constexpr int robustFlag = 4;
    constexpr int resetStrategyKey = 0x8256;
    std::vector<int> plain;
    bool wantsNotice = false;
    for (; attributes[0] != 0; attributes += 2) {
        if (attributes[0] == resetStrategyKey)
            wantsNotice = true;
        else
            plain.insert(plain.end(), {attributes[0], attributes[1] & ~(attributes[0] == flagsKey ? robustFlag : 0)});
    }
    plain.push_back(0);
    void* context = driverFunction<decltype(createContext)>("glXCreateContextAttribsARB")(display, config, shared,
                                                                                          direct, plain.data());
    resetCountAtBirth[context] = wantsNotice ? resetCount : std::numeric_limits<int>::max();
    return context;
}

unsigned resetStatus()
{
    constexpr unsigned unknownContextReset = 0x8255;
    void* context = driverFunction<void*()>("glXGetCurrentContext")();
    return resetCountAtBirth.value(context, resetCount) < resetCount ? unknownContextReset : 0;
}

} // namespace

extern "C" const char* glXQueryExtensionsString(void* display, int screen)
{
    static const QByteArray extensions =
        QByteArray("GLX_ARB_create_context_robustness ") +
        driverFunction<const char*(void*, int)>("glXQueryExtensionsString")(display, screen);
    return extensions.constData();
}

extern "C" void* glXGetProcAddress(const char* name)
{
    if (qstrcmp(name, "glXCreateContextAttribsARB") == 0)
        return reinterpret_cast<void*>(&createContext);
    return qstrcmp(name, "glGetGraphicsResetStatusARB") == 0 ? reinterpret_cast<void*>(&resetStatus)
                                                             : driverFunction<void>(name);
}

class ContextTest : public QObject {
    Q_OBJECT

    Scene m_scene;
    std::unique_ptr<QWidget> m_window;
    SceneCanvas* m_canvas = nullptr;
    QLineEdit* m_field = nullptr;
    QImage m_picture;

    /// What the screen shows of the canvas, so that the window's own context is tested too.
    QImage onScreen() const
    {
        const QRect area = m_canvas->geometry();
        return m_canvas->screen()
            ->grabWindow(m_canvas->window()->winId(), area.x(), area.y(), area.width(), area.height())
            .toImage()
            .convertToFormat(QImage::Format_RGB32);
    }

    /// False if no new context follows `cause`.
    bool replacesContext(const std::function<void()>& cause)
    {
        const QPointer<QOpenGLContext> old = m_canvas->context();
        cause();
        return QTest::qWaitFor([&] { return !old && m_canvas->isValid(); });
    }

    bool survivesReset(QWidget* nextToPaint)
    {
        return replacesContext([nextToPaint] {
            ++resetCount;
            nextToPaint->update();
        });
    }

    bool showsThePicture() const
    {
        return QTest::qWaitFor([this] { return m_canvas->isSettled() && onScreen() == m_picture; }, 30000);
    }

private slots:
    void initTestCase()
    {
        ContextResetHandler::requestResetNotification();
        m_scene.objects.emplace_back().shape = Shape::Sphere;
        m_scene.lights = {{.name = "Key", .position = {1, 2, 2}, .range = {}}};
    }

    void init()
    {
        m_window = std::make_unique<QWidget>();
        m_canvas = new SceneCanvas(m_scene);
        m_canvas->setFixedSize(160, 120);
        m_canvas->setCamera({.name = {}, .position = {0, 0, 2}});
        auto* layout = new QVBoxLayout(m_window.get());
        layout->addWidget(m_canvas);
        layout->addWidget(m_field = new QLineEdit);
        m_window->show();
        QTRY_VERIFY_WITH_TIMEOUT(m_canvas->isSettled(), 30000);
        m_picture = m_canvas->grabFramebuffer().convertToFormat(QImage::Format_RGB32);
        QVERIFY(m_picture.pixel(80, 50) != m_picture.pixel(0, 0));
        QVERIFY(showsThePicture());
        if (qstrncmp(QTest::currentTestFunction(), "reset", 5) == 0 && resetCountAtBirth.isEmpty())
            QSKIP("Qt does not use GLX on this platform.");
    }

    void cleanup() { m_window.reset(); }

    void movingToAnotherWindowKeepsThePicture()
    {
        auto other = std::make_unique<QWidget>();
        QVERIFY(replacesContext([&] {
            (new QVBoxLayout(other.get()))->addWidget(m_canvas);
            other->show();
        }));
        m_window = std::move(other);
        QVERIFY(showsThePicture());
    }

    void resetBeforeAPaintIsMended()
    {
        const QRect place = m_window->geometry();
        m_field->setFocus();
        QVERIFY(survivesReset(m_canvas));
        QVERIFY(showsThePicture());
        QTRY_COMPARE(m_window->geometry(), place);
        QCOMPARE(m_window->focusWidget(), m_field);
    }

    void resetIsNoticedWhenOnlyAnotherWidgetPaints()
    {
        QVERIFY(survivesReset(m_field));
        QVERIFY(showsThePicture());
    }

    void resetDuringAPaintIsMended()
    {
        QVERIFY(replacesContext([this] {
            connect(
                m_canvas, &SceneCanvas::painted, this, [] { ++resetCount; }, Qt::SingleShotConnection);
            m_canvas->update();
        }));
        QVERIFY(showsThePicture());
    }

    void resetLeavesTheEditorAsItWas()
    {
        m_window.reset();
        EditorFixture editor;
        editor.window->resize(860, 480);
        QVERIFY(editor.restart());
        editor.trigger("edit.duplicate");
        auto* panel = editor.window->findChild<QDockWidget*>("inspectorDock");
        panel->setFloating(true);
        QDialog question(editor.window.get());
        question.open();
        QVERIFY(QTest::qWaitForWindowExposed(&question));
        m_canvas = &editor.viewport();
        m_canvas->setFixedSize(240, 180);
        QTRY_VERIFY_WITH_TIMEOUT(m_canvas->isSettled(), 30000);
        const QImage before = m_canvas->grabFramebuffer();

        QVERIFY(survivesReset(m_canvas));
        for (QWidget* above : QList<QWidget*>{panel, &question}) {
            QVERIFY(above->isVisible() && QTest::qWaitForWindowExposed(above));
            QCOMPARE(above->windowHandle()->transientParent(), editor.window->windowHandle());
        }
        QTRY_VERIFY_WITH_TIMEOUT(m_canvas->isSettled(), 30000);
        QCOMPARE(m_canvas->grabFramebuffer(), before);
        question.reject();
        QVERIFY(editor.activate());
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.document.scene() == threeLightScene());
    }

    void resetsWithoutEndStopTheDrawing()
    {
        const QSignalSpy failures(m_canvas, &SceneCanvas::failed);
        for (int reset = 0; reset < 4; ++reset) {
            QVERIFY(failures.isEmpty());
            QVERIFY(survivesReset(m_canvas));
        }
        QCOMPARE(failures.size(), 1);
    }
};

QTEST_MAIN(ContextTest)
#include "context_test.moc"
