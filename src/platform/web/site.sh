#!/bin/sh
# Builds the browser version. `./run web` installs what this needs, and then calls it.
# usage: site.sh [FOLDER]    writes the site there; without a folder, serves it on this computer
set -eu

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
top=$here/../../..
build=${CAROM_WEB_BUILD:-$top/build-web}
site=${1:-$build/site}

case "$#:${1:-}" in
0: | 1:[!-]*) ;;
1:-h | 1:--help)
    echo 'Usage: ./run web [FOLDER]'
    echo 'Serves the browser version on this computer, or writes it to FOLDER as a static site.'
    echo 'The port is 8737, unless CAROM_PORT names another.'
    exit 0
    ;;
*)
    echo 'run: expected ./run web, or ./run web FOLDER' >&2
    exit 2
    ;;
esac

# shellcheck source=src/platform/quietly.sh
. "$top/src/platform/quietly.sh"

if [ ! -f "$build/build.ninja" ]; then
    echo 'run: building for the browser' >&2
    # shellcheck disable=SC2086 # one word for each option
    quietly meson setup ${CAROM_SETUP:-} --cross-file "$here/wasm32.ini" "$build" "$top"
fi
quietly ninja -C "$build"

{
    cat "$build/assets/licenses.txt"
    printf '\nIt also embeds wasi-libc, its C library: https://github.com/WebAssembly/wasi-libc\n\n'
    cat "${WASI_LIBC_LICENSE:-/usr/share/doc/wasi-libc/copyright}" ||
        echo "run: before you publish, set WASI_LIBC_LICENSE to the file of wasi-libc's notices" >&2
} >"$build/licenses.txt"
python3 "$here/publish.py" "$site" "$here"/page/*.html "$here"/page/*.css "$here"/page/*.js \
    "$here/page/carom.webmanifest" "$here/carom-worker.js" "$top/assets/carom.svg" \
    "$build"/src/web/*.png "$build/src/web/carom.wasm" "$build/licenses.txt"
if [ $# -eq 0 ]; then
    exec python3 -u "$here/serve.py" "$site" "${CAROM_PORT:-8737}"
fi
