# shellcheck shell=bash
# Installs what the scripts need, and says so. Sourcing it changes to the project's root.

set -euo pipefail
cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.."

# Downloads that outlive `cargo clean`: headers, drivers, toolchains.
cache=${OPENCL_FFI_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/opencl-ffi}
mkdir -p -- "$cache"
cache=$(cd -- "$cache" && pwd)

# Nobody debugs these builds, and each is made once. All scripts agree on this, and so share their builds.
export CARGO_PROFILE_DEV_DEBUG=false CARGO_INCREMENTAL=0

say() { printf '==> %s\n' "$*" >&2; }

fail() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

has() { command -v "$1" >/dev/null; }

run() {
    say "$*"
    "$@"
}

# shows PATTERN COMMAND...: the command must succeed, and print a line that matches.
shows() {
    local pattern=$1 output
    shift
    output=$("$@") || fail "$* failed: $output"
    grep -E "$pattern" <<<"$output" || fail "$* did not print '$pattern': $output"
}

# wait_for PID...: waits until all of these jobs have ended, and fails if one did.
wait_for() {
    local job status=0
    for job; do
        wait "$job" || status=$?
    done
    return "$status"
}

# Installs those of the Debian packages that are missing.
need_packages() {
    if ! has apt-get; then
        say "not Debian or Ubuntu; this needs your system's equivalents of: $*"
        return
    fi
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    local as_root=()
    if ((EUID != 0)); then
        has sudo || fail "packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    say "installing ${missing[*]}"
    # Two scripts may run at once, and apt would fail rather than wait.
    local apt=(flock --close "$cache/apt.lock" "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    "${apt[@]}" update
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null
}

# Goes before a command that must generate. Cargo does not notice headers or libclang that were
# installed after a build, but it does notice a changed variable.
generating=(env)
if has apt-get; then generating+=(OPENCL_FFI_BINDINGS=generate); fi

# need_build_tools [PACKAGE...]: also installs these, since each run of apt takes seconds.
need_build_tools() {
    has cargo || fail 'install Rust first'
    need_packages gcc libc6-dev pkg-config libclang-dev opencl-c-headers "$@"
}

# need_opencl [PACKAGE...]
# shellcheck disable=SC2120 # Most callers need no other package.
need_opencl() {
    if ! has apt-get; then
        say 'on this system, install an OpenCL driver and its ICD loader: your GPU vendor'"'"'s, or PoCL.'
        say 'macOS has one built in. libclang and the OpenCL headers are optional.'
        (($# == 0)) || need_packages "$@"
        return
    fi
    need_build_tools ocl-icd-opencl-dev clinfo "$@"
    # A registered driver may have no device, so ask.
    [[ $(clinfo --list) == *'Device #0'* ]] || need_packages pocl-opencl-icd
}

need_wheel_tools() {
    python3 -m pip --version &>/dev/null || need_packages python3-pip
    has unzip || need_packages unzip
}

# Puts the pinned headers into $pin/CL, which leaves default builds on the system's.
need_pin() {
    pin=$cache/pin
    need_wheel_tools
    if [[ -d opencl-headers/CL && ! -d $pin ]]; then
        opencl-headers/download --into "$pin" opencl-headers || true
    fi
    opencl-headers/download --into "$pin"
}

# need_conda NAME PACKAGE...: installs conda-forge packages into $cache/NAME.
need_conda() {
    local prefix=$cache/$1
    shift
    [[ ! -e $prefix/.complete ]] || return 0
    has micromamba || fail "install micromamba, to get $* from conda-forge"
    say "installing $* into $prefix"
    rm -rf -- "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@"
    touch "$prefix/.complete"
}

# need_wheel NAME REQUIREMENT [PATTERN [PLATFORM]]: unpacks one wheel, or some of it, into $cache/NAME.
# The default platform is x86-64 Linux.
need_wheel() {
    local root=$cache/$1
    [[ ! -e $root/.complete ]] || return 0
    need_wheel_tools
    say "unpacking $2 into $root"
    rm -rf -- "$root"
    python3 -m pip download --quiet --no-deps --only-binary=:all: --dest "$root" \
        --platform "${4:-manylinux2014_x86_64}" --platform "${4:-manylinux_2_28_x86_64}" "$2"
    unzip -q "$root"/*.whl "${3:-*}" -d "$root"
    rm -- "$root"/*.whl
    touch "$root/.complete"
}

# need_deb NAME PACKAGE [PATTERN...]: unpacks one Debian package, or some of it, without its dependencies, into $cache/NAME.
need_deb() {
    local root=$cache/$1
    [[ ! -e $root/.complete ]] || return 0
    say "unpacking $2 into $root"
    rm -rf -- "$root"
    mkdir -p "$root/lists/partial"
    local options=(
        -qq "-oDir::State::Lists=$root/lists" "-oDir::Cache=$root/lists"
        -oDebug::NoLocking=1 "-oAPT::Sandbox::User=$(id -un)"
    )
    apt-get "${options[@]}" update
    (cd "$root/lists" && apt-get "${options[@]}" download "$2")
    dpkg --fsys-tarfile "$root"/lists/*.deb | tar -x -C "$root" --wildcards "${@:3}"
    rm -rf -- "$root/lists"
    touch "$root/.complete"
}

# need_unpacked NAME ARCHITECTURE PACKAGE...: unpacks Debian packages and their dependencies into
# $cache/NAME. Installing another architecture's would upgrade much of the system.
need_unpacked() {
    local root=$cache/$1 architecture=$2 package
    shift 2
    [[ ! -e $root/.complete ]] || return 0
    say "unpacking $* for $architecture into $root"
    mkdir -p "$root/apt/lists/partial" "$root/apt/archives/partial"
    local options=(
        -qq "-oAPT::Architecture=$architecture" "-oAPT::Architectures=$architecture"
        "-oDir::State::Lists=$root/apt/lists" "-oDir::Cache=$root/apt" -oDir::State::status=/dev/null
        -oDebug::NoLocking=1 "-oAPT::Sandbox::User=$(id -un)"
    )
    apt-get "${options[@]}" update
    apt-get "${options[@]}" install -y --no-install-recommends --download-only "$@"
    for package in "$root"/apt/archives/*.deb; do
        dpkg -x "$package" "$root"
    done
    rm -rf -- "$root/apt"
    touch "$root/.complete"
}

# Puts the newest CUDA's OpenCL headers, with Khronos's C++ bindings, into $cache/$cuda_headers/CL.
need_cuda_headers() {
    need_wheel cuda-13.4.92 nvidia-cuda-opencl==13.4.92
    export cuda_headers=cuda-13.4.92/nvidia/cu13/include
}

# Puts Khronos's ICD loader into $khronos_loader, a folder for LD_LIBRARY_PATH.
need_khronos_loader() {
    khronos_loader=$cache/khronos-loader/lib
    need_wheel khronos-loader intel-opencl-rt==2026.2.0 '*/lib/libOpenCL.so.1'
    need_conda intel-2026.2 intel-opencl-rt=2026.2.0
    mkdir -p "$khronos_loader"
    # Intel built it, and it needs four of Intel's libraries.
    ln -sf "$cache"/khronos-loader/*/data/lib/libOpenCL.so.1 \
        "$cache"/intel-2026.2/lib/lib{imf.so,intlc.so.5,irng.so,svml.so} "$khronos_loader"
}

# Prints a folder for OCL_ICD_VENDORS that holds only the given .icd files.
vendors() {
    local folder=$cache/vendors/$1 file number=0
    shift
    rm -rf -- "$folder"
    mkdir -p "$folder"
    for file; do
        cp "$file" "$folder/$((number++)).icd"
    done
    echo "$folder"
}
