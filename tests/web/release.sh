#!/bin/sh
# Builds the previous release's site from the repository's history, once, and prints its folder.
set -eu
cd "$(dirname "$0")/../.."

release=c07aba2
folder=$PWD/build-release/$release

# A second caller waits for the first.
mkdir -p build-release
exec 9>build-release/lock
flock 9

if [ ! -f "$folder/built" ]; then
    if ! git cat-file -e "$release^{commit}" 2>/dev/null; then
        echo "The history does not reach the previous release, $release, and nothing is fetched." \
            'Use a whole clone, or run: git fetch --unshallow' >&2
        exit 1
    fi
    rm -rf "$folder"
    mkdir -p "$folder"
    git archive "$release" | tar -x -C "$folder"
    CAROM_WEB_BUILD=$folder/build CAROM_SETUP=-Doptimization=0 \
        "$folder/src/platform/web/site.sh" "$folder/site" >&2
    touch "$folder/built"
fi
echo "$folder/site"
