# shellcheck shell=bash disable=SC2034
# What the packaging scripts share. Each runs from the top of the project.

set -euo pipefail
. packaging/publisher.sh

version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
built=${CARGO_TARGET_DIR:-target}
dist=target/dist
docs=target/package-docs
PATH=$PWD/target/tools/bin:$PATH

# Installs Debian or Ubuntu packages.
install_packages() {
    local sudo
    sudo=$([ "$(id -u)" = 0 ] || echo sudo)
    $sudo apt-get update -qq >&2
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# Usage: need_program PROGRAM PACKAGE...
need_program() {
    command -v "$1" >/dev/null || install_packages "${@:2}"
}

# Prints a file with its @NAMES@ filled in.
fill_in() {
    sed -e "s|@VERSION@|$version|g" -e "s|@MAINTAINER@|$maintainer|g" -e "s|@HOMEPAGE@|$homepage|g" \
        -e "s|@APPLICATION_ID@|$application_id|g" "$1"
}

# Gathers the manual and the licences that every package carries.
# Usage: gather_docs TARGET
gather_docs() {
    rm -rf "$docs"
    mkdir -p "$dist" "$docs"
    cp -R README.md CHANGELOG.md docs "$docs"
    packaging/licences "$1" >"$docs/LICENSE.txt"
}

# Makes a folder in the output folder with both programs and the documents.
program_folder() {
    local name=$1 from=$2 suffix=${3:-}
    rm -rf "${dist:?}/$name"*
    cp -R "$docs" "$dist/$name"
    cp "$from/water-jug$suffix" "$from/water-jug-solve$suffix" "$dist/$name"
}
