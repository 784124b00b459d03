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
    outputs:
      checks: ${{ steps.read.outputs.checks }}
    steps:
      - uses: actions/checkout@v4
      - id: read
        run: echo "checks=$(jq --null-input --raw-input --compact-output '[inputs]' .ci/checks)" >> "$GITHUB_OUTPUT"

  check:
    needs: list
    runs-on: ubuntu-latest
    # The tests name Debian 12's drivers, headers and Wine.
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        check: ${{ fromJSON(needs.list.outputs.checks) }}
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates curl gcc git libc6-dev
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory "$PWD"
      - uses: dtolnay/rust-toolchain@1.95.0
        with:
          components: clippy, rustfmt
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: ${{ matrix.check }}
