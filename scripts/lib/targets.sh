# shellcheck shell=bash
# Sets up each foreign target: its linker, runner and OpenCL driver.
# Source setup.sh first.

: "${cache:?}"

# use_tools TARGET LINKER RUNNER...: the runner becomes a script, so that its paths may have spaces.
use_tools() {
    local target=$1 name=${1^^} runner=$cache/run-$1
    export "CARGO_TARGET_${name//-/_}_LINKER=$2" "CC_${target//-/_}=$2"
    shift 2
    printf '#!/usr/bin/env bash\nexec %s "$@"\n' "$(printf '%q ' "$@")" >"$runner"
    chmod +x "$runner"
    export target_options=(--target "$target" --config "target.$target.runner = ['$runner']")
}

# need_driver DEBIAN_ARCHITECTURE GCC_PREFIX: puts PoCL into $pocl, and sets $driver to the variables that
# it needs. It links each kernel with the target's `ld`.
need_driver() {
    pocl=$cache/linux-$1
    need_unpacked "linux-$1" "$1" pocl-opencl-icd ocl-icd-libopencl1
    driver=(
        "OCL_ICD_VENDORS=$pocl/etc/OpenCL/vendors" "POCL_CACHE_DIR=$pocl/kernels" "COMPILER_PATH=/usr/$2/bin"
        "LIBRARY_PATH=/usr/$2/lib:$(dirname "$("$2-gcc" -print-libgcc-file-name)")"
    )
}

# use_linux TARGET DEBIAN_ARCHITECTURE MULTIARCH_NAME GCC_PREFIX DYNAMIC_LINKER [EMULATOR]
use_linux() {
    need_packages "gcc-$4" "libc6-dev-$2-cross" ${6:+qemu-user}
    need_driver "$2" "$4"
    local libraries=$pocl/usr/lib/$3
    use_tools "$1" "$4-gcc" env "${driver[@]}" \
        ${6:+"$6"} "$pocl/lib/$3/$5" --library-path "$pocl/lib/$3:$libraries"
    # A folder of its own, so that the linker sees no second libc.
    export OPENCL_LIB_DIR=$pocl/opencl
    mkdir -p "$OPENCL_LIB_DIR"
    cp "$libraries/libOpenCL.so.1" "$OPENCL_LIB_DIR/"
}

# use_windows x86_64|i686
use_windows() {
    local target=$1-pc-windows-gnu gcc=$1-w64-mingw32-gcc
    export WINEPREFIX=$cache/wine-$1 WINEDEBUG=-all WINEPATH=$cache/wine-libraries-$1
    # Wine's debugger would end a crashed test with status 0, and a backtrace crashes 32-bit Wine.
    export WINEDLLOVERRIDES=winedbg.exe=d RUST_BACKTRACE=0
    if [[ $1 == x86_64 ]]; then
        need_packages gcc-mingw-w64-x86-64-win32 wine wine64 pocl-opencl-icd ocl-icd-libopencl1
        use_tools "$target" "$gcc" env "OCL_ICD_VENDORS=$(vendors wine /etc/OpenCL/vendors/pocl.icd)" \
            /usr/lib/wine/wine64
        wine_server=(/usr/lib/wine/wineserver64)
    else
        use_wine32 "$target" "$gcc"
    fi
    mkdir -p "$WINEPATH"
    "$gcc" -shared scripts/lib/bcryptprimitives.c -Wl,--kill-at -ladvapi32 -o "$WINEPATH/bcryptprimitives.dll"
    trap '"${wine_server[@]}" --kill || true' EXIT
    # The server would end between two tests, and a test that starts just then fails to connect.
    mkdir -p "$WINEPREFIX"
    "${wine_server[@]}" --persistent || say "Wine's server is running already"
}

# use_wine32 TARGET LINKER
use_wine32() {
    local root=$cache/wine32
    local libraries=$root/usr/lib/i386-linux-gnu
    # Wine starts itself again, and so needs a 32-bit dynamic linker in its usual place.
    need_packages libc6-i386 gcc-mingw-w64-i686-win32 gcc-i686-linux-gnu libc6-dev-i386-cross
    need_unpacked wine32 i386 wine wine32 wine32-preloader
    need_driver i386 i686-linux-gnu
    # Debian marks this copy as Wine's own when it installs the package.
    cp "$root/usr/i686-w64-mingw32/lib/zlib1.dll" "$libraries/wine/i386-windows/"
    printf 'Wine builtin DLL\0' |
        dd of="$libraries/wine/i386-windows/zlib1.dll" bs=1 seek=64 conv=notrunc status=none
    local server=$root/usr/lib/wine/wineserver32
    local with_settings=(
        env "${driver[@]}" WINEARCH=win32 "WINESERVER=$server"
        "LD_LIBRARY_PATH=/usr/lib32:$libraries:$root/lib/i386-linux-gnu:$pocl/usr/lib/i386-linux-gnu:$pocl/lib/i386-linux-gnu"
    )
    use_tools "$1" "$2" "${with_settings[@]}" "$root/usr/lib/wine/wine"
    wine_server=("${with_settings[@]}" "$server")
}
