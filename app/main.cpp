#include "app/cli/command_line.h"
#include "app/ui/editor.h"
#include "model/io/worker/isolated_importer.h"

int main(int argc, char** argv)
{
    using namespace chiaro;
    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments << QString::fromLocal8Bit(argv[i]);
    if (arguments == QStringList(importWorkerFlag))
        return serveImports(argc, argv);
    isolateImports();
    if (!cli::asksForEditor(arguments))
        return cli::runCommandLine(argc, argv);
    return runEditor(argc, argv, arguments.value(0));
}
