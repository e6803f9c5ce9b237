#include "app/cli/command.h"
#include "app/cli/command_line.h"
#include "app/ui/editor.h"

namespace {

/// Without one Qt aborts, with a message about plugins.
bool hasDisplay()
{
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

} // namespace

int main(int argc, char** argv)
{
    using namespace chiaro;
    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments << QString::fromLocal8Bit(argv[i]);
    if (!cli::asksForEditor(arguments))
        return cli::runCommandLine(argc, argv);
    if (!hasDisplay()) {
        cli::printProblem(cli::CliText::tr("the editor needs a display. 'chiaro --help' lists what runs without one."));
        return 1;
    }
    return runEditor(argc, argv, arguments.value(0));
}
