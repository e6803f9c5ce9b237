#!/usr/bin/env bash
# Makes the pictures in docs/images again, by working the editor on a display of its own.
# Usage: docs/make_pictures.sh [PICTURE...]     CHIARO names the program, by default build/chiaro.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

if [[ ! ${CHIARO_PICTURE_DISPLAY:-} ]]; then
    source .ci/packages.sh
    install_missing "${picture_packages[@]}"
    CHIARO_PICTURE_DISPLAY=1 QT_QPA_PLATFORM=xcb exec xvfb-run --auto-servernum \
        --server-args='-screen 0 1800x1100x24 -noreset' docs/make_pictures.sh "$@"
fi

scratch=$(mktemp --directory)
trap 'jobs -p | xargs --no-run-if-empty kill; rm -r "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch/settings XDG_DATA_HOME=$scratch/settings XDG_RUNTIME_DIR=$scratch
openbox >/dev/null 2>&1 &

# Places are in the pixels of the editor's window, which is 1600 x 940.
readonly viewport=1042x576+236+70 left_and_viewport=1278x576+0+70

# Until the picture is refined, which is when the editor stops using the processor.
settle() {
    local before=-1 now
    while now=$(awk '{print $14 + $15}' "/proc/$editor/stat") && ((now != before)); do
        before=$now
        sleep 0.6
    done
}

open_editor() {
    rm -rf "$scratch/settings"
    "${CHIARO:-build/chiaro}" ${1:+"resources/samples/$1.chiaro"} &
    editor=$!
    settle
    window=$(xdotool getactivewindow)
}

window_size() { xdotool getwindowgeometry "$window" | awk '/Geometry/ {print $2}'; }
keys() { xdotool key --delay 200 "$@"; }
point() { xdotool mousemove --window "$window" "$1" "$2" sleep 0.2; }
click() { point "$1" "$2" && xdotool click 1 sleep 0.3; }
drag() { point "$1" "$2" && xdotool mousedown 1 && point "$3" "$4" && xdotool mouseup 1 sleep 0.3; }
holding() { xdotool keydown "$1" && "${@:2}" && xdotool keyup "$1"; }
enter() { xdotool type "$1" && keys Return; }

# Saves a part of the window, with any dialog that lies over it.
take() {
    settle
    local corner
    corner=$(xwininfo -id "$window" | awk '/Absolute upper-left/ {printf "+%d", $4}')
    import -window root -crop "1600x940$corner" +repage png:- |
        convert - -crop "$2" +repage -strip -sampling-factor 1x1 -quality "${3:-85}" "docs/images/$1"
}

picture_editor() {
    open_editor
    take editor.jpg 1600x940+0+0
}

picture_mixer() {
    open_editor rotunda
    click 100 142
    keys ctrl+d ctrl+d ctrl+d
    drag 100 142 100 223
    keys ctrl+g && enter Lanterns
    drag 475 756 455 756
    click 100 115
    keys ctrl+g && enter Sky
    for row in 169 196; do
        click 100 "$row"
        keys bracketleft
    done
    drag 100 169 100 223
    take mixer.png 1042x262+236+651 95
}

picture_new_light() {
    open_editor still-life
    point 660 330
    keys ctrl+3
    take new-light.jpg "$viewport"
}

picture_place_highlight() {
    open_editor still-life
    click 100 142
    keys t
    click 655 480
    take place-highlight.jpg "$viewport"
}

picture_look_through() {
    open_editor endgame
    keys l
    take look-through.jpg "$viewport"
}

picture_duplicate_grid() {
    open_editor rotunda
    point 700 630
    keys ctrl+2 bracketright ctrl+shift+d
    settle
    drag 700 630 1150 630
    holding ctrl drag 700 630 720 570
    take duplicate-grid.jpg "$viewport"
}

picture_object_tree() {
    open_editor still-life
    keys m
    click 650 400
    take object-tree.jpg 1278x846+0+70
}

picture_probe() {
    open_editor still-life
    keys ctrl+shift+a p
    click 600 600
    take probe.jpg "$left_and_viewport"
}

picture_false_colour() {
    open_editor still-life
    keys g i alt+8
    take false-colour.jpg "$viewport"
}

picture_commands() {
    open_editor still-life
    keys F1
    settle
    xdotool type shadow
    window=$(xdotool getactivewindow)
    take commands.png "$(window_size | cut -dx -f1)x180+0+0" 95
}

picture_export_preview() {
    open_editor still-life
    keys ctrl+shift+e
    settle
    window=$(xdotool getactivewindow)
    take export-preview.jpg "$(window_size)+0+0"
}

mkdir -p docs/images
# shellcheck disable=SC2046 # The names hold no spaces.
(($#)) || set -- $(compgen -A function picture_ | cut -d_ -f2-)
for name; do
    "picture_${name//-/_}"
    kill "$editor"
    wait "$editor" || true
done
