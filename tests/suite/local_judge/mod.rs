//! Tests the local judge in temporary projects, with small programs that get each verdict.

mod arguments;
mod builds;
mod checkers;
mod comparison;
mod compressed;
mod downloads;
mod halves;
mod helper_files;
mod limits;
mod script;
mod side_files;
mod signals;
mod stress;
mod surroundings;
mod tally;
mod unused_files;

use crate::process::Outcome;
use crate::project::{self, list, local_judge, read, run_command, PATIENCE};
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, thread};

const HELPERS: &str = "tests/problems/the actor";

/// A checker script that accepts only the answer itself.
const SAME_TEXT: &str = r#"[ "$(cat "$2")" = "$(cat "$3")" ]"#;

/// A solution that does what its input says. For example, `say:1` prints 1.
const ACTOR: &str = r#"
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let (order, rest) = input.split_once(':').unwrap_or((input.trim(), ""));
    eprintln!("told to {order}");
    match order {
        "say" => print!("{rest}"),
        "panic" => { println!("so far"); panic!("out of cheese") }
        "abort" => std::process::abort(),
        "say, then fail" => { print!("{rest}"); std::process::exit(3) }
        "add" => println!("{}", rest.split(' ').map(|n| n.parse::<u8>().unwrap()).sum::<u8>()),
        "spin" => { println!("so far"); loop { std::hint::spin_loop() } }
        "sleep" => std::thread::sleep(std::time::Duration::from_secs(600)),
        "work" => for script in ["ulimit -t 2; while :; do :; done", "kill -XCPU $PPID"] {
            std::process::Command::new("sh").args(["-c", script]).status().unwrap();
        },
        "flood" => loop { print!("{}", "y\n".repeat(100_000)) },
        "rant" => loop { eprint!("{}", "y\n".repeat(100_000)) },
        "hold" => drop(std::hint::black_box(vec![1u8; rest.parse::<usize>().unwrap() << 20])),
        "eat" => for _ in 0..2000 { std::mem::forget(std::hint::black_box(vec![1u8; 1 << 20])) },
        "recurse" => recurse(rest.parse::<usize>().unwrap() << 6),
        "variables" => for (name, _) in std::env::vars_os() {
            if name.to_string_lossy().ends_with("_BACKTRACE") || name == "RUST_MIN_STACK" { println!("{name:?}") }
        },
        "shell" => {
            let mut shell = std::process::Command::new("sh");
            let status = shell.args(["-c", rest]).arg(std::env::current_exe().unwrap()).status();
            std::process::exit(status.unwrap().code().unwrap())
        }
        _ => panic!("no such order"),
    }
}

/// Each call takes 1/64 MB of stack.
#[inline(never)]
fn recurse(calls: usize) {
    let mut frame = [1u8; 1 << 14];
    std::hint::black_box(&mut frame);
    if calls > 1 { recurse(calls - 1) }
    std::hint::black_box(&mut frame);
}"#;

struct Project(PathBuf);

impl Project {
    /// Its name has a space, a quote and a combining accent, to test the commands that are printed.
    fn new(name: &str) -> Project {
        let root = project::scratch(&format!("judge's e\u{301} {name}"));
        fs::create_dir(root.join("tmp")).unwrap();
        Project(root)
    }

    fn with_actor(name: &str) -> Project {
        let project = Project::new(name);
        project.write("src/bin/the actor.rs", ACTOR);
        project
    }

    fn write(&self, file: &str, text: impl AsRef<[u8]>) {
        let path = self.0.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Copies files and folders from the real project.
    fn copy_in(&self, names: &[&str]) {
        let mut copy = Command::new("cp");
        copy.arg("-R").args(names.iter().map(project::path)).arg(&self.0);
        assert_eq!(run_command(&mut copy, "").code(), Some(0));
    }

    /// `cp` writes the script. If this process did, a child that another test starts could inherit
    /// the open file, and Linux refuses to run a file that is open for writing.
    fn write_script(&self, file: &str, commands: &str) {
        self.write("draft", format!("#!/bin/sh\n{commands}\n"));
        fs::set_permissions(self.0.join("draft"), Permissions::from_mode(0o755)).unwrap();
        self.shell(&format!("mkdir -p \"$(dirname '{file}')\" && cp draft '{file}'"));
    }

    #[track_caller]
    fn shell(&self, commands: &str) {
        let mut shell = Command::new("bash");
        shell.args(["-c", commands]).current_dir(&self.0).env("TMPDIR", &self.0);
        let outcome = run_command(&mut shell, "");
        assert_eq!(outcome.code(), Some(0), "{outcome:?}");
    }

    /// Gives `command` a `rustc` that runs `before` and `after` around each build by the real one.
    fn wrap_rustc(&self, command: &mut Command, before: &str, after: &str) {
        let script = format!(
            "PATH=$REAL_PATH
            case $* in *link,* | *' -o '*) ;; *) exec rustc \"$@\" ;; esac
            {before}
            rustc \"$@\" || exit
            {after}"
        );
        self.write_script("tools/rustc", &script);

        let path = env::var("PATH").unwrap();
        command.env("PATH", format!("{}:{path}", self.0.join("tools").display()));
        command.env("REAL_PATH", path);
    }

    fn add_case(&self, name: &str, order: &str, expected: impl AsRef<[u8]>) {
        self.write(&format!("inputs/{name}.txt"), order);
        self.write(&format!("expected/the actor/{name}.txt"), expected);
    }

    /// Starts the judge from another folder. The time limit is 60 s, unless `arguments` set one.
    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(local_judge());
        command.arg(&self.0).args(["--time-limit", "60"]).args(arguments);
        command.current_dir(self.0.join("tmp")).env("TMPDIR", self.0.join("tmp"));
        command.env_remove("RUST_BACKTRACE");
        command
    }

    fn judge(&self, arguments: &[&str]) -> Outcome {
        let outcome = run_command(&mut self.command(arguments), "");
        assert_eq!(list(self.0.join("tmp")), [""; 0], "temporary files are left");
        assert!(outcome.stderr.is_empty() || outcome.code() == Some(2), "{outcome:?}");
        outcome
    }
}

/// Checks the exit status and the last line.
#[track_caller]
fn assert_score(outcome: &Outcome, passed: usize, failed: usize) {
    let score = format!("{passed} passed, {failed} failed");
    let end = (outcome.stdout.lines().last(), outcome.code());
    assert_eq!(end, (Some(&*score), Some(i32::from(failed > 0))), "{}", outcome.stdout);
}

/// The first verdict line that contains `title`, and the indented lines under it. `\n` in `title`
/// marks the end of a case's name, so it also matches the colon in a one-line report.
#[track_caller]
fn report(outcome: &Outcome, title: &str) -> String {
    let is_verdict = |line: &str| line.starts_with(|first: char| first.is_ascii_uppercase());
    let one_line_title = title.replace('\n', ":");
    let is_wanted = |line: &str| {
        is_verdict(line) && (format!("{line}\n").contains(title) || line.contains(&one_line_title))
    };
    let mut lines = outcome.stdout.lines().skip_while(|line| !is_wanted(line));
    let first = lines.next().unwrap_or_else(|| panic!("no {title:?} in:\n{}", outcome.stdout));

    let mut report = format!("{first}\n");
    for line in lines.take_while(|line| line.starts_with(' ')) {
        report += line.trim_start();
        report.push('\n');
    }
    report
}

#[track_caller]
fn assert_report(outcome: &Outcome, title: &str, verdict: &str, phrases: &[&str]) {
    let report = report(outcome, title);
    assert!(report.starts_with(&format!("{verdict} ")), "not {verdict}:\n{report}");
    for phrase in phrases {
        assert!(report.contains(phrase), "no {phrase:?} in:\n{report}");
    }
}

/// The rest of the line after `label` in `text`.
fn hint<'a>(text: &'a str, label: &str) -> &'a str {
    text.split_once(label).unwrap().1.lines().next().unwrap()
}

fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "still waiting until {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

fn wait_for_line(file: &Path) {
    eventually("a line is written", || file.exists() && read(file).ends_with('\n'));
}

/// A process's state as `ps` shows it, such as `T` for suspended or `Z` for ended.
fn state(id: &str) -> Option<char> {
    let outcome = run_command(Command::new("ps").args(["-o", "stat=", "-p", id]), "");
    outcome.stdout.trim().chars().next()
}

/// `ids` is a file that lists processes.
fn assert_gone(ids: &Path) {
    for id in read(ids).split_whitespace() {
        eventually("the processes are gone", || matches!(state(id), None | Some('Z')));
    }
}
