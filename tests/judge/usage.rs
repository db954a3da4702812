//! What `--help` prints.

pub const USAGE: &str = "\
usage: run_tests.sh [OPTION...] [SOLUTION...]
       run_tests.sh [OPTION...] --cases FOLDER SOLUTION
       run_tests.sh [OPTION...] --stress [--seed N] [--seconds SECONDS] [SOLUTION...]

Compiles src/bin/SOLUTION.rs, runs it on inputs/CASE.txt, and compares what it prints with
expected/SOLUTION/CASE.txt. With no SOLUTION, it judges them all. Each case gets a verdict:

  AC     accepted: the output matches, or tests/problems/SOLUTION/checker accepts it
  WA     wrong answer: the output differs, or the checker rejects it
  RE     runtime error: the program crashed, did not exit with 0, or printed far too much
  TLE    time limit exceeded
  MLE    memory limit exceeded
  ERROR  the case could not be judged: a file is missing or does not compile, or a helper failed

  --cases FOLDER        judge downloaded cases, such as 1.in with 1.out, or in/1.txt with out/1.txt.
                        To judge one case, give its input file in place of FOLDER
  --stress              judge random inputs, smallest first, and show the first one that fails. It
                        uses the generator and the brute in tests/problems, or built-in ones
  --seed N              get the same random inputs again (default: new ones on each run)
  --seconds SECONDS     how long to stress each solution (default: 5, or until every size is tried)
  --time-limit SECONDS  for each run of a solution (default: 2)
  --memory-limit MB     for each run, and also its stack size (default: no limit, 256 MB of stack)
  --tolerance ERROR     the absolute or relative error allowed in numbers: below 1, such as 1e-6
  --edition YEAR        the solution's Rust edition (default: 2021)
  --debug               compile with overflow checks and debug assertions
  -h, --help            show this text

The exit status is 0 if at least one case ran and all passed, 2 for bad arguments, and 1 otherwise.
Set NO_COLOR=1 to turn colours off. The manual is docs/judge.md.
";
