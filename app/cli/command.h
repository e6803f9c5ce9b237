#pragma once

#include "model/base/error.h"

#include <QCommandLineParser>
#include <QCoreApplication>

namespace chiaro::cli {

struct CliText {
    Q_DECLARE_TR_FUNCTIONS(CliText)
};

/// The command was typed wrongly, as opposed to failing because of what a file holds.
class UsageError : public Error {
public:
    using Error::Error;
};

/// One of the program's commands. Each takes one FILE, which is the only positional argument that `run` sees.
struct Command {
    QString name;
    QString arguments; ///< The required arguments, as the usage line shows them.
    QString summary;
    QList<QCommandLineOption> options;
    void (*run)(const QCommandLineParser&) = nullptr; ///< Throws UsageError or Error.
};

Command renderCommand();
Command compareCommand();
Command verdictCommand();
Command solveCommand();
Command convertCommand();
Command infoCommand();
Command probeCommand();
Command benchCommand();

/// Names come from files, and a control character in one could forge a line or command the terminal. This writes each
/// as JSON's escape.
QString withVisibleControls(const QString& line);

/// Joins the lines, each with visible controls.
QString printable(QStringList lines);

void printResult(const QString& text);

/// Prints to standard error, after the program's name.
void printProblem(const QString& text);

} // namespace chiaro::cli
