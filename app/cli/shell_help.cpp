#include "app/cli/shell_help.h"

#include "model/files/scene_file.h"
#include "model/io/light_files/light_files.h"
#include "model/scene/property.h"

namespace chiaro::cli {
namespace {

/// The option's names as they are typed. A single letter takes one dash, unless the option has no longer name.
QStringList spellings(const QCommandLineOption& option)
{
    const QStringList names = option.names();
    QStringList typed;
    for (const QString& name : names)
        typed << (name.size() == 1 && names.size() > 1 ? "-" : "--") + name;
    return typed;
}

/// Escapes text for roff, so that it is safe at the start of a line and its dashes can be copied into a shell.
QString roffText(QString text)
{
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-");
}

QString manSection(const Command& command)
{
    QStringList lines{".SS " + roffText("chiaro " + command.name + ' ' + command.arguments), roffText(command.summary)};
    for (const QCommandLineOption& option : command.options) {
        const QString value = option.valueName().isEmpty() ? QString() : " \\fI" + roffText(option.valueName());
        lines << ".TP"
              << "\\fB" + roffText(spellings(option).join(", ")) + value + "\\fR" << roffText(option.description());
    }
    return lines.join('\n');
}

QString completionCase(const Command& command)
{
    QStringList all{"--help"};
    QStringList withValue;
    for (const QCommandLineOption& option : command.options) {
        all << spellings(option);
        if (!option.valueName().isEmpty())
            withValue << spellings(option);
    }
    return QString("    %1) options='%2' valued='%3' ;;").arg(command.name, all.join(' '), withValue.join(' '));
}

/// The branches that complete a file's name after a key such as `lights.Key.gobo=`.
QString fileSettingCases()
{
    QStringList cases;
    for (const Property<Light>& row : properties<Light>())
        if (row.kind == ValueKind::File)
            cases << QString("        *.%1=*) cur=${cur##*.%1=} && _filedir '@(%2)' ;;")
                         .arg(row.key, lightFileSuffixes(row.assetKind).join('|'));
    return cases.join('\n');
}

} // namespace

QString manPage(const std::vector<Command>& commands)
{
    QStringList sections;
    for (const Command& command : commands)
        sections << manSection(command);
    return QString(R"(.TH CHIARO 1 "" "Chiaro %1" "User Commands"
.SH NAME
chiaro \- edit, compare and export the lights of a 3D scene
.SH SYNOPSIS
.B chiaro
.RI [ FILE ]
.br
.B chiaro
.I COMMAND FILE
.RI [ options ]
.br
.B chiaro
.BR \-\-help " | " \-\-version " | " \-\-man\-page " | " \-\-bash\-completion
.SH DESCRIPTION
Without a command, Chiaro opens its editor on
.IR FILE ,
or on a sample. The commands need no display, and each takes
.BR \-\-help .
.PP
.I FILE
is a .chiaro document or a model (.%2).
.SH COMMANDS
%3
.SH EXIT STATUS
0 on success, 1 after a failure and 2 after wrong usage. A command that fails writes nothing.
.SH FILES
.TP
.I $XDG_DATA_HOME/chiaro/recovery
Unsaved work, which the editor offers at its next start.
.TP
.I $XDG_CONFIG_HOME/Chiaro/chiaro.conf
The window's layout and the recent files.
.SH SEE ALSO
The manual in
.I share/doc/chiaro
and the samples in
.IR share/chiaro/samples ,
under the installation's prefix.)")
        .arg(CHIARO_VERSION, modelSuffixes().join(", ."), sections.join('\n'));
}

QString bashCompletion(const std::vector<Command>& commands)
{
    QStringList names;
    QStringList cases;
    for (const Command& command : commands) {
        names << command.name;
        cases << completionCase(command);
    }
    return QString(R"sh(# Written by "chiaro --bash-completion". Needs bash-completion.
_chiaro() {
    local cur prev words cword options='--help --version' valued=''
    _init_completion -n = || return
    ((cword > 1)) && case ${words[1]} in
%1
    *) return ;;
    esac
    if [[ $prev == -o || $prev == --output ]]; then
        _filedir
    elif [[ " $valued " == *" $prev "* ]]; then
        case $cur in
%4
        esac
    elif [[ $cur == -* ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$options" -- "$cur")
    else
        ((cword == 1)) && mapfile -t COMPREPLY < <(compgen -W '%2' -- "$cur")
        _filedir '@(chiaro|%3)'
    fi
}
complete -F _chiaro chiaro)sh")
        .arg(cases.join('\n'), names.join(' '), modelSuffixes().join('|'), fileSettingCases());
}

} // namespace chiaro::cli
