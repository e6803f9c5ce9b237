#include "app/cli/command_line.h"
#include "app/ui/editor.h"
#include "model/io/import/latin1_paths.h"
#include "model/io/worker/isolated_importer.h"

// NOLINTNEXTLINE(bugprone-exception-escape): clang-tidy 14 counts what slots throw as thrown where they are connected.
int main(int argc, char** argv)
{
    using namespace chiaro;
    // Qt would lose the letters of an argument in Latin-1, so it is given all of them in UTF-8.
    QStringList arguments;
    QByteArrayList inUtf8;
    for (int i = 1; i < argc; ++i) {
        arguments << decodedName(argv[i]);
        inUtf8 << arguments.last().toUtf8();
        argv[i] = inUtf8.last().data();
    }
    if (arguments == QStringList(importWorkerFlag))
        return serveImports(argc, argv);
    isolateImports();
    if (!cli::asksForEditor(arguments))
        return cli::runCommandLine(argc, argv);
    return runEditor(argc, argv, arguments.value(0));
}
