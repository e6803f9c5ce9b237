#include "app/ui/editor.h"

#include "app/ui/files/work_rescue.h"
#include "app/ui/main_window.h"
#include "app/ui/shell/messages.h"
#include "app/ui/theme/theme.h"
#include "viewport/canvas/scene_canvas.h"

#include <QApplication>
#include <QOpenGLContext>
#include <QStatusBar>
#include <QTimer>

#include <clocale>
#include <cstdio>
#include <cstdlib>

namespace chiaro {
namespace {

struct EditorText {
    Q_DECLARE_TR_FUNCTIONS(EditorText)
};

void printEditorError(const QString& message)
{
    std::fprintf(stderr, "chiaro: %s\n", qPrintable(message));
}

/// The message handler while QApplication is being made. Without a display, Qt prints a page about plug-ins and aborts.
void exitWithoutDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& /*message*/)
{
    if (type != QtFatalMsg)
        return;
    printEditorError(EditorText::tr("the editor cannot open a display; see --help for the commands that need none"));
    std::_Exit(EXIT_FAILURE);
}

/// Commands report their own failures, but any event, such as a step of a drag, can run out of memory. That event is
/// dropped, so that the user can still save.
class EditorApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override
    {
        try {
            return QApplication::notify(receiver, event);
        } catch (const std::bad_alloc&) {
            QMetaObject::invokeMethod(this, &reportLackOfMemory, Qt::QueuedConnection);
            return true;
        }
    }

private:
    static void reportLackOfMemory()
    {
        for (QWidget* widget : topLevelWidgets())
            if (const auto* window = qobject_cast<MainWindow*>(widget))
                window->statusBar()->showMessage(EditorText::tr("There is not enough memory. Save your work."));
    }
};

bool hasRequiredOpenGl()
{
    QOpenGLContext context;
    context.setFormat(SceneCanvas::requiredFormat());
    return context.create() && !context.isOpenGLES() &&
           context.format().version() >= SceneCanvas::requiredFormat().version();
}

} // namespace

int runEditor(int& argc, char** argv, const QString& file)
{
    // Qt chooses between OpenGL and OpenGL ES for the window by the default format, as the application starts.
    ContextResetHandler::requestResetNotification();
    QSurfaceFormat::setDefaultFormat(SceneCanvas::requiredFormat());
    const QtMessageHandler usualHandler = qInstallMessageHandler(exitWithoutDisplay);
    const EditorApplication application(argc, argv);
    qInstallMessageHandler(usualHandler);
    std::setlocale(LC_NUMERIC, "C"); // Qt has just taken the user's locale, and model readers parse with the C library.
    QApplication::setOrganizationName("Chiaro");
    QApplication::setApplicationName("chiaro");
    QApplication::setApplicationDisplayName("Chiaro");
    QApplication::setDesktopFileName("chiaro");
    QApplication::setApplicationVersion(CHIARO_VERSION);
    theme::apply();

    if (!hasRequiredOpenGl()) {
        const QString message = EditorText::tr("Chiaro needs OpenGL 3.3, which this graphics driver does not offer. "
                                               "Update the driver, or install Mesa to draw without a graphics card.");
        printEditorError(message);
        showFailure(nullptr, EditorText::tr("Cannot Start"), message);
        return EXIT_FAILURE;
    }

    Document document;
    MainWindow window(document);
    const WorkRescue rescue(window.files().autosave());
    window.show();
    QTimer::singleShot(0, &window, [&] {
        window.open(file);
        window.offerRecovery();
    });
    return QApplication::exec();
}

} // namespace chiaro
