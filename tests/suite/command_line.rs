//! Options, routes and failing output, through the real executables.

use crate::project::{answers, executable, read, run, samples, GRIDS, KNIGHTS};
use crate::reference::case::{counted, Grid};
use std::io::Write;
use std::process::{Command, Output, Stdio};

#[test]
fn help_goes_to_stdout_without_reading_input() {
    for (solution, _) in samples() {
        let help = answers(solution, &["--help"], "not an input");
        assert!(help.starts_with(&format!("usage: {solution} ")) && help.contains("Input: "));
        assert_eq!(answers(solution, &["-h"], ""), help);
        assert_eq!(help.contains("0 and 1 are costs, never walls"), GRIDS.contains(&solution));
    }
}

#[test]
fn any_other_argument_gets_the_usage() {
    for solution in KNIGHTS.iter().chain(&GRIDS) {
        for arguments in [&["inputs/1.txt"][..], &["--paths"], &["--path", "-"], &[""]] {
            let outcome = run(solution, arguments, "0");
            assert_eq!((outcome.code(), &*outcome.stdout), (Some(2), ""));
            assert_eq!(outcome.stderr, format!("usage: {solution} [--path] < input\n"));
        }
    }
    let outcome = run("spoj_shop", &["--path"], "0 0");
    assert_eq!((outcome.code(), &*outcome.stderr), (Some(2), "usage: spoj_shop < input\n"));
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_text_gets_the_usage() {
    use std::os::unix::ffi::OsStrExt;
    let argument = std::ffi::OsStr::from_bytes(b"caf\xe9.txt");
    let output = Command::new(executable("poj1915")).arg(argument).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
}

#[test]
fn path_prints_a_route_under_each_answer_but_minus_one() {
    for solution in KNIGHTS {
        let input = "4  8 0 0 2 4  3 0 0 1 1  5 3 4 3 4  300 300 300 298 299";
        let expected = "2\n(0,0) (1,2) (2,4)\n-1\n0\n(3,4)\n1\n(300,300) (298,299)\n";
        assert_eq!(answers(solution, &["--path"], input), expected);
    }
    for solution in GRIDS {
        let input = "3\n2 2 1 1 0 0\n1 #\n2 3\n1 3 0 0 0 2\n.#.\n1 1 0 0 0 0\n5\n";
        let expected = "3\n(1,1) (1,0) (0,0)\n-1\n0\n(0,0)\n";
        assert_eq!(answers(solution, &["--path"], input), expected);
    }
}

#[test]
fn the_same_input_gives_the_same_route() {
    for (solutions, input) in [(&KNIGHTS[..], "inputs/1.txt"), (&GRIDS[..], "inputs/hill.txt")] {
        for solution in solutions {
            let route = || answers(solution, &["--path"], &read(input));
            assert_eq!(route(), route());
        }
    }
}

#[test]
fn a_route_of_a_million_cells_overflows_no_stack() {
    let input = counted(&[Grid::new(1, 1_000_000, |_| Some(1_000_000_000))]);
    for solution in GRIDS {
        let output = answers(solution, &["--path"], &input);
        assert!(output.starts_with("999999000000000\n(0,0) (0,1) "));
        assert!(output.ends_with(" (0,999998) (0,999999)\n"));
    }
}

/// A pipe given as `stdout` is closed before the program can write to it.
fn run_with_stdout(solution: &str, input: &str, stdout: Stdio) -> Output {
    let mut command = Command::new(executable(solution));
    command.stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let long = ("poj1915", format!("50000\n{}", "8 0 0 7 7\n".repeat(50_000)));
    let short = samples().map(|(solution, input)| (solution, read(format!("inputs/{input}"))));
    for (solution, input) in short.chain([long]) {
        let output = run_with_stdout(solution, &input, Stdio::piped());
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for (solution, input) in samples() {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = run_with_stdout(solution, &read(format!("inputs/{input}")), full.into());
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert_eq!((output.status.code(), stderr.lines().count()), (Some(1), 1));
        assert!(stderr.starts_with(&format!("{solution}: cannot write: ")), "{stderr}");
    }
}
