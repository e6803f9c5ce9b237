#include "app/cli/common_options.h"
#include "app/cli/terminal_progress.h"
#include "model/io/document/json_text.h"
#include "model/io/images/image_file.h"
#include "viewport/gl/headless_context.h"
#include "viewport/render/still.h"

namespace chiaro::cli {
namespace {

void runRender(const QCommandLineParser& parser)
{
    const QString output = outputPath(parser, imageSuffixes());
    StillOptions options;
    options.size = pictureSize(parser);
    options.format = isLinearImagePath(output) ? StillFormat::Linear : StillFormat::Display;
    const Scene scene = loadInputToDraw(parser);
    options.camera = chosenCamera(parser, scene, options.size);

    const HeadlessContext context;
    saveImage(renderStill(scene, options, terminalProgress()).front(), output);
    if (parser.isSet("json"))
        printResult(jsonObject({jsonMember("output", jsonValue(output)),
                                jsonMember("width", QString::number(options.size.width())),
                                jsonMember("height", QString::number(options.size.height()))}));
}

} // namespace

Command renderCommand()
{
    return {"render",
            "FILE -o OUT.png",
            CliText::tr("Draw the picture that the editor shows."),
            {outputOption(CliText::tr("The picture: .png, .jpg, or .exr for linear values.")), sizeOption(),
             cameraOption(), setOption(), jsonOption()},
            runRender};
}

} // namespace chiaro::cli
