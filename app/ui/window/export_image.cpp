#include "app/ui/window/export_image.h"

#include "app/ui/window/background_rendering.h"
#include "app/ui/window/export_dialog.h"
#include "app/ui/window/file_dialogs.h"
#include "app/ui/window/messages.h"
#include "app/ui/window/workspace.h"
#include "model/io/images/image_difference.h"
#include "model/io/images/image_file.h"
#include "viewport/labels/comparison_frame.h"
#include "viewport/labels/comparison_image.h"
#include "viewport/layout/arranged_sides.h"
#include "viewport/layout/shown_sides.h"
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
    const bool labelled = dialog.content() == ExportDialog::Content::LabelledComparison;
    const Presentation presentation =
        dialog.content() == ExportDialog::Content::SingleView ? Presentation() : viewport.presentation();
    const ViewLayout layout = presentation.layout;
    QStringList suffixes = imageSuffixes();
    if (labelled || layout == ViewLayout::Difference)
        suffixes.removeAll("exr"); // Neither is linear light.
    const QString path = askSavePath(&workspace.window, dialog.windowTitle(), suggestedName + ".png",
                                     ExportDialog::tr("Images"), suffixes);

    const QSize size = dialog.imageSize();
    const StillOptions options{.camera = viewport.camera(),
                               .size = panes(presentation, size).front().picture.size(),
                               .format = isLinearImagePath(path) ? StillFormat::Linear : StillFormat::Display};
    const std::vector<Scene> scenes = shownScenes(workspace.document.scene(), layout);
    const QStringList titles = paneTitles(workspace.document.scene(), layout);
    renderInBackground(&workspace.window, ExportDialog::tr("Rendering %1…").arg(QFileInfo(path).fileName()),
                       [&](const Progress& progress) {
                           const std::vector<QImage> sides = renderStills(scenes, options, progress);
                           const bool measures =
                               layout == ViewLayout::Difference || (labelled && comparesAWithB(layout));
                           const ImageDifference difference =
                               measures ? measureDifference(sides[0], sides[1]) : ImageDifference();
                           QImage image = layout == ViewLayout::Single       ? sides.front()
                                          : layout == ViewLayout::Difference ? difference.map
                                                                             : arrangedSides(sides, presentation, size);
                           if (labelled)
                               labelComparison(image, presentation, titles, measures ? &difference : nullptr);
                           progress(1);
                           saveImage(image, path);
                       });
    workspace.window.statusBar()->showMessage(ExportDialog::tr("Exported %1").arg(path), statusMessageMilliseconds);
}

} // namespace chiaro
