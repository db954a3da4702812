#!/usr/bin/env bash
# Starts the local judge in tests/judge, compiling it first if it has changed. Try --help.
# It keeps to bash 3.2 and the tools that macOS has.
set -uo pipefail

fail() {
    printf 'run_tests.sh: %s\n' "$1" >&2
    exit 1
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

# The name holds the sources' checksum, so a judge that exists is current.
sum=$(cat "$root"/tests/judge/*.rs "$root"/tests/common/reference/*.rs | cksum) ||
    fail 'cannot read the judge in tests/judge'
folder=$root/target/run_tests
judge=$folder/judge-${sum// /-}

if [ ! -x "$judge" ]; then
    draft=$folder/draft-$$
    trap 'rm -rf "$draft"' EXIT
    mkdir -p "$draft" || fail "cannot compile the judge, since $folder cannot be written"
    rustc -O --edition 2021 -o "$draft/judge" "$root/tests/judge/main.rs" ||
        fail 'cannot compile the judge, which needs rustc 1.75 or later'
    mv -f "$draft/judge" "$judge" || fail "cannot write $judge"
    rm -rf "$draft"
fi
exec "$judge" "$root" "$@"
