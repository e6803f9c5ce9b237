#include "app/ui/shell/background_rendering.h"

#include "model/base/error.h"
#include "viewport/canvas/scene_canvas.h"

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace chiaro {

void renderInBackground(QWidget* parent, const QString& description, const std::function<void(const Progress&)>& work)
{
    QOffscreenSurface surface; // Qt wants it made and destroyed on the GUI thread.
    surface.setFormat(SceneCanvas::requiredFormat());
    surface.create();
    runInBackground(parent, description, [&](const Progress& progress) {
        QOpenGLContext context;
        context.setFormat(surface.requestedFormat());
        if (!context.create() || !context.makeCurrent(&surface))
            throw Error(QCoreApplication::translate("Renderer", "No OpenGL context could be made for rendering."));
        work(progress);
    });
}

} // namespace chiaro
