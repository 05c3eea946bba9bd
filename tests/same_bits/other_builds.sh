#!/usr/bin/env bash
# Checks the pinned hashes under other compilers, optimisations and processors.
# Needs clang, gcc-aarch64-linux-gnu, libc6-dev-arm64-cross and qemu-user; and for wasm,
# what `./run web` installs, and Node.js.
set -euo pipefail
cd "$(dirname "$0")/../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

assets=()
for path in assets/sectors/* assets/tables/*; do
    assets+=("${path#assets/}" "$path")
done
assets/embed.py "$scratch/assets.c" "${assets[@]}"

# check NAME RUNNER COMPILER FLAG...: builds with the flags that meson gives these folders.
check() {
    local name=$1 runner=$2
    shift 2
    "$@" -std=c11 -D_XOPEN_SOURCE=700 -ffp-contract=off -fno-math-errno -fno-tree-vectorize \
        -Isrc -Isrc/include -o "$scratch/$name" \
        src/{base,core/*,core/*/fast,game,game/*,game/modes/{run,storm,table}}/*.c src/system/{asset,memory}.c \
        "$scratch/assets.c" tests/same_bits/pinned.c -lm
    "$runner" "$scratch/$name" || { echo "$name: different bits"; return 1; }
    echo "$name: same bits"
}

jobs=()
check gcc-unoptimised env gcc -O0 & jobs+=($!)
check gcc-native env gcc -O3 -march=native & jobs+=($!)
check clang-unoptimised env clang -O0 & jobs+=($!)
check clang-native env clang -O3 -march=native & jobs+=($!)
check arm64 qemu-aarch64 aarch64-linux-gnu-gcc -O3 -static & jobs+=($!)
check wasm tests/same_bits/wasi.mjs clang --target=wasm32-wasi -O3 -msimd128 -mbulk-memory \
    -mnontrapping-fptoint -msign-ext -ftls-model=local-exec -Wl,-z,stack-size=2097152 & jobs+=($!)
status=0
for job in "${jobs[@]}"; do
    wait "$job" || status=1
done
exit "$status"
