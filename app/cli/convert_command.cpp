#include "app/cli/common_options.h"
#include "app/cli/difference_report.h"
#include "model/base/file_access.h"
#include "model/base/messages.h"
#include "model/files/input_files.h"
#include "model/io/document/json_text.h"
#include "model/io/document/source_path.h"
#include "model/io/gltf/gltf_losses.h"
#include "viewport/export/glsl_export.h"
#include "viewport/export/gltf_preview.h"
#include "viewport/gl/headless_context.h"

namespace chiaro::cli {
namespace {

void refuseOutsideFiles(const QCommandLineParser& parser, const Scene& scene)
{
    const QStringList outside = outsideFiles(scene, parser.positionalArguments().constFirst());
    if (!outside.isEmpty())
        throw Error(filePrefix(parser) +
                    CliText::tr("the export would embed files from outside the folders of the model and the document:\n"
                                "  %1\nGive --allow-outside-files to embed them.")
                        .arg(outside.join("\n  ")));
}

ImageDifference convertToGltf(const QCommandLineParser& parser, const QString& output)
{
    const QSize size = pictureSize(parser);
    const Scene scene = loadInputToDraw(parser);
    const Camera camera = chosenCamera(parser, scene, size);
    const GltfContent content = parser.isSet("lights-only") ? GltfContent::LightsOnly : GltfContent::Everything;
    if (content == GltfContent::Everything && !parser.isSet("allow-outside-files"))
        refuseOutsideFiles(parser, scene);
    for (const QString& loss : gltfLosses(scene))
        printProblem(filePrefix(parser) + loss);
    const HeadlessContext context;
    const GltfPreview preview = withErrorPrefix(filePrefix(parser), [&] {
        return previewGltf(scene, content, gltfFormOf(output), camera, size, ignoreProgress, realFolderOf(output));
    });
    replaceFile(output, preview.bytes);
    return preview.difference;
}

void runConvert(const QCommandLineParser& parser)
{
    const QString output = outputPath(parser, {"chiaro", "glb", "gltf", "glsl"});
    const bool isGlsl = suffixOf(output) == u"glsl";
    if (parser.isSet("lights-only") && (isGlsl || isDocumentPath(output)))
        throw UsageError(CliText::tr("--lights-only is for .glb and .gltf"));
    QStringList members{jsonMember("output", jsonValue(output))};
    if (isDocumentPath(output)) {
        saveDocument(loadInputAndWarn(parser), output);
    } else if (isGlsl) {
        replaceFile(output, writeGlsl(loadInputAndWarn(parser)));
    } else {
        const ImageDifference difference = convertToGltf(parser, output);
        members << differenceMembers(difference);
        if (!parser.isSet("json"))
            printResult(CliText::tr("In a plain glTF viewer, %1").arg(differenceText(difference)));
    }
    if (parser.isSet("json"))
        printResult(jsonObject(members));
}

} // namespace

Command convertCommand()
{
    return {"convert",
            "FILE -o OUT",
            CliText::tr("Write a document, glTF or GLSL. For glTF, measure how different it will look."),
            {outputOption(CliText::tr("The file to write: .chiaro, .glb, .gltf or .glsl.")),
             {"lights-only", CliText::tr("Leave objects and cameras out of a glTF file.")},
             {"allow-outside-files",
              CliText::tr("Embed textures and buffers from outside the folders of the model and the document.")},
             sizeOption(),
             cameraOption(),
             setOption(),
             jsonOption()},
            runConvert};
}

} // namespace chiaro::cli
