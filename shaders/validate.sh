#!/usr/bin/env bash
# Validates every shader as GLSL 3.30. Most switches are plain constants to it, so all code is checked with any value;
# trying 0 and 1 covers the few that the preprocessor tests.
set -euo pipefail
cd "$(dirname "$0")"
switches=(ALPHA_MODE CUBE DIRECTIONAL EXTRAS FLAT_INPUTS FORM KEEP LATTICE LAYERED MAPS MIP_BIAS ORTHOGRAPHIC OUTPUT
    OVERLAID PAIRED PATTERNS SEE_THROUGH SHADING SHADOWED SURFACE TINTED TONE_MAP TRACED TRANSLUCENT TRANSMISSION UNLIT
    VERTEX_COLORS)

expand() {
    local line
    while IFS= read -r line; do
        if [[ $line =~ ^#include\ \"(.*)\" ]]; then expand "${BASH_REMATCH[1]}"; else printf '%s\n' "$line"; fi
    done <"$1"
}

for shader in *.vert *.frag; do
    source=$(expand "$shader")
    for value in 0 1; do
        defines=()
        for switch in "${switches[@]}"; do defines+=("-D$switch=$value"); done
        [[ $shader == glow.frag ]] && defines=("${defines[@]/-DFORM=0/-DFORM=2}") # Only a light with a size can be seen.
        if ! report=$(printf '#version 330 core\n%s\n' "$source" | glslangValidator -l --stdin -S "${shader##*.}" "${defines[@]}"); then
            echo "$shader ${defines[*]}: $report" >&2
            exit 1
        fi
    done
done
echo "The shaders are valid."
