#include "app/cli/command_line.h"

#include "app/cli/command.h"
#include "app/cli/shell_help.h"
#include "model/base/messages.h"

#include <QFileInfo>
#include <QGuiApplication>

#include <algorithm>
#include <clocale>
#include <cstdio>

namespace chiaro::cli {
namespace {

std::vector<Command> allCommands()
{
    return {renderCommand(),  compareCommand(), verdictCommand(), solveCommand(),
            convertCommand(), infoCommand(),    probeCommand(),   benchCommand()};
}

QStringList commandNames()
{
    QStringList names;
    for (const Command& command : allCommands())
        names << command.name;
    return names;
}

QString programHelp()
{
    QStringList lines;
    for (const Command& command : allCommands())
        lines << "  " + command.name.leftJustified(9) + command.summary;
    return CliText::tr("Usage: chiaro [FILE]                    opens the light editor\n"
                       "       chiaro COMMAND FILE [options]    needs no display\n"
                       "       chiaro COMMAND --help\n"
                       "       chiaro --version | --man-page | --bash-completion\n\n"
                       "FILE is a .chiaro document or a model.\n\n"
                       "Commands:\n%1")
        .arg(lines.join('\n'));
}

/// `arguments` starts with the command's name.
void runCommand(const Command& command, const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options);
    parser.addOption({{"h", "help"}, CliText::tr("Show this help.")});
    if (!parser.parse(arguments))
        throw UsageError(parser.errorText());
    if (parser.isSet("help")) {
        printResult(CliText::tr("Usage: chiaro %1 %2 [options]\n%3")
                        .arg(command.name, command.arguments, parser.helpText().section('\n', 1).trimmed()));
        return;
    }
    if (parser.positionalArguments().size() != 1)
        throw UsageError(CliText::tr("%1 takes one FILE, a document or a model").arg(command.name));
    command.run(parser);
}

void dispatch(const QStringList& arguments)
{
    const QString first = arguments.value(0);
    for (const Command& command : allCommands()) {
        if (command.name == first) {
            runCommand(command, arguments);
            return;
        }
    }
    if (first == u"--help" || first == u"-h" || first == u"help")
        printResult(programHelp());
    else if (first == u"--version" || first == u"-v")
        printResult("chiaro " CHIARO_VERSION);
    else if (first == u"--man-page")
        printResult(manPage(allCommands()));
    else if (first == u"--bash-completion")
        printResult(bashCompletion(allCommands()));
    else if (first.startsWith('-'))
        throw UsageError(CliText::tr("%1 is not an option that can come first").arg(first));
    else if (QFileInfo(first).isFile())
        throw UsageError(CliText::tr("the editor takes one FILE and no options"));
    else
        throw UsageError(
            CliText::tr("%1 is neither a command nor a file%2").arg(first, didYouMean(first, commandNames())));
}

/// A QGuiApplication is slow to start because it lists the fonts, so it is made only when labels need them.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv)
{
    if (std::none_of(argv, argv + argc, [](const char* argument) { return qstrcmp(argument, "--labels") == 0; }))
        return std::make_unique<QCoreApplication>(argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QPA_OFFSCREEN_NO_GLX", "1");
    QGuiApplication::setDesktopSettingsAware(false);
    return std::make_unique<QGuiApplication>(argc, argv);
}

} // namespace

void printResult(const QString& text)
{
    if (std::puts(qUtf8Printable(QString(text).remove(QChar(0)))) < 0 || std::fflush(stdout) != 0)
        throw Error(CliText::tr("standard output cannot be written"));
}

QString withVisibleControls(const QString& line)
{
    QString shown;
    for (const QChar letter : line) {
        const bool setsDirection = letter.direction() >= QChar::DirLRE && letter.category() == QChar::Other_Format &&
                                   letter.direction() != QChar::DirBN;
        if (letter.category() == QChar::Other_Control || setsDirection)
            shown += "\\u" + QString::number(letter.unicode(), 16).rightJustified(4, '0');
        else
            shown += letter;
    }
    return shown;
}

QString printable(QStringList lines)
{
    for (QString& line : lines)
        line = withVisibleControls(line);
    return lines.join('\n');
}

void printProblem(const QString& text)
{
    std::fprintf(stderr, "chiaro: %s\n", qUtf8Printable(printable(text.split('\n'))));
}

bool asksForEditor(const QStringList& arguments)
{
    if (arguments.size() != 1)
        return arguments.isEmpty();
    const QString& only = arguments.first();
    // A word without a suffix is a command, perhaps mistyped, because every document and model has a suffix.
    return !only.startsWith('-') && !QFileInfo(only).suffix().isEmpty();
}

int runCommandLine(int& argc, char** argv)
{
    const std::unique_ptr<QCoreApplication> application = makeApplication(argc, argv);
    // Qt has set the user's locale, under which Assimp could read 1.5 as 1.
    std::setlocale(LC_NUMERIC, "C");
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    try {
        dispatch(arguments);
        return 0;
    } catch (const UsageError& error) {
        const QString topic = commandNames().contains(arguments.value(0)) ? arguments.first() + ' ' : QString();
        printProblem(CliText::tr("%1\nSee 'chiaro %2--help'.").arg(error.message(), topic));
        return 2;
    } catch (const Error& error) {
        printProblem(error.message());
    } catch (const std::bad_alloc&) {
        printProblem(CliText::tr("there is not enough memory"));
    }
    return 1;
}

} // namespace chiaro::cli
