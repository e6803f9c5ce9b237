#include "app/ui/files/export_controller.h"

#include "app/ui/files/export_dialog.h"
#include "app/ui/files/file_workflow.h"
#include "app/ui/files/gltf_dialog.h"
#include "app/ui/files/outside_files_dialog.h"
#include "app/ui/shell/background_rendering.h"
#include "app/ui/shell/file_dialogs.h"
#include "model/assets/relinking.h"
#include "model/base/file_access.h"
#include "model/document/document.h"
#include "model/files/input_files.h"
#include "model/io/gltf/light_fit.h"
#include "model/io/images/image_difference.h"
#include "model/io/images/image_file.h"
#include "model/scene/scene_assets.h"
#include "viewport/export/glsl_export.h"
#include "viewport/export/gltf_preview.h"
#include "viewport/labels/comparison_frame.h"
#include "viewport/labels/comparison_image.h"
#include "viewport/layout/arranged_sides.h"
#include "viewport/layout/shown_sides.h"
#include "viewport/render/still.h"
#include "viewport/widget/viewport.h"

#include <QFileInfo>

#include <algorithm>

namespace chiaro {

ExportController::ExportController(WindowShell& shell, const Document& document, const Viewport& viewport,
                                   const FileWorkflow& files)
    : m_shell(shell), m_document(document), m_viewport(viewport)
{
    image = shell.makeAction({"file.exportImage", tr("Export &Image…"), tr("Ctrl+E"),
                              tr("Render the current view to a picture file."), "image"},
                             [&] { exportImage(files.title()); });
    sceneAsGltf = shell.makeAction(
        {"file.exportGltf", tr("Export &Scene as glTF…"), tr("Ctrl+Shift+E"),
         tr("Write objects, lights and cameras for an engine, after a preview.")},
        [&] { exportGltf(tr("Export Scene as glTF"), files.title() + "-lit", GltfContent::Everything); });
    lightsAsGltf = shell.makeAction(
        {"file.exportLights", tr("Export &Lights as glTF…"), tr("Ctrl+Alt+E"),
         tr("Write the lights alone, for a level that the engine has already.")},
        [&] { exportGltf(tr("Export Lights as glTF"), files.title() + "-lights", GltfContent::LightsOnly); });
    glsl = shell.makeAction({"file.exportGlsl", tr("Export &GLSL…"), tr("Ctrl+Alt+Shift+E"),
                             tr("Write a shader with these lights and Chiaro's lighting function.")},
                            [&] { exportGlsl(files.title()); });
}

void ExportController::exportImage(const QString& suggestedName)
{
    const bool comparing = m_viewport.presentation().layout != ViewLayout::Single;
    ExportDialog dialog(m_shell.window(), m_viewport.size() * m_viewport.devicePixelRatio(), comparing);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const bool labelled = dialog.content() == ExportDialog::Content::LabelledComparison;
    const Presentation presentation =
        dialog.content() == ExportDialog::Content::SingleView ? Presentation() : m_viewport.presentation();
    const ViewLayout layout = presentation.layout;
    QStringList suffixes = imageSuffixes();
    if (labelled || layout == ViewLayout::Difference)
        suffixes.removeAll("exr"); // Labels and difference maps are not linear light.
    const QString path = askExportPath(dialog.windowTitle(), suggestedName + ".png", tr("Images"), suffixes);

    const QSize size = dialog.imageSize();
    const StillOptions options{.camera = m_viewport.camera(),
                               .size = panes(presentation, size).front().picture.size(),
                               .format = isLinearImagePath(path) ? StillFormat::Linear : StillFormat::Display};
    const std::vector<Scene> scenes = shownScenes(m_document.scene(), layout);
    const QStringList titles = paneTitles(m_document.scene(), layout);
    const auto render = [&](const Progress& progress) {
        const std::vector<QImage> sides = renderStills(scenes, options, progress);
        const bool measures = layout == ViewLayout::Difference || (labelled && comparesAWithB(layout));
        const ImageDifference difference = measures ? measureDifference(sides[0], sides[1]) : ImageDifference();
        QImage picture = layout == ViewLayout::Single       ? sides.front()
                         : layout == ViewLayout::Difference ? difference.map
                                                            : arrangedSides(sides, presentation, size);
        if (labelled)
            labelComparison(picture, presentation, titles, measures ? &difference : nullptr);
        progress(1); // This is the last chance to cancel.
        saveImage(picture, path);
    };
    renderInBackground(m_shell.window(), tr("Rendering %1…").arg(QFileInfo(path).fileName()), render);
    m_shell.showStatus(tr("Exported %1").arg(path));
}

void ExportController::exportGltf(const QString& title, const QString& suggestedName, GltfContent content)
{
    QWidget* window = m_shell.window();
    Scene scene = m_document.scene();
    scene.view = m_viewport.camera();
    if (content == GltfContent::Everything) {
        const QStringList outside = outsideFiles(scene, m_document.filePath());
        if (!outside.isEmpty() && OutsideFilesDialog(window, title, outside).exec() != QDialog::Accepted)
            return;
    }
    const QSize size = GltfDialog::pictureSize(m_viewport.size()) * window->devicePixelRatio();
    GltfPreview preview;
    renderInBackground(window, tr("Fitting the lights and comparing the result…"), [&](const Progress& progress) {
        preview = previewGltf(scene, content, GltfForm::Binary, *scene.view, size, progress);
    });
    QStringList notes = GltfDialog::notesOn(scene);
    if (!brokenLinks(scene).empty())
        notes.prepend(tr("Some files are missing and left out: see Window > Problems."));
    if (GltfDialog(window, title, preview, notes).exec() != QDialog::Accepted)
        return;
    const QString path = askExportPath(title, suggestedName + ".glb", tr("glTF"), {"glb", "gltf"});
    writeFile(path, [&](const Progress& progress) {
        // The preview's bytes cannot hold the paths of the lights' files, which are relative to the chosen folder.
        const auto isLightFile = [](const Asset* asset) { return asset->kind != AssetKind::Model; };
        const GltfForm form = gltfFormOf(path);
        if (form == GltfForm::Binary && std::ranges::none_of(assetsOf(scene), isLightFile))
            return preview.bytes;
        return writeGltf(scene, fitGltfLights(scene, progress), content, form, progress, QFileInfo(path).absoluteDir());
    });
}

void ExportController::exportGlsl(const QString& suggestedName)
{
    const QString path = askExportPath(tr("Export GLSL"), suggestedName + ".glsl", tr("GLSL shaders"), {"glsl"});
    writeFile(path, [scene = m_document.scene()](const Progress&) { return writeGlsl(scene); });
}

QString ExportController::askExportPath(const QString& title, const QString& suggestion, const QString& kind,
                                        const QStringList& suffixes) const
{
    QString path = askSavePath(m_shell.window(), title, suggestion, kind, suffixes);
    checkNotAnInput(path, filesReadBy(m_document.scene()) << m_document.filePath());
    return path;
}

void ExportController::writeFile(const QString& path, const std::function<QByteArray(const Progress&)>& contents)
{
    runInBackground(m_shell.window(), tr("Writing %1…").arg(QFileInfo(path).fileName()), [&](const Progress& progress) {
        const QByteArray bytes = contents(progress);
        progress(1); // This is the last chance to cancel.
        replaceFile(path, bytes);
    });
    m_shell.showStatus(tr("Exported %1").arg(path));
}

} // namespace chiaro
