#!/bin/sh
# Builds Carom for Windows. `./run windows` installs what this needs, and then calls it.
# usage: program.sh FOLDER    writes carom.exe there, with its licences and the library for plugins
set -eu

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
top=$here/../../..
build=${CAROM_WINDOWS_BUILD:-$top/build-windows}

case "$#:${1:-}" in
1:[!-]*) ;;
1:-h | 1:--help)
    echo 'Usage: ./run windows FOLDER'
    echo 'Builds Carom for Windows, and writes carom.exe to FOLDER with its licences.'
    exit 0
    ;;
*)
    echo 'run: expected ./run windows FOLDER' >&2
    exit 2
    ;;
esac

# shellcheck source=src/platform/quietly.sh
. "$top/src/platform/quietly.sh"

mkdir -p "$1"
libraries=$("$here/libraries.sh")
# A build folder keeps its cross file for life, so newer libraries need it set up afresh.
if [ ! -f "$build/build.ninja" ] || ! grep -qF "$libraries" "$build/meson-private/cmd_line.txt"; then
    echo 'run: building for Windows' >&2
    rm -rf "$build/meson-private"
    # shellcheck disable=SC2086 # one word for each option
    quietly meson setup -Ddebug=false ${CAROM_SETUP:-} --cross-file "$libraries/cross.ini" "$build" "$top"
    echo "$output" | grep 'WARNING: Embedding' >&2 || true
fi
quietly ninja -C "$build" src/carom.exe

x86_64-w64-mingw32-strip -o "$1/carom.exe" "$build/src/carom.exe"
cp "$build/src/carom.exe.a" "$1"
cp "$build/assets/all_licenses.txt" "$1/licenses.txt"
