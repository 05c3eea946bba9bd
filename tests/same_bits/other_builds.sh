#!/usr/bin/env bash
# Checks the pinned hashes unoptimised, under clang, and in the code that the site runs.
# tests/library/check.sh checks them under gcc for this very processor, and on ARM64.
# Needs clang and Node.js.
set -euo pipefail
cd "$(dirname "$0")/../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# from_source COMPILER FLAG...
from_source() {
    tests/same_bits/build.sh "$scratch/$1" src/core "$@"
    "$scratch/$1"
}

unoptimised() {
    from_source gcc -O0
}

under_clang() {
    from_source clang -O3 -march=native
}

# From an archive, the linker takes only the objects that it needs.
as_webassembly() {
    local build=${CAROM_WEB_BUILD:-build-web}
    ./run web "$scratch/site"
    ninja -C "$build" -t cleandead >/dev/null
    find "$build/src/web/carom.wasm.p" -name '*.o' -exec llvm-ar rc "$scratch/site.a" {} +
    clang --target=wasm32-wasi -std=c11 -O1 -Isrc -Isrc/include -Wl,-z,stack-size=2097152 \
        tests/same_bits/pinned.c "$scratch/site.a" -o "$scratch/pinned.wasm"
    tests/same_bits/wasi.mjs "$scratch/pinned.wasm"
}

for check in as_webassembly unoptimised under_clang; do
    echo "same bits: ${check//_/ }"
    "$check"
done
