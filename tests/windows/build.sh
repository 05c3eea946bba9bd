#!/usr/bin/env bash
# Builds all that check.sh runs, in build-wine, with warnings as errors.
set -euo pipefail
cd "$(dirname "$0")/../.."

CAROM_WINDOWS_BUILD=build-wine \
    CAROM_SETUP='-Dwerror=true -Doptimization=1 -Dtests=enabled --cross-file tests/windows/wine.ini' \
    ./run windows build-wine/out
ninja --quiet -C build-wine src/libcarom.a src/libcarom-0.dll docs/examples/libplugin.dll
# With that wrapper, meson builds the tests and runs none.
output=$(meson test -C build-wine --suite windows --wrapper true 2>&1) || { echo "$output"; exit 1; }
