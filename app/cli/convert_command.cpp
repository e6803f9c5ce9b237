#include "app/cli/common_options.h"
#include "model/io/json_text.h"

namespace chiaro::cli {
namespace {

void runConvert(const QCommandLineParser& parser)
{
    const QString output = outputPath(parser, {"chiaro"});
    saveDocument(loadInputAndWarn(parser), output);
    if (parser.isSet("json"))
        printResult(jsonObject({jsonMember("output", jsonValue(output))}));
}

} // namespace

Command convertCommand()
{
    return {"convert",
            "FILE -o OUT.chiaro",
            CliText::tr("Write a document, with a model's lights and cameras copied into it."),
            {outputOption(CliText::tr("The document to write.")), setOption(), jsonOption()},
            runConvert};
}

} // namespace chiaro::cli
