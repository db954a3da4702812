#!/usr/bin/env bash
# The local judge. It keeps to bash 3.2 and POSIX tools, which is all that macOS has.
set -u
shopt -s nullglob
export LC_ALL=C

help() {
    cat <<'TEXT'
usage: run_tests.sh [--time-limit SECONDS] [SOLUTION...]
       run_tests.sh --stress [--seed N] [--seconds SECONDS] [--time-limit SECONDS] [SOLUTION...]

Compiles each changed src/bin/SOLUTION.rs alone with rustc -O, as a judge does. For every file
expected/SOLUTION/CASE.txt it runs the solution on inputs/CASE.txt and gives a verdict:

  AC   the output matches. CRLF, trailing spaces and a missing final newline do not count;
       a missing, extra or leading blank line does
  WA   the output differs
  RE   the program crashed, exited with a status other than 0, or printed without end
  TLE  the program ran past the time limit

With no SOLUTION it judges them all. A new solution needs only its source, an input and an expected
file. A solution with no case, and an input or expected file with no partner, count as failures.

  --time-limit SECONDS  for each run of a solution (default 2)
  --stress              instead of the saved cases, compare answers and routes with the reference
                        solvers on random cases, smallest first. The first difference is shown,
                        and saved under target/stress for copying into inputs/ and expected/
  --seed N              which random cases (default: new ones on each run)
  --seconds SECONDS     how long to stress each solution (default 5)
  -h, --help            this text

Exits 0 if something ran and everything passed, 2 for bad arguments, and 1 otherwise.
Verdicts are coloured on a terminal, unless NO_COLOR is set.
TEXT
}

root=$(dirname "$0")
built=$root/target/judge
time_limit=2 stress='' seed='' seconds=''
solutions=()
passed=0 failed=0 slowest_ms=-1 slowest=''
shown_lines=10 shown_columns=100

refuse() {
    printf 'run_tests.sh: %s\nTry --help.\n' "$1" >&2
    exit 2
}

# require OPTION VALUE PATTERN WHAT: refuses a value that does not match.
require() {
    [[ $2 =~ $3 ]] || refuse "$1 needs $4, found '$2'"
}

parse_arguments() {
    local name duration='^([1-9][0-9]{0,6}(\.[0-9]+)?|0?\.0*[1-9][0-9]*)$'
    while [ $# -gt 0 ]; do
        case $1 in
            -h | --help) help && exit ;;
            --stress) stress=yes ;;
            --time-limit) require "$1" "${2-}" "$duration" 'seconds above 0' && time_limit=$2 && shift ;;
            --seconds) require "$1" "${2-}" "$duration" 'seconds above 0' && seconds=$2 && shift ;;
            --seed) require "$1" "${2-}" '^[0-9]{1,19}$' 'a number of up to 19 digits' && seed=$2 && shift ;;
            -*) refuse "unknown option $1" ;;
            *)
                name=$(basename "$1" .rs)
                [ -f "$root/src/bin/$name.rs" ] || refuse "no solution src/bin/$name.rs"
                solutions+=("$name")
                ;;
        esac
        shift
    done
    [ -n "$stress" ] || [ -z "$seed$seconds" ] || refuse '--seed and --seconds need --stress'
}

# ---- Processes. Each gets a group of its own, so that a kill reaches whatever it started.

start() {
    set -m
    "$@" &
    set +m
}

stop_jobs() {
    local pid
    for pid in $(jobs -p) "$@"; do
        kill -KILL -- "-$pid"
        wait "$pid"
    done
    jobs >/dev/null # or bash may announce a killed job later
} 2>/dev/null

clean_up() {
    stop_jobs
    rm -rf "$scratch"
}

# Runs a command to its end. Waiting on a job, unlike running it directly, yields to a signal.
await() {
    start "$@"
    wait $!
}

# Both run as jobs.
solve() {
    ulimit -c 0
    ulimit -f "$3"
    exec "$1" <"$2" >"$scratch/stdout" 2>"$scratch/stderr"
}

watch_clock() {
    sleep "$time_limit"
    : >"$scratch/late"
    kill -KILL -- "-$1"
}

# execute PROGRAM INPUT OUTPUT_KIB: sets `status` and `elapsed`, and leaves `late` on a time-out.
execute() {
    local pid TIMEFORMAT=%3R
    rm -f "$scratch/late"
    {
        time {
            start solve "$@"
            pid=$!
            start watch_clock "$pid"
            wait "$pid"
            status=$?
        } 2>/dev/null
    } 2>"$scratch/time"
    stop_jobs "$pid"
    elapsed=$(tail -n 1 "$scratch/time")
}

# ---- Reporting.

report() {
    local colour='' plain=''
    if [ -t 1 ] && [ -z "${NO_COLOR-}" ]; then
        colour=$'\033[31m' plain=$'\033[0m'
        [ "$1" != AC ] || colour=$'\033[32m'
    fi
    printf '%s%-5s%s %s\n' "$colour" "$1" "$plain" "$2"
    if [ "$1" = AC ]; then passed=$((passed + 1)); else failed=$((failed + 1)); fi
}

# Indents the top of its input, and says how much it left out.
excerpt() {
    tr -c '\n\t -~\200-\377' '?' | awk -v lines="$shown_lines" -v columns="$shown_columns" '
        NR <= lines {
            extra = length($0) - columns
            print "      " substr($0, 1, columns) (extra > 0 ? "... and " extra " more bytes" : "")
        }
        END { if (NR > lines) print "      ... and " NR - lines " more lines" }'
}

# ---- Judging.

# build PROGRAM MAIN [OTHER_SOURCES...]: compiles unless the sources are the same as last time.
build() {
    local program=$1 main=$2
    shift
    cat "$@" >"$scratch/sources"
    [ -x "$program" ] && cmp -s "$scratch/sources" "$program.sources" && return
    # Building in the scratch folder means that Ctrl-C leaves no half-written program.
    if await rustc -O --edition 2021 --crate-name main -o "$scratch/main" "$main" >"$scratch/stderr" 2>&1; then
        cat "$scratch/stderr"
        mkdir -p "$(dirname "$program")" && mv "$scratch/main" "$program" && mv "$scratch/sources" "$program.sources"
    else
        report ERROR "$main does not compile"
        cat "$scratch/stderr"
        printf '      repeat: rustc -O --edition 2021 --crate-name main -o %q %q\n' "$program" "$main"
        return 1
    fi
}

# The lines that count. tests/oracle/process.rs has the same rule.
judged_lines() {
    awk 'NR == 1 { sub(/^\357\273\277/, "") } { sub(/[ \t\r]+$/, ""); print }' <"$1"
}

matches() {
    judged_lines "$1" >"$scratch/expected"
    judged_lines "$scratch/stdout" >"$scratch/printed"
    diff -a "$scratch/expected" "$scratch/printed" >"$scratch/diff"
}

judge_case() {
    local solution=$1 expected=$2 file=${2##*/} status elapsed
    local input=$root/inputs/$file name="$solution ${file%.txt}"
    local output_kib=$((65536 + $(wc -c <"$expected") / 1024))
    execute "$built/$solution" "$input" "$output_kib"
    local ms=$((10#${elapsed/./})) line="$elapsed s  $name"
    [ "$ms" -le "$slowest_ms" ] || slowest_ms=$ms slowest="$name, $elapsed s"

    if [ -e "$scratch/late" ]; then
        report TLE "$line"
    elif [ "$status" -ne 0 ]; then
        report RE "$line"
        local cause=''
        [ "$status" -le 128 ] || cause=$(kill -l "$status" 2>/dev/null)
        cause=${cause:+ (SIG$cause)}
        (($(wc -c <"$scratch/stdout") < output_kib * 1024)) || cause=": stopped after $((output_kib / 1024)) MiB of output"
        echo "      exit status $status$cause"
        excerpt <"$scratch/stderr"
    elif matches "$expected"; then
        report AC "$line"
        return
    else
        report WA "$line"
        echo '      < expected, > printed'
        excerpt <"$scratch/diff"
    fi
    printf '      repeat: %q < %q\n' "$built/$solution" "$input"
}

judge() {
    local expected cases=("$root/expected/$1"/*)
    build "$built/$1" "$root/src/bin/$1.rs" || return
    if [ ${#cases[@]} -eq 0 ]; then
        report ERROR "src/bin/$1.rs has no case: add expected/$1/CASE.txt for an inputs/CASE.txt"
        return
    fi
    for expected in "${cases[@]}"; do
        if [ -f "$root/inputs/${expected##*/}" ]; then
            judge_case "$1" "$expected"
        else
            report ERROR "expected/$1/${expected##*/} has no input inputs/${expected##*/}"
        fi
    done
}

# Files that no run would ever reach.
find_strays() {
    local path folder
    for path in "$root"/expected/*; do
        [ -f "$root/src/bin/${path##*/}.rs" ] || report ERROR "expected/${path##*/} has no solution src/bin/${path##*/}.rs"
    done
    for path in "$root"/inputs/*; do
        for folder in "$root"/expected/*; do
            [ -f "$folder/${path##*/}" ] && continue 2
        done
        report ERROR "inputs/${path##*/} is used by no expected file"
    done
}

stress_test() {
    local driver=$root/target/stress/driver saved=$root/target/stress/$1/$seed
    build "$driver" "$root/examples/stress.rs" "$root"/tests/oracle/*.rs || exit 1
    build "$built/$1" "$root/src/bin/$1.rs" || return
    # A job that writes to the terminal itself may be suspended for it.
    await "$driver" "$seed" "${seconds:-5}" "$time_limit" "$saved" "$built/$1" >"$scratch/stdout" 2>&1
    local status=$?
    cat "$scratch/stdout"
    case $status in
        0) passed=$((passed + 1)) ;;
        1)
            failed=$((failed + 1))
            printf '  keep it: cp -R %q %q %q\n' "$saved/inputs" "$saved/expected" "$root"
            printf '  repeat: %q --stress --seed %s --seconds %s --time-limit %s %q\n' \
                "$root/run_tests.sh" "$seed" "${seconds:-5}" "$time_limit" "$1"
            ;;
        3) echo "$1: skipped, since tests/oracle/stress.rs has no reference solver for it" ;;
        *) report ERROR "$1 could not be stress-tested" ;;
    esac
}

main() {
    local source solution
    parse_arguments "$@"
    if [ ${#solutions[@]} -eq 0 ]; then
        for source in "$root"/src/bin/*.rs; do
            solutions+=("$(basename "$source" .rs)")
        done
    fi
    [ ${#solutions[@]} -gt 0 ] || refuse 'no solution in src/bin'
    seed=${seed:-$RANDOM$RANDOM}

    scratch=$(mktemp -d "${TMPDIR:-/tmp}/run_tests.XXXXXX") || exit 1
    export TMPDIR=$scratch # so that a compiler that is killed leaves nothing elsewhere
    trap clean_up EXIT
    trap 'exit 130' INT
    trap 'exit 143' TERM HUP

    for solution in "${solutions[@]}"; do
        if [ -n "$stress" ]; then stress_test "$solution"; else judge "$solution"; fi
    done
    [ -n "$stress" ] || find_strays
    [ -z "$slowest" ] || echo "slowest: $slowest"
    echo "$passed passed, $failed failed"
    [ "$passed" -gt 0 ] && [ "$failed" -eq 0 ]
}

main "$@"
