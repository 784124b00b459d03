# shellcheck shell=bash
# Builds the standard libraries of other targets, once for each version of Rust, into $sysroot.
# Source setup.sh first.

rust_version=$(rustc --version | cut -d ' ' -f 2)
# Give it a new name when a target's library changes, since neither `need_library` nor Cargo would notice.
sysroot=${cache:?}/libraries-$rust_version

# With `--target`, these flags do not reach build scripts and their dependencies.
use_sysroot() { export CARGO_ENCODED_RUSTFLAGS=-Dwarnings$'\x1f'--sysroot=$sysroot; }

# Makes `cargo -Zbuild-std` work: the current folder becomes a sysroot, with the sources from conda-forge.
use_rust_sources() {
    local toolchain
    toolchain=$(rustc --print sysroot)
    need_conda "rust-src-$rust_version" --no-deps "rust-src=$rust_version"
    mkdir -p lib/rustlib
    ln -s "$cache/rust-src-$rust_version/lib/rustlib/src" "$toolchain/lib/rustlib/$(rustc --print host-tuple)" \
        lib/rustlib
    printf '#!/usr/bin/env bash\nexec %q --sysroot %q "$@"\n' "$toolchain/bin/rustc" "$PWD" >rustc
    chmod +x rustc
    export RUSTC=$PWD/rustc RUSTC_BOOTSTRAP=1
    # `use_sysroot` may have named the other sysroot there, and rustc accepts only one.
    unset CARGO_ENCODED_RUSTFLAGS
}

# need_library build|check CRATES TARGET...: `check` is quicker, and enough for `cargo check`.
need_library() (
    local mode=$1 crates=$2 target missing=()
    shift 2
    # Two scripts may want one library at once.
    exec 9>"$sysroot.lock"
    flock 9
    for target; do
        [[ -e $sysroot/lib/rustlib/$target/.complete ]] || missing+=("$target")
    done
    ((${#missing[@]})) || return 0
    say "building $crates for ${missing[*]} into $sysroot"
    work=$(mktemp -d)
    trap 'rm -rf -- "$work"' EXIT
    cd "$work" || exit
    use_rust_sources
    mkdir empty
    cd empty || exit
    cargo init --quiet --lib --vcs none
    echo '#![no_std]' >src/lib.rs
    # Rust's own builds have no debug assertions either.
    export CARGO_PROFILE_DEV_DEBUG_ASSERTIONS=false
    [[ $mode == build ]] || export RUSTFLAGS=-Zno-codegen
    cargo build --quiet "-Zbuild-std=$crates" -Zbuild-std-features=panic-unwind --target-dir target \
        "${missing[@]/#/--target=}"
    for target in "${missing[@]}"; do
        install_library "$target"
    done
)

install_library() {
    local folder=$sysroot/lib/rustlib/$1 object
    rm -rf -- "$folder"
    mkdir -p "$folder/lib"
    cp "target/$1"/debug/deps/lib* "$folder/lib"
    if [[ $1 == *-windows-gnu ]]; then
        # `-Zbuild-std` leaves these two out.
        for object in rsbegin rsend; do
            "$RUSTC" --target "$1" --emit obj -Awarnings -o "$folder/lib/$object.o" \
                "../lib/rustlib/src/rust/library/rtstartup/$object.rs"
        done
    fi
    touch "$folder/.complete"
}
