#!/bin/sh
# Builds the browser version. `./run web` installs what this needs, and then calls it.
# usage: site.sh [FOLDER]    writes the site there; without a folder, serves it on a local port
set -eu

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
top=$here/../../..
build=${CAROM_WEB_BUILD:-$top/build-web}
site=${1:-$build/site}
# A browser keeps saves apart for each port, so it is always the same one.
port=${CAROM_PORT:-8264}

case "$#:${1:-}" in
0: | 1:[!-]*) ;;
1:-h | 1:--help)
    echo 'Usage: ./run web [FOLDER]'
    echo 'Serves the browser version on this computer, or writes it to FOLDER as a static site.'
    echo "The port is $port, unless CAROM_PORT names another."
    exit 0
    ;;
*)
    echo 'run: expected ./run web, or ./run web FOLDER' >&2
    exit 2
    ;;
esac

quietly() {
    if ! output=$("$@" 2>&1 </dev/null); then
        echo "$output" >&2
        exit 1
    fi
}

if [ ! -f "$build/build.ninja" ]; then
    echo 'run: building for the browser' >&2
    # shellcheck disable=SC2086 # one word for each option
    quietly meson setup ${CAROM_SETUP:-} --cross-file "$here/wasm32.ini" "$build" "$top"
fi
quietly ninja -C "$build"

mkdir -p "$site"
cp "$here"/page/*.html "$here"/page/*.css "$here"/page/*.js "$top/assets/carom.svg" \
    "$build/src/web/carom.wasm" "$site"
{
    cat "$build/assets/licenses.txt"
    printf '\nIt also embeds wasi-libc, its C library: https://github.com/WebAssembly/wasi-libc\n\n'
    cat "${WASI_LIBC_LICENSE:-/usr/share/doc/wasi-libc/copyright}" ||
        echo "run: before you publish, set WASI_LIBC_LICENSE to the file of wasi-libc's notices" >&2
} >"$site/licenses.txt"
if [ $# -eq 0 ]; then
    if ! python3 -c "import socket; socket.create_server(('127.0.0.1', $port))" 2>/dev/null; then
        echo "run: port $port is taken, so another is used. Saves made at $port will not show." >&2
        port=0
    fi
    exec python3 -u -m http.server --bind 127.0.0.1 --directory "$site" "$port"
fi
