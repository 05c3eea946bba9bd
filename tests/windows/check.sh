#!/usr/bin/env bash
# Builds Carom for Windows, and tests it under wine against the build for Linux.
# Needs wine, wine64, xvfb, xauth and clang-tidy. CAROM_BUILD names the build for Linux.
set -euo pipefail
cd "$(dirname "$0")/../.."
. .ci/lint.sh

if [ "${1:-}" != --in-xvfb ]; then
    tests/windows/build.sh
    ./run --version >/dev/null
    exec xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' tests/windows/check.sh --in-xvfb
fi

# Wine reads names by the locale, and would offer to download Mono and Gecko.
export WINEPREFIX=$PWD/build-wine/prefix LC_ALL=C.UTF-8 WINEDEBUG=-all \
    WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
mkdir -p "$WINEPREFIX"
# One server stays for all the tests. Started by a test, it would hold that test's pipes open.
wineserver --persistent
trap 'wineserver --kill' EXIT
wineboot >build-wine/wineboot.log 2>&1 || { cat build-wine/wineboot.log; exit 1; }

meson test -C build-wine --no-rebuild --print-errorlogs --suite windows
tests/library/windows.sh build-wine
CAROM=${CAROM_BUILD:-build}/src/carom python3 tests/windows/program_test.py
git ls-files '*windows*.c' | tidy build-wine
