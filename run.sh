#!/usr/bin/env bash
# Installs what is missing, builds build/chiaro and starts it.
#   ./run.sh [ARGUMENTS]   passes the arguments on to chiaro
#   ./run.sh test [...]    runs the tests instead, and passes the rest on to CTest
# CHIARO_CMAKE_OPTIONS, if set, is added to CMake's configure step.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=.ci/packages.sh
source "$root/.ci/packages.sh"

# Reports on standard error, which leaves standard output to chiaro.
build() {
    if [[ ! -f $root/build/build.ninja ]] || [[ -n ${CHIARO_CMAKE_OPTIONS:-} ]]; then
        # shellcheck disable=SC2086 # The options are separate words.
        cmake -S "$root" --preset release ${CHIARO_CMAKE_OPTIONS:-} >&2
    fi
    cmake --build "$root/build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "$1" >&2
}

if [[ ${1:-} == test ]]; then
    shift
    install_missing "${build_packages[@]}" "${test_packages[@]}"
    build all
    exec "$root/.ci/ctest" --test-dir "$root/build" "$@"
fi

install_missing "${build_packages[@]}"
build chiaro
exec "$root/build/chiaro" "$@"
