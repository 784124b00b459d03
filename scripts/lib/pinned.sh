# shellcheck shell=bash
# Makes a script's builds generate from the pinned headers. Source setup.sh first.

need_build_tools jq
need_pin
export OPENCL_FFI_HEADERS=${pin:?}
unset OPENCL_FFI_BINDINGS

# compile_program NAME TARGET FEATURES RUSTC_OPTION...: lints and compiles tests/targets/NAME.rs against the crate.
compile_program() {
    local built=${CARGO_TARGET_DIR:-target}/$2/debug
    run cargo build --quiet -p opencl-ffi --no-default-features --features "$3" --target "$2"
    run clippy-driver "tests/targets/$1.rs" --edition 2024 --target "$2" -D warnings -D clippy::undocumented_unsafe_blocks \
        --extern "opencl_ffi=$built/libopencl_ffi.rlib" -L "$built/deps" --out-dir "$built" "${@:4}"
}

# generated_folders CARGO_ARGUMENT...: runs Cargo, and prints the folder of each target's generated bindings.
generated_folders() {
    run cargo "$@" --quiet --message-format=json-render-diagnostics |
        jq --raw-output 'select(.cfgs | index("generated")) | .out_dir'
}

# generates_snapshot CARGO_ARGUMENT...: where that holds, a test of either is a test of both.
generates_snapshot() {
    local folders folder
    folders=$(generated_folders "$@")
    [[ -n $folders ]] || fail 'the build did not generate'
    while read -r folder; do
        diff -ru src/c_api/snapshot "$folder" || fail "$folder differs from the snapshot"
        ! grep '^cargo::warning' "$folder/../output" || fail 'the headers disagree with the snapshot'
    done <<<"$folders"
}
