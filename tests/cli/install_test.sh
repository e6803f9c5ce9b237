#!/usr/bin/env bash
# Installs a build into a scratch folder, and uses it from there. Arguments: cmake, the build folder.
set -eo pipefail
prefix=$(mktemp -d)
trap 'rm -r "$prefix"' EXIT
trap 'echo "Failed in line $LINENO: $BASH_COMMAND" >&2' ERR
# Naming the component leaves the manifest of any real installation alone.
"$1" --install "$2" --component Unspecified --prefix "$prefix" >/dev/null
cd "$prefix"
PATH=$prefix/bin:$PATH

echo "== Samples"
for sample in share/chiaro/samples/*.chiaro; do
    chiaro info "$sample" --json | grep '"warnings": \[\]'
done

echo "== Desktop"
[[ -z $(desktop-file-validate share/applications/chiaro.desktop | tee -a /dev/stderr) ]]
[[ -f share/icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' share/applications/chiaro.desktop).svg ]]
XDG_DATA_DIRS=$prefix/share update-mime-database share/mime
grep 'application/x-chiaro:\*\.chiaro$' share/mime/globs2
appstreamcli validate --no-net share/metainfo/*.xml

echo "== Man page and completion"
# shellcheck disable=SC1091 # These two are not in the source tree.
source /usr/share/bash-completion/bash_completion || true
# shellcheck disable=SC1091
source share/bash-completion/completions/chiaro

# Prints what Tab offers after these words.
offers() (
    set +e
    trap - ERR
    COMP_WORDS=(chiaro "$@") COMP_CWORD=$# COMP_LINE="chiaro $*"
    COMP_LINE=${COMP_LINE// = /=} # Bash makes a word of each equals sign.
    COMP_POINT=${#COMP_LINE}
    _chiaro 2>/dev/null
    printf '%s\n' "${COMPREPLY[@]}"
)

manual=$(LC_ALL=C MANWIDTH=200 man --warnings --local-file share/man/man1/chiaro.1.gz 2>warnings)
[[ -z $(tee -a /dev/stderr <warnings) ]]
commands=$(chiaro --help | sed -n '/^Commands:/,$s/^  \([a-z]*\) .*/\1/p')
[[ $commands == *render* ]]
for command in $commands; do
    [[ $manual == *"chiaro $command FILE"* && $(offers "") == *"$command"* ]]
    for option in $(chiaro "$command" --help | grep --only-matching -- '^  [-a-z, ]*--[a-z-]\{2,\}' | grep --only-matching -- '--[a-z-]*$'); do
        [[ $manual == *"$option"* && $(offers "$command" --) == *"$option"* ]]
    done
done
touch room.chiaro room.txt
[[ $(offers render roo) == room.chiaro && $(offers render room.chiaro -o room.t) == room.txt ]]
[[ -z $(offers render --size "") ]]
touch room.ies
[[ $(offers render room.chiaro --set lights.Key.profile = roo) == room.ies ]]
