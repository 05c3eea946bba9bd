#!/usr/bin/env bash
# Builds pinned.c and the game, with the flags that meson gives them. Run it from the project's top.
# usage: build.sh PROGRAM CORE COMPILER FLAG...    CORE is a libcarom.a, or the folder src/core
set -euo pipefail
program=$1 core=$2
shift 2

assets=()
for path in assets/{sectors,tables,matches}/*; do
    assets+=("${path#assets/}" "$path")
done
assets/embed.py "$program-assets.c" "${assets[@]}"

mapfile -t inputs < <(find src/base src/game "$core" -name '*.[ac]')
"$@" -std=c11 -D_XOPEN_SOURCE=700 -ffp-contract=off -fno-math-errno -fno-tree-vectorize \
    -Isrc -Isrc/include -o "$program" tests/same_bits/pinned.c "$program-assets.c" \
    src/system/{asset,memory}.c "${inputs[@]}" -lm
