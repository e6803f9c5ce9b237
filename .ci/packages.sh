# shellcheck shell=bash disable=SC2034 # The scripts that source this file use the lists.
# The Debian packages that Chiaro needs, and how to get them.

build_packages=(
    g++ cmake ninja-build pkg-config
    qt6-base-dev qt6-svg-dev libqt6opengl6-dev qt6-image-formats-plugins qt6-qpa-plugins qt6-wayland
    libglm-dev libassimp-dev libepoxy-dev libembree-dev libtinygltf-dev libopenexr-dev libmeshoptimizer-dev
    libdraco-dev libeigen3-dev libtinyexr-dev libstb-dev libopenimageio-dev
    libgl1-mesa-dri libegl1 libegl-mesa0 libglx-mesa0 fonts-inter
)
test_packages=(xvfb xauth openbox locales appstream bash-completion desktop-file-utils man-db shared-mime-info)
picture_packages=(xvfb xauth openbox xdotool x11-utils imagemagick)
lint_packages=(clang-format clang-tidy flake8 glslang-tools mypy shellcheck)

is_installed() {
    # Asked by name alone, so that a package counts if it is there for any architecture.
    [[ $(dpkg-query --show --showformat='${db:Status-Status};' "$1" 2>/dev/null) =~ (^|;)installed ]]
}

# Installs those of the named packages that are missing. Without apt it only lists them.
install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here. Chiaro needs your system's equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing missing packages: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update >&2 || echo "The package lists could not all be updated; trying anyway." >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "${missing[@]}" >&2
}
