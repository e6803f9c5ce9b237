#!/usr/bin/env bash
# Validates every shader as GLSL 3.30, with each combination of the switches that it and its includes use.
set -euo pipefail
cd "$(dirname "$0")"
switches='COLOR_MAP|NORMAL_MAP|PAIRED|DIRECTIONAL|SHADOWED|LINEAR|HEAT_MAP|LAYERED|REINHARD|ACES|CUBE'

expand() {
    local line
    while IFS= read -r line; do
        if [[ $line =~ ^#include\ \"(.*)\" ]]; then expand "${BASH_REMATCH[1]}"; else printf '%s\n' "$line"; fi
    done <"$1"
}

for shader in *.vert *.frag; do
    source=$(expand "$shader")
    mapfile -t used < <(grep -owE "$switches" <<<"$source" | sort -u)
    for ((combination = 0; combination < 1 << ${#used[@]}; ++combination)); do
        defines=()
        for i in "${!used[@]}"; do defines+=("-D${used[i]}=$((combination >> i & 1))"); done
        if ! report=$(printf '#version 330 core\n%s\n' "$source" | glslangValidator -l --stdin -S "${shader##*.}" "${defines[@]}"); then
            echo "$shader ${defines[*]}: $report" >&2
            exit 1
        fi
    done
done
echo "The shaders are valid."
