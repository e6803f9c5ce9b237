#include "app/ui/window/export_image.h"

#include "app/ui/window/background_rendering.h"
#include "app/ui/window/export_dialog.h"
#include "app/ui/window/file_dialogs.h"
#include "app/ui/window/messages.h"
#include "app/ui/window/workspace.h"
#include "model/io/image_file.h"
#include "model/io/import/in_parallel.h"
#include "viewport/render/arranged_sides.h"
#include "viewport/render/still.h"
#include "viewport/widget/viewport.h"

#include <QFileInfo>
#include <QMainWindow>
#include <QStatusBar>

namespace chiaro {

void exportImage(Workspace& workspace, const QString& suggestedName)
{
    const Viewport& viewport = workspace.viewport;
    const bool comparing = viewport.presentation().layout != ViewLayout::Single;
    ExportDialog dialog(&workspace.window, viewport.size() * viewport.devicePixelRatio(), comparing);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = askSavePath(&workspace.window, dialog.windowTitle(), suggestedName + ".png",
                                     ExportDialog::tr("Images"), imageSuffixes());

    const QSize size = dialog.imageSize();
    const Presentation presentation = dialog.showsComparison() ? viewport.presentation() : Presentation();
    const StillOptions options{.camera = viewport.camera(),
                               .size = panes(presentation, size).front().picture.size(),
                               .format = isLinearImagePath(path) ? StillFormat::Linear : StillFormat::Display,
                               .compare = dialog.showsComparison()};
    const Scene scene = workspace.document.scene();
    renderInBackground(&workspace.window, ExportDialog::tr("Rendering %1…").arg(QFileInfo(path).fileName()),
                       [&](const Progress& progress) {
                           const std::vector<QImage> sides = renderStill(scene, options, partOf(progress, 0, 0.8f));
                           saveImage(options.compare ? arrangedSides(sides, presentation, size) : sides.front(), path,
                                     partOf(progress, 0.8f, 1));
                       });
    workspace.window.statusBar()->showMessage(ExportDialog::tr("Exported %1").arg(path), statusMessageMilliseconds);
}

} // namespace chiaro
