# shellcheck shell=bash
# The linters, for .ci/run and .ci/check. Both functions read paths, one a line.

# each PATTERN COMMAND...: runs the command on the paths that match, if there are any.
each() {
    { grep -E "$1" || true; } | xargs -r -d '\n' "${@:2}"
}

lint() {
    local paths
    paths=$(cat)
    each '\.[ch]$' clang-format --dry-run --Werror <<<"$paths"
    each '^run$|^\.ci/(run|check)$|\.sh$' shellcheck --external-sources <<<"$paths"
    each '\.py$' flake8 --max-line-length 100 <<<"$paths"
    each '^(src|assets|docs)/.*\.py$' mypy --strict --cache-dir /dev/null <<<"$paths"
}

# tidy BUILD_FOLDER
# One file a run, and one command a file: clang-tidy 14 loses track of va_start after the first.
tidy() {
    python3 -c 'import json, sys
print(json.dumps(list({entry["file"]: entry for entry in json.load(sys.stdin)}.values())))' \
        <"$1/compile_commands.json" >"$1/meson-private/compile_commands.json"
    nice -n 19 xargs -r -d '\n' -n 1 -P "$(nproc)" clang-tidy -p "$1/meson-private" --quiet 2>&1 |
        { grep -v 'warnings\? generated' || true; }
}
