# shellcheck shell=bash
# Sourced by the other scripts. All that it prints goes to standard error.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
build=$root/build

# install_packages GROUP...: installs whatever is missing of those groups of packages.txt.
install_packages() {
    local group package missing=() wanted=() as_root=()
    for group in "$@"; do
        read -ra wanted <<<"${wanted[*]} $(sed -n "s/^$group: //p" "$root/tools/packages.txt" | tr '\n' ' ')"
    done
    if ! command -v apt-get >/dev/null; then
        [[ -d $build ]] || echo "There is no apt-get here. Install your system's equivalents of: ${wanted[*]}"
        return
    fi
    local installed
    installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' "${wanted[@]}" 2>/dev/null || true)
    for package in "${wanted[@]}"; do
        [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing: ${missing[*]}"
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}"
} >&2

# need PROGRAM WHAT: for those that Debian 12 has only in too old a version, and that are therefore not installed here.
need() {
    command -v "$1" >/dev/null || {
        echo "Maeul needs $2, and there is no $1 on the path. Debian 12's own is too old."
        return 1
    }
} >&2

# install_node_packages FOLDER: installs what its package.json lists.
install_node_packages() {
    need npm "Node.js 26" || return
    if ! (cd "$1" && npm ls >/dev/null 2>&1); then
        echo "Installing the packages of $1/package.json"
        (cd "$1" && npm install --ignore-scripts --no-package-lock --no-audit --no-fund)
    fi
} >&2

# configure [CMAKE_OPTION...]: a build folder that is already there keeps its generator and options.
configure() {
    need cmake "CMake 4.4" || return
    if [[ ! -f $build/Makefile && ! -f $build/build.ninja ]]; then
        [[ -n ${CXX:-} ]] || need c++ "GCC 16" || return
        cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING "$@"
    elif (($# > 0)); then
        cmake -S "$root" -B "$build" --log-level=WARNING "$@"
    fi
} >&2

# build_targets TARGET...
build_targets() {
    cmake --build "$build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$@" |
        sed -u '/^\[0\/[0-9]*\] Re-checking globbed/d; /^ninja: no work to do/d'
} >&2

# use_toolchain PROGRAM PACKAGE=VERSION...: puts a compiler on the path. Debian 12's are too old for C++23, so without
# one of your own it comes from conda-forge.
use_toolchain() {
    local home=${XDG_CACHE_HOME:-$HOME/.cache}/maeul/${2/=/-}
    if command -v "$1" >/dev/null; then
        return
    elif [[ ! -x $home/bin/$1 ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "This needs $1 on the path, or micromamba to install it with."
            return 1
        fi
        echo "Installing $2 in $home"
        micromamba create --yes --quiet --prefix "$home" --channel conda-forge "${@:2}"
    fi
    PATH=$home/bin:$PATH
} >&2

# Prints the option that gives Clang the standard library of the g++ on the path, and not the system's older one.
gcc_library_option() {
    echo "--gcc-install-dir=$(realpath "$(dirname "$(g++ -print-libgcc-file-name)")")"
}

# build_preset NAME [CMAKE_OPTION...]: configures and builds build-NAME/, with the toolchain that it needs.
# $preset_target builds one target alone.
build_preset() (
    wrapper=()
    case $1 in
    wasm*) use_toolchain emcmake emscripten=4.0.9 nodejs=26 && wrapper=(emcmake) ;;
    arm64*) use_toolchain aarch64-conda-linux-gnu-g++ gxx_linux-aarch64=15.2.0 ;;
    mingw) use_toolchain x86_64-w64-mingw32-g++ gxx_win-64=15.2.0 ;;
    sanitized | fuzz) wrapper=(env CXXFLAGS="$(gcc_library_option)") ;;
    esac || exit
    cd "$root" || exit
    "${wrapper[@]}" cmake --preset "$1" --log-level=WARNING -Wno-unused-cli "${@:2}" >/dev/null
    build=$root/build-$1 build_targets "${preset_target:-all}"
) >&2
