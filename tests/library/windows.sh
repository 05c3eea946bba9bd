#!/usr/bin/env bash
# Checks the library for Windows as its users meet it, under wine: static, and as a DLL.
# usage: windows.sh BUILD_FOLDER    one that is set up for Windows. WINE may name wine's program.
set -euo pipefail
build=$(realpath "$1")
cd "$(dirname "$0")/../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
host=x86_64-w64-mingw32
compile=("$host-gcc-posix" -std=c11 -pedantic -Wall -Wextra -Werror -Isrc/include)

run() {
    "${WINE:-wine}" "$@" | tr -d '\r'
}

interface() {
    grep -ho '^CAROM_API[^(]*' src/include/carom/*.h | grep -o 'carom_[a-z_]*$' | sort
}

exports_of() {
    "$host-objdump" -p "$1" | sed -n '/Name Pointer\] Table/,/^$/s/^\t\[.*\] //p' | sort
}

only_the_interface_is_exported() {
    diff <(interface) <(exports_of "$build/src/libcarom-0.dll")
    diff <(interface) <(exports_of "$build/src/carom.exe")
    diff <(interface) <("$host-nm" --extern-only --defined-only "$build/src/libcarom.a" |
        awk 'NF == 3 { print $3 }' | sort)
}

# Exceptions, longjmp and debuggers rely on this table, and sealing can scramble it.
the_stack_can_be_unwound() {
    "$host-objdump" -p "$build/src/libcarom-0.dll" >"$scratch/tables"
    grep -q 'Version: 1, Flags' "$scratch/tables"
    [ "$(grep -c 'begin address .* predecessor' "$scratch/tables")" = 0 ]
}

# Wine is given no other DLL, so this also shows that the library needs none.
examples_and_threads_run() {
    local library
    cp "$build/src/libcarom-0.dll" "$scratch"
    for library in libcarom.a libcarom.dll.a; do
        "${compile[@]}" docs/examples/pachinko.c "$build/src/$library" -o "$scratch/pachinko.exe"
        run "$scratch/pachinko.exe" | diff tests/library/pachinko.txt -
        "${compile[@]}" tests/library/threads.c "$build/src/$library" -o "$scratch/threads.exe"
        run "$scratch/threads.exe"
    done
}

ninja --quiet -C "$build" src/libcarom.a src/libcarom-0.dll src/carom.exe
for check in only_the_interface_is_exported the_stack_can_be_unwound examples_and_threads_run; do
    echo "library for Windows: ${check//_/ }"
    "$check"
done
