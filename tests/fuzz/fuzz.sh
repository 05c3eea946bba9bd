#!/usr/bin/env bash
# Fuzzes the API or one reader under ASan and UBSan. Needs clang with libFuzzer (libclang-rt-dev).
# usage: fuzz.sh api|scene|settings|scores|progress|runs|stars|lessons|links|backup [SECONDS]
# The corpus, and any input that fails, are left in build-fuzz.
set -euo pipefail
cd "$(dirname "$0")/../.."
target=${1:?usage: fuzz.sh api|scene|settings|scores|progress|runs|stars|lessons|links|backup [SECONDS]}

if [ ! -f build-fuzz/build.ninja ]; then
    CC=clang CFLAGS='-fsanitize=fuzzer-no-link -fno-sanitize-recover=all' meson setup build-fuzz \
        -Db_sanitize=address,undefined -Db_lundef=false -Doptimization=2 -Dtests=enabled
fi
ninja -C build-fuzz "tests/fuzz/${target}_fuzz"

corpus=build-fuzz/corpus/$target
mkdir -p "$corpus"
if [ "$target" = scene ]; then
    find assets tests/cases tests/samples -name '*.scene' -exec cp {} "$corpus" \;
elif [ "$target" = links ]; then
    while read -r link; do
        printf %s "$link" >"$corpus/${link//[^a-z0-9]/}"
    done <tests/samples/links-1.txt
elif [ "$target" != api ]; then
    cp tests/samples/"$target"-* "$corpus"
fi
exec "build-fuzz/tests/fuzz/${target}_fuzz" "$corpus" -max_total_time="${2:-600}" -max_len=4096 \
    -timeout=60 -artifact_prefix="build-fuzz/$target-"
