#!/usr/bin/env bash
# Checks the library as its users meet it: installed, as a subproject, and built for ARM64.
# Needs g++, clang, gcc-aarch64-linux-gnu, libc6-dev-arm64-cross and qemu-user.
# CAROM_BUILD names the build to install. windows.sh checks the library for Windows.
set -euo pipefail
cd "$(dirname "$0")/../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
build=${CAROM_BUILD:-build}
strict=(-pedantic -Wall -Wextra -Werror)

quietly() {
    "$@" >"$scratch/log" 2>&1 || { cat "$scratch/log"; return 1; }
}

# none COMPLAINT NAMES: fails unless the list is empty.
none() {
    [ -z "$2" ] || { printf '%s:\n%s\n' "$1" "$2"; return 1; }
}

# prints EXAMPLE COMMAND...: the output must be as recorded. In the race, what the built-in methods
# are called and what they cost is left out, so their rows must all be alike.
prints() {
    "${@:2}" | sed -E 's/^mine +[0-9.]+ /mine /; t; s/^[a-z]+ +[0-9]+\.[0-9]+ +[0-9]+ /built-in /' |
        uniq | diff "tests/library/$1.txt" -
}

# exports_only_the_interface NM FLAG... FILE
exports_only_the_interface() {
    diff <(grep -ho '^CAROM_API[^(]*' "$prefix"/include/carom/*.h | grep -o 'carom_[a-z_]*$' | sort) \
        <("$@" --extern-only --defined-only | awk 'NF == 3 { print $3 }' | sort)
}

# option NAME: its value in the build.
option() {
    meson introspect --buildoptions "$build" | python3 -c 'import json, sys
print(*(each["value"] for each in json.load(sys.stdin) if each["name"] == sys.argv[1]))' "$1"
}

# Under a root of its own, as a package is made.
install_library() {
    quietly ./run --version
    quietly meson install -C "$build" --destdir "$scratch/root"
    prefix=$scratch/root$(option prefix)
    lib=$prefix/$(option libdir)
}

examples_run() {
    local -x PKG_CONFIG_LIBDIR=$lib/pkgconfig PKG_CONFIG_SYSROOT_DIR=$scratch/root
    local example shared static maths
    read -ra shared < <(pkg-config --cflags --libs carom)
    read -ra static < <(pkg-config --cflags --libs --static carom)
    awk '/^```$/ { inside = 0 } inside; /^```c$/ { inside = 1 }' docs/library.md >"$scratch/bounce.c"
    for example in "$scratch/bounce.c" docs/examples/*.c; do
        grep -q '^int main' "$example" || continue
        maths=$(sed -n 's/^#include <math.h>$/-lm/p' "$example")
        cc -std=c11 "${strict[@]}" "$example" "${shared[@]}" ${maths:+"$maths"} -o "$scratch/shared"
        cc -std=c11 "${strict[@]}" "$example" "${static[@]}" -static -o "$scratch/static"
        [[ $(readelf --dynamic "$scratch/shared") == *'[libcarom.so.0]'* ]]
        prints "$(basename "$example" .c)" env LD_LIBRARY_PATH="$lib" "$scratch/shared"
        prints "$(basename "$example" .c)" "$scratch/static"
    done
}

# By the line in its own first comment. tests/cli/plugins_test.py loads it.
plugin_builds() {
    local -x PKG_CONFIG_LIBDIR=$lib/pkgconfig PKG_CONFIG_SYSROOT_DIR=$scratch/root
    cp docs/examples/plugin.c "$scratch"
    (cd "$scratch" && bash -c "$(sed -n 's|^// *cc |cc |p' plugin.c) -std=c11 ${strict[*]}")
    [[ $(nm --dynamic --extern-only --defined-only "$scratch/mine.so") == *' carom_method'* ]]
}

# Linking shows that C++ sees the functions under their C names.
headers_stand_alone() {
    local header compiler
    for header in carom.h:carom_world_destroy debug.h:carom_broad_destroy; do
        for compiler in 'gcc -xc -std=c11' 'clang -xc -std=c11' 'g++ -xc++ -std=c++11' \
            'clang++ -xc++ -std=c++20'; do
            printf '#include <carom/%s>\nint main(void) { %s(NULL); }\n' "${header%:*}" "${header#*:}" |
                $compiler "${strict[@]}" -I"$prefix/include" - -L"$lib" -lcarom -o "$scratch/alone"
        done
    done
}

names_are_sealed() {
    exports_only_the_interface nm "$lib/libcarom.a"
    exports_only_the_interface nm --dynamic "$lib/libcarom.so"
}

# Tables of pointers are in .data.rel.ro, which the loader makes read-only.
has_no_global_state() {
    none 'writable data' "$(size -A "$lib/libcarom.a" |
        awk '$1 ~ /^\.t?(data|bss)/ && $1 !~ /^\.data\.rel\.ro/ && $2 > 0')"
}

# Scenes are written to the caller's stream, so it is the standard streams that are ruled out.
never_prints_or_exits() {
    local ends='_?_?[eE]xit|quick_exit|atexit|abort|raise|kill|signal|v?errx?|error'
    local prints='stdin|stdout|stderr|(__)?v?d?printf(_chk)?|puts|putchar|perror|write|v?warnx?'
    local keeps_state='s?rand(om)?|strtok|setlocale|getenv|time|clock(_gettime)?'
    none 'forbidden calls' "$(nm --undefined-only "$lib/libcarom.a" |
        awk -v names="^($ends|$prints|$keeps_state)$" '$2 ~ names')"
}

# With no package to be found, and with flags that would change the bits if they reached the core.
works_as_a_subproject() {
    local project=$scratch/consumer
    mkdir -p "$project/subprojects/carom"
    cp tests/library/consumer/meson.build docs/examples/broad_phase.c "$project"
    cp -r meson.build meson_options.txt src "$project/subprojects/carom"
    PKG_CONFIG_LIBDIR=$scratch/nowhere CFLAGS='-march=native -ffast-math' \
        quietly meson setup "$project/build" "$project" --buildtype release -Db_lto=true
    quietly meson compile -C "$project/build"
    prints broad_phase "$project/build/broad_phase"
    tests/same_bits/build.sh "$project/pinned" "$project/build/subprojects/carom/src/libcarom.a" \
        gcc -O3 -march=native
    "$project/pinned"
}

runs_on_arm64() {
    local host=aarch64-linux-gnu arm=$scratch/arm64
    cat >"$arm.ini" <<END
[binaries]
c = '$host-gcc'
ar = '$host-ar'
strip = '$host-strip'
[host_machine]
system = 'linux'
cpu_family = 'aarch64'
cpu = 'aarch64'
endian = 'little'
END
    quietly meson setup "$arm" --cross-file "$arm.ini" -Dprogram=disabled -Ddebug=false -Dwerror=true
    quietly meson install -C "$arm" --destdir "$arm/root"
    exports_only_the_interface "$host-nm" "$arm/src/libcarom.a"
    "$host-gcc" -Isrc/include docs/examples/broad_phase.c "$arm/src/libcarom.a" -lm -static \
        -o "$arm/broad_phase"
    prints broad_phase qemu-aarch64 "$arm/broad_phase"
    tests/same_bits/build.sh "$arm/pinned" "$arm/src/libcarom.a" "$host-gcc" -O3 -static
    qemu-aarch64 "$arm/pinned"
}

for check in install_library examples_run plugin_builds headers_stand_alone names_are_sealed \
    has_no_global_state never_prints_or_exits works_as_a_subproject runs_on_arm64; do
    echo "library: ${check//_/ }"
    "$check"
done
