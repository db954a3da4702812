//! What `--help` prints.

pub const USAGE: &str = "\
usage: run_tests.sh [OPTION...] [SOLUTION...]
       run_tests.sh [OPTION...] --cases FOLDER SOLUTION
       run_tests.sh [OPTION...] --stress [--seed N] [--seconds SECONDS] [SOLUTION...]

Compiles each changed src/bin/SOLUTION.rs alone with rustc -O --cfg ONLINE_JUDGE, as a judge does.
For each expected/SOLUTION/CASE.txt it runs the solution on inputs/CASE.txt and gives a verdict:

  AC     the output matches, or tests/problems/SOLUTION/checker accepts it. Line ends, trailing
         spaces and blank lines at the end do not count; leading and inner blank lines do
  WA     the output differs, or the checker rejects it
  RE     the program crashed, exited with a status other than 0, or printed without end
  TLE    the program ran past the time limit
  MLE    the program used more than the memory limit
  ERROR  nothing could be judged: a file is missing or does not compile, or a helper failed

With no SOLUTION it judges them all. A new solution needs only its source, an input and an expected
file. A solution with no case, and an input or expected file with no partner, count as failures.

  --cases FOLDER        judge downloaded cases, in sub-folders too: 1.in with 1.out, in/1.txt with
                        out/1.txt, 01 with 01.a, and the like. Name one input to judge it alone
  --stress              judge random inputs, smallest first, from the generator and the brute in
                        tests/problems/SOLUTION, or else from the reference that the solution's name
                        chooses. The first difference is shown, and saved under target/stress
  --seed N              which random inputs (default: new ones on each run)
  --seconds SECONDS     how long to stress each solution (default: 5, and every size once)
  --time-limit SECONDS  for each run of a solution (default 2)
  --memory-limit MB     for each run of a solution (default none). The stack is as large, or 256 MB
  --tolerance ERROR     numbers may differ by this much, absolutely or relatively, such as 1e-6
  --edition YEAR        the solution's Rust edition (default 2021)
  --debug               compile with overflow checks and debug assertions
  -h, --help            this text

Exits 0 if something ran and everything passed, 2 for bad arguments, and 1 otherwise.
Verdicts are coloured on a terminal, unless NO_COLOR is set.
";
