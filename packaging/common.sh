# shellcheck shell=bash disable=SC2034
# What the three packaging scripts share. Each runs from the top of the project.

set -euo pipefail

version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
built=${CARGO_TARGET_DIR:-target}
dist=target/dist
docs=target/package-docs
PATH=$PWD/target/tools/bin:$PATH

# Builds a packaging tool into the target folder, unless it is there already.
need_tool() {
    command -v "$1" >/dev/null || cargo install --quiet --locked --debug --root target/tools "$1" --version "$2"
}

# Clears the output folder, and gathers the manual and the licences that every package carries.
begin() {
    rm -rf "$dist" "$docs"
    mkdir -p "$dist" "$docs"
    cp -R README.md CHANGELOG.md docs "$docs"
    cp LICENSE "$docs/LICENSE.txt"
    cp assets/fonts/OFL.txt "$docs/LICENSE-font.txt"
    need_tool cargo-bundle-licenses '^4'
    RUST_LOG=error cargo bundle-licenses --format yaml --output "$docs/LICENSE-libraries.txt"
}

# Makes a folder in the output folder with both programs and the documents.
program_folder() {
    local name=$1 from=$2 suffix=${3:-}
    cp -R "$docs" "$dist/$name"
    cp "$from/water-jug$suffix" "$from/water-jug-solve$suffix" "$dist/$name"
}
