#!/usr/bin/env bash
# Starts the local judge in tests/judge, compiling it first if it has changed. Try --help.
# It must work with bash 3.2 and the tools that macOS has.
set -uo pipefail

fail() {
    printf 'run_tests.sh: %s\n' "$1" >&2
    exit 1
}

checksum() {
    cat "$root"/tests/judge/{,*/}*.rs "$root"/tests/common/reference/*.rs | cksum
}

# stop STATUS: ends the compiler and the linker that it may have started.
stop() {
    trap '' HUP INT QUIT TERM
    for compiler in $(jobs -p); do
        kill -KILL -- "-$compiler"
    done
    wait
    exit "$1"
} 2>/dev/null

# On Ctrl-C, rustc prints a long error. To avoid that, `set -m` puts it in its own process group,
# which Ctrl-C does not reach, and this script kills it instead.
build() {
    draft=$folder/draft-$$
    trap 'rm -rf "$draft"' EXIT
    trap 'stop 130' INT
    trap 'stop 143' HUP QUIT TERM
    mkdir -p "$draft" || fail "cannot compile the judge, since $folder cannot be written"

    set -m
    TMPDIR=$draft rustc -O --edition 2021 -o "$draft/judge" "$root/tests/judge/main.rs" \
        </dev/null >"$draft/messages" 2>&1 &
    set +m
    if ! wait $!; then
        cat "$draft/messages" >&2
        fail 'cannot compile the judge, which needs rustc 1.75 or later'
    fi

    [ "$(checksum)" = "$sum" ] || fail 'the judge changed while it was being compiled: run again'
    mv -f "$draft/judge" "$judge" || fail "cannot write $judge"
    rm -rf "$draft"
}

script=$0
while [ -L "$script" ]; do
    link=$(readlink "$script") || fail "cannot follow the link $script"
    case $link in
        /*) script=$link ;;
        *) script=$(dirname "$script")/$link ;;
    esac
done
root=$(dirname "$script")

# The executable's name contains the checksum of its sources. If it exists, it is up to date.
sum=$(checksum) || fail 'cannot read the judge in tests/judge'
folder=$root/target/run_tests
judge=$folder/judge-${sum// /-}

[ -x "$judge" ] || build
exec "$judge" "$root" "$@"
