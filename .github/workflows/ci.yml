name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  list:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    outputs:
      checks: ${{ steps.read.outputs.checks }}
    steps:
      - uses: actions/checkout@v7
      - id: read
        run: |
          checks=$(jq --null-input --raw-input --compact-output \
            '[inputs | {check: ., rust: "1.95.0"}] + [{check: "scripts/test", rust: "stable"}]' .ci/checks)
          echo "checks=$checks" >> "$GITHUB_OUTPUT"

  # Each line of .ci/checks, and the tests once more on current stable Rust.
  linux:
    needs: list
    name: ${{ matrix.check }} (${{ matrix.rust }})
    runs-on: ubuntu-latest
    timeout-minutes: 40
    # The tests name Debian 12's drivers, headers and Wine.
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(needs.list.outputs.checks) }}
    env:
      OPENCL_FFI_CACHE: /var/cache/opencl-ffi
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates curl gcc git libc6-dev zstd
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory "$PWD"
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: ${{ matrix.rust }}
          components: clippy, rustfmt
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: actions/cache@v6
        with:
          path: |
            ${{ env.OPENCL_FFI_CACHE }}
            ~/.cargo/registry/cache
          key: ${{ matrix.check }}-${{ matrix.rust }}-${{ hashFiles('Cargo.lock', 'opencl-headers/SHA256SUMS', 'scripts/*', 'scripts/lib/*') }}
      - run: ${{ matrix.check }}

  # These runners have no OpenCL device. scripts/check-targets type-checks what is built here.
  native:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        bindings: [generate, snapshot]
    env:
      OPENCL_FFI_BINDINGS: ${{ matrix.bindings }}
      OPENCL_FFI_HEADERS: ${{ github.workspace }}/target/headers
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/checkout@v7
        with:
          repository: KhronosGroup/OpenCL-Headers
          ref: v2026.05.29
          path: target/headers
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: 1.95.0
      - uses: actions/cache@v6
        with:
          path: ~/.cargo/registry/cache
          key: ${{ matrix.os }}-${{ hashFiles('Cargo.lock') }}
      - run: cargo build --locked -p opencl-ffi --features beta,link --examples
      - run: cargo test --locked -p opencl-ffi --features beta,link --lib --test no_driver
      - name: Link to the system's library
        run: cargo test --locked -p opencl-ffi --no-default-features --features link,std --test first_listing --no-run
        env:
          OPENCL_FFI_BINDINGS: snapshot
      - name: The pinned headers generate the snapshot
        if: matrix.bindings == 'generate'
        run: |
          generated=$(cargo check --locked --features beta,link --message-format=json-render-diagnostics |
            jq --raw-output --join-output 'select(.cfgs | index("generated")) | .out_dir')
          diff -ru src/c_api/snapshot "$generated"
