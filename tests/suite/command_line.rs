//! Options, routes and failing output, through the real executables.

use crate::errors::Complaint;
use crate::project::{answers, compile, executable, read, run, run_command, samples, scratch};
use crate::project::{GRIDS, KNIGHTS};
use crate::reference::case::{counted, Grid};
use std::fs;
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
fn a_copy_uses_its_own_name_and_keeps_its_options_when_help_is_rewritten() {
    let source = scratch("copy").join("my_knight.rs");
    fs::write(&source, read("src/bin/poj1915.rs").replace("; --path adds the route", "")).unwrap();
    let program = compile(source.to_str().unwrap(), "copied");
    let run =
        |arguments: &[&str], input| run_command(Command::new(&program).args(arguments), input);

    assert_eq!(Complaint::of("my_knight", &run(&[], "x")), Complaint::new(1, "x"));
    assert_eq!(run(&["x"], "").stderr, "usage: my_knight [--path] < input\n");
    assert_eq!(run(&["--path"], "1 8 0 0 1 2").stdout, "1\n(0,0) (1,2)\n");
}

#[test]
fn a_program_that_writes_past_the_last_case_can_finish() {
    let mut command = Command::new(executable("spoj_shop"));
    let mut shop = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    let written = shop.stdin.take().unwrap().write_all("0 0\n".repeat(1_000_000).as_bytes());
    assert!(shop.wait().unwrap().success() && written.is_ok());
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
    // The program may give up before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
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
        let full = fs::File::create("/dev/full").unwrap();
        let output = run_with_stdout(solution, &read(format!("inputs/{input}")), full.into());
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert_eq!((output.status.code(), stderr.lines().count()), (Some(1), 1));
        assert!(stderr.starts_with(&format!("{solution}: No space left")), "{stderr}");
    }
}
