#include "app/ui/window/background_rendering.h"
#include "app/ui/window/export_image.h"
#include "app/ui/window/file_dialogs.h"
#include "app/ui/window/file_workflow.h"
#include "app/ui/window/gltf_dialog.h"
#include "app/ui/window/messages.h"
#include "app/ui/window/parts.h"
#include "app/ui/window/workspace.h"
#include "model/assets/relinking.h"
#include "model/base/error.h"
#include "model/base/file_access.h"
#include "model/io/gltf/light_fit.h"
#include "viewport/export/glsl_export.h"
#include "viewport/export/gltf_preview.h"
#include "viewport/widget/viewport.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QMainWindow>
#include <QMenu>
#include <QStatusBar>

namespace chiaro {
namespace {

struct ExportActions {
    Q_DECLARE_TR_FUNCTIONS(ExportActions)
};

void writeExport(Workspace& workspace, const QString& path, const std::function<QByteArray(const Progress&)>& contents)
{
    runInBackground(&workspace.window, ExportActions::tr("Writing %1…").arg(QFileInfo(path).fileName()),
                    [&](const Progress& progress) {
                        const QByteArray bytes = contents(progress);
                        progress(1); // The last chance to cancel.
                        replaceFile(path, bytes);
                    });
    workspace.window.statusBar()->showMessage(ExportActions::tr("Exported %1").arg(path), statusMessageMilliseconds);
}

void exportGltf(Workspace& workspace, const QString& title, const QString& suggestedName, GltfContent content)
{
    QMainWindow* window = &workspace.window;
    Scene scene = workspace.document.scene();
    scene.view = workspace.viewport.camera();
    const QSize size = GltfDialog::pictureSize(workspace.viewport.size()) * window->devicePixelRatio();
    GltfPreview preview;
    renderInBackground(window, ExportActions::tr("Fitting the lights and comparing the result…"),
                       [&](const Progress& progress) {
                           preview = previewGltf(scene, content, GltfForm::Binary, *scene.view, size, progress);
                       });
    QStringList notes = GltfDialog::notesOn(scene);
    if (!brokenLinks(scene).empty())
        notes.prepend(ExportActions::tr("Some models or textures are missing and left out: see Window > Problems."));
    if (GltfDialog(window, title, preview, notes).exec() != QDialog::Accepted)
        return;
    const QString path = askSavePath(window, title, suggestedName + ".glb", ExportActions::tr("glTF"), {"glb", "gltf"});
    checkNotASource(scene, path);
    writeExport(workspace, path, [&](const Progress& progress) {
        return gltfFormOf(path) == GltfForm::Binary
                   ? preview.bytes
                   : writeGltf(scene, fitGltfLights(scene), content, GltfForm::Text, progress);
    });
}

void exportGlsl(Workspace& workspace, const QString& suggestedName)
{
    const QString path = askSavePath(&workspace.window, ExportActions::tr("Export GLSL"), suggestedName + ".glsl",
                                     ExportActions::tr("GLSL shaders"), {"glsl"});
    writeExport(workspace, path, [scene = workspace.document.scene()](const Progress&) { return writeGlsl(scene); });
}

} // namespace

void addExportActions(Workspace& workspace, FileWorkflow& files)
{
    QMenu* menu = workspace.fileMenu->addMenu(ExportActions::tr("&Export"));
    workspace.add(menu,
                  {"file.exportImage",
                   ExportActions::tr("Export &Image…"),
                   "image",
                   {ExportActions::tr("Ctrl+E")},
                   ExportActions::tr("Render the current view to a picture file.")},
                  [&] { exportImage(workspace, files.title()); });
    workspace.add(menu,
                  {"file.exportGltf",
                   ExportActions::tr("Export &Scene as glTF…"),
                   {},
                   {ExportActions::tr("Ctrl+Shift+E")},
                   ExportActions::tr("Write objects, lights and cameras for an engine, after a preview.")},
                  [&] {
                      exportGltf(workspace, ExportActions::tr("Export Scene as glTF"), files.title() + "-lit",
                                 GltfContent::Everything);
                  });
    workspace.add(menu,
                  {"file.exportLights",
                   ExportActions::tr("Export &Lights as glTF…"),
                   {},
                   {ExportActions::tr("Ctrl+Alt+E")},
                   ExportActions::tr("Write the lights alone, for a level that the engine has already.")},
                  [&] {
                      exportGltf(workspace, ExportActions::tr("Export Lights as glTF"), files.title() + "-lights",
                                 GltfContent::LightsOnly);
                  });
    workspace.add(menu,
                  {"file.exportGlsl",
                   ExportActions::tr("Export &GLSL…"),
                   {},
                   {ExportActions::tr("Ctrl+Alt+Shift+E")},
                   ExportActions::tr("Write a shader with these lights and Chiaro's lighting function.")},
                  [&] { exportGlsl(workspace, files.title()); });
}

} // namespace chiaro
