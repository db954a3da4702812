#!/usr/bin/env bash
# Copies a support module from one solution to each file in tests/shipped.txt that has a module of
# that name. A user's own solutions are never touched.
set -euo pipefail

if [ $# -ne 2 ]; then
    echo 'usage: tests/copy_module.sh MODULE src/bin/EDITED.rs' >&2
    exit 2
fi
opening="pub mod $1 {"
# A module ends at the first closing brace in the first column.
module=$(tr -d '\r' <"$2" | sed -n "/^$opening\$/,/^}\$/p")
if [ -z "$module" ]; then
    echo "copy_module.sh: $2 has no line '$opening'" >&2
    exit 1
fi

tests=$(dirname "$0")
tr -d '\r' <"$tests/shipped.txt" | while read -r solution; do
    file=$tests/../src/bin/$solution.rs
    grep -q "^$opening" "$file" || continue
    updated=$(tr -d '\r' <"$file" | MODULE=$module awk -v opening="$opening" '
        $0 == opening { print ENVIRON["MODULE"]; inside = 1 }
        !inside { print }
        $0 == "}" { inside = 0 }')
    if [ "$updated" != "$(cat "$file")" ]; then
        printf '%s\n' "$updated" >"$file"
        echo "updated src/bin/${file##*/}"
    fi
done
