#!/usr/bin/env bash
# Copies a module from one solution to each file in tests/shipped.txt that has a module of that
# name. A function, such as `solve`, goes only to the files for the same statement, whose names are
# the same up to the first underscore. A user's own solutions are never touched.
set -euo pipefail

if [ $# -ne 2 ]; then
    echo 'usage: tests/copy_module.sh MODULE_OR_FUNCTION src/bin/EDITED.rs' >&2
    exit 2
fi
opening="^(pub )?(mod|fn) ${1}[ (]"
# An item ends at the first closing brace in the first column.
item=$(tr -d '\r' <"$2" | awk -v opening="$opening" '$0 ~ opening, $0 == "}"')
edited=$(basename "$2" .rs)
case $item in
'')
    echo "copy_module.sh: $2 has no module or function called $1" >&2
    exit 1
    ;;
'pub mod '*) prefix= ;;
*) prefix=${edited%%_*} ;;
esac

tests=$(dirname "$0")
tr -d '\r' <"$tests/shipped.txt" | while read -r solution; do
    file=$tests/../src/bin/$solution.rs
    [[ $solution == "$prefix"* ]] || continue
    grep -Eq "$opening" "$file" || continue
    updated=$(tr -d '\r' <"$file" | ITEM=$item awk -v opening="$opening" '
        $0 ~ opening { print ENVIRON["ITEM"]; inside = 1 }
        !inside { print }
        $0 == "}" { inside = 0 }')
    if [ "$updated" != "$(cat "$file")" ]; then
        printf '%s\n' "$updated" >"$file"
        echo "updated src/bin/${file##*/}"
    fi
done
