# shellcheck shell=sh
# quietly COMMAND...: shows its output only if it fails, and leaves that in $output.
# Standard output is kept for the program's own results, and a build with nothing to say is quiet.
quietly() {
    if ! output=$("$@" 2>&1 </dev/null); then
        echo "$output" >&2
        exit 1
    fi
}
