#!/bin/sh
# Builds SDL, SDL_ttf, FreeType, libpng and cmocka for Windows from Debian's source packages, unless
# they are in the user's cache already, and prints their folder. It holds cross.ini for meson, and
# licenses.txt for what gets linked. Their own build systems would take several times as long, mostly
# to probe a system that is known, and to compile parts that Carom does not use.
set -eu

host=x86_64-w64-mingw32
cc=$host-gcc-posix

# An update of any of these, or of this script, starts a new folder.
key=$({
    cat "$0"
    dpkg-query -W gcc-mingw-w64-x86-64-posix mingw-w64-x86-64-dev libz-mingw-w64-dev
    apt-cache show --no-all-versions libsdl2-dev libsdl2-ttf-dev libfreetype-dev libpng-dev \
        libcmocka-dev 2>/dev/null | grep '^Version:'
} | sha256sum | cut -c 1-12)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/carom
prefix=$cache/windows-$key

private_apt() {
    tool=$1
    shift
    "$tool" -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$work/apt/sources" \
        -o Dir::State::Lists="$work/apt/lists" -o Dir::Cache="$work/apt" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

# Asks the system's own package sources for source code, without changing how the system is set up.
list_sources() {
    mkdir -p apt/sources apt/lists/partial
    cat /etc/apt/sources.list /etc/apt/sources.list.d/*.list 2>/dev/null |
        sed -n 's/^[[:space:]]*deb[[:space:]]/deb-src /p' >apt/sources/lines.list
    for file in /etc/apt/sources.list.d/*.sources; do
        [ ! -f "$file" ] || sed 's/^Types:.*/Types: deb-src/I' "$file" >"apt/sources/${file##*/}"
    done
    # One source that has no source code should not stop the others from serving.
    private_apt apt-get update || true
}

# fetch PACKAGE: unpacks its newest version into a folder of that name. A mirror that lags may list
# an update before it has the files.
fetch() {
    for version in $(private_apt apt-cache showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -ruV); do
        if private_apt apt-get source --download-only --only-source "$1=$version"; then
            dpkg-source -q --no-check -x "$1_${version#*:}.dsc" "$1"
            echo "run: compiling $1 $version"
            return
        fi
    done
    echo "run: apt cannot fetch the source package $1"
    exit 1
}

# library NAME NEEDS FLAGS FILE...: compiles the files into a static library, and tells pkg-config of
# it and of the libraries that it needs. Run it in the package's folder.
library() {
    name=$1 needs=$2 flags=$3
    shift 3
    # windows.h would bring in every vector instruction there is, which doubles a file's time.
    # shellcheck disable=SC2086 # one word for each flag
    printf '%s\n' "$@" | xargs -P "$(nproc)" -I FILE "$cc" -O1 -w -pipe \
        -D_X86INTRIN_H_INCLUDED -I "$prefix/include" $flags -c FILE -o FILE.o
    printf '%s.o\n' "$@" | xargs "$host-ar" qcs "$prefix/lib/lib$name.a"
    cat >"$prefix/lib/pkgconfig/$name.pc" <<END
Name: $name
Description: $name for Windows
Version: $(dpkg-parsechangelog -S Version | sed 's/[-+~].*//')
Cflags: -I\${pcfiledir}/../../include
Libs: -L\${pcfiledir}/.. -l$name $needs
END
}

# notice NAME: adds standard input to the licences, under that heading.
notice() {
    { printf '\n\n%s\n%s\n' "$1" "$(echo "$1" | sed 's/./=/g')" && cat; } >>"$prefix/licenses.txt"
}

# What is left: Direct3D 9 and 11 and the software renderer, WASAPI sound, and gamepads.
build_sdl() (
    fetch libsdl2
    cd libsdl2
    unused='D3D12|OPENGL|RENDER_OGL|VULKAN|DSOUND|WINMM|GAMING_INPUT|SENSORSAPI|SDL_HAPTIC|SDL_POWER'
    sed -i -E -e "/^#define [A-Z0-9_]*($unused)/d" -e '/^#define SDL_config_h_/a\
#define HAVE_LIBC 1\
#define SDL_MAIN_HANDLED 1\
#define HAVE_GCC_ATOMICS 1\
#define HAVE_SCALBN 1\
#define SDL_HAPTIC_DISABLED 1\
#define SDL_HAPTIC_DUMMY 1\
#define SDL_DISABLE_IMMINTRIN_H 1' include/SDL_config_windows.h
    cp include/*.h "$prefix/include"
    notice SDL <LICENSE.txt
    notice 'HIDAPI, in SDL' <src/hidapi/LICENSE-orig.txt
    # DYNAPI_NEEDS_DLOPEN leaves out the table through which another SDL could replace this one.
    library sdl2 '-lgdi32 -limm32 -lole32 -loleaut32 -lsetupapi -luuid -lversion -lwinmm' \
        '-DDYNAPI_NEEDS_DLOPEN -DSDL_HAVE_BLIT_AUTO=0 -DSDL_HAVE_RLE=0 -DSDL_HAVE_YUV=0' \
        src/*.c src/atomic/*.c src/cpuinfo/*.c src/events/*.c src/file/*.c src/hidapi/*.c \
        src/stdlib/*.c src/locale/*.c src/thread/*.c src/thread/generic/SDL_syscond.c src/timer/*.c \
        src/audio/*.c src/audio/disk/*.c src/audio/dummy/*.c src/audio/wasapi/*.c \
        src/joystick/*.c src/joystick/hidapi/*.c src/joystick/virtual/*.c \
        src/haptic/*.c src/haptic/dummy/*.c src/sensor/*.c src/sensor/dummy/*.c \
        src/render/*.c src/render/direct3d/*.c src/render/direct3d11/*.c src/render/software/*.c \
        src/video/*.c src/video/dummy/*.c \
        src/core/windows/*.c src/filesystem/windows/*.c src/joystick/windows/*.c \
        src/loadso/windows/*.c src/locale/windows/*.c src/thread/windows/*.c \
        src/timer/windows/*.c src/video/windows/*.c
)

# What is left: TrueType and OpenType outlines, hinted and smoothed.
build_freetype() (
    fetch freetype
    cd freetype
    modules='autofit_module|tt_driver|cff_driver|psaux_module|psnames_module|pshinter_module'
    sed -i -E "/$modules|sfnt_module|smooth_renderer/!d" include/freetype/config/ftmodule.h
    sed -i -E '/^#define FT_CONFIG_OPTION_(USE_ZLIB|USE_LZW|MAC_FONTS)/d' \
        include/freetype/config/ftoption.h
    cp -R include/. "$prefix/include"
    {
        printf 'This software is based in part on the work of the FreeType Team.\n\n'
        cat docs/FTL.TXT
    } | notice FreeType
    library freetype2 '' -DFT2_BUILD_LIBRARY \
        src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftglyph.c \
        src/base/ftinit.c src/base/ftmm.c src/base/ftstroke.c src/base/ftsystem.c \
        src/autofit/autofit.c src/cff/cff.c src/psaux/psaux.c src/pshinter/pshinter.c \
        src/psnames/psnames.c src/sfnt/sfnt.c src/smooth/smooth.c src/truetype/truetype.c
)

build_sdl_ttf() (
    fetch libsdl2-ttf
    cd libsdl2-ttf
    cp SDL_ttf.h "$prefix/include"
    notice SDL_ttf <LICENSE.txt
    library SDL2_ttf -lfreetype2 '' SDL_ttf.c
)

build_libpng() (
    fetch libpng1.6
    cd libpng1.6
    cp scripts/pnglibconf.h.prebuilt pnglibconf.h
    cp png.h pngconf.h pnglibconf.h "$prefix/include"
    notice libpng <LICENSE
    cp "/usr/$host/lib/libz.a" "$prefix/lib"
    rm pngtest.c
    library libpng -lz '' png*.c
)

# Only the tests link this.
build_cmocka() (
    fetch cmocka
    cd cmocka
    cp include/cmocka.h "$prefix/include"
    library cmocka '' '-Iinclude -DHAVE_SIGNAL_H -DHAVE_INTTYPES_H -DHAVE_SNPRINTF -DHAVE_VSNPRINTF' src/cmocka.c
)

# These come with the compiler, already built.
note_runtime_licenses() {
    sed -n '1,/^\*\//p' "/usr/$host/include/zlib.h" | sed '$d; 1s|^/\* ||' | notice zlib
    # That file covers all of MinGW-w64. Its tools, and the headers of Windows itself, add no code.
    awk -v RS= -v ORS='\n\n' '/^License: (BSD|ISC|expat)/ ||
        /^Files: (\*|mingw-w64-crt\/[cgms]|mingw-w64-libraries\/winpthreads\/[*is])/' \
        /usr/share/doc/mingw-w64-common/copyright | notice 'The MinGW-w64 runtime and winpthreads'
}

# The last file to be written, so it marks the folder as whole.
write_cross_file() {
    cat >"$prefix/cross.ini" <<END
[binaries]
c = '$cc'
ar = '$host-ar'
strip = '$host-strip'
windres = '$host-windres'
pkgconfig = 'pkg-config'

[properties]
pkg_config_libdir = '$prefix/lib/pkgconfig'
linked_licenses = '$prefix/licenses.txt'

[built-in options]
c_link_args = ['-static']

[host_machine]
system = 'windows'
cpu_family = 'x86_64'
cpu = 'x86_64'
endian = 'little'
END
}

mkdir -p "$cache"
# A second run waits for the first.
exec 9>"$cache/windows.lock"
flock 9
if [ ! -f "$prefix/cross.ini" ]; then
    echo "run: building the libraries for Windows, once, in $prefix"
    work=$prefix/work
    rm -rf "$prefix"
    mkdir -p "$work" "$prefix/include" "$prefix/lib/pkgconfig"
    printf '\nIt also holds these libraries.' >"$prefix/licenses.txt"
    cd "$work"
    list_sources
    build_sdl
    build_freetype
    build_sdl_ttf
    build_libpng
    build_cmocka
    note_runtime_licenses
    rm -rf "$work"
    write_cross_file
fi >&2 </dev/null
echo "$prefix"
