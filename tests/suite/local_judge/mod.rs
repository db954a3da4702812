//! The local judge, in scratch projects whose small programs earn each verdict.

mod arguments;
mod builds;
mod checkers;
mod comparison;
mod files;
mod limits;
mod script;
mod stress;

use crate::process::Outcome;
use crate::project::{self, list, local_judge, run_command};
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;

/// Does what its input says.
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
        "flood" => loop { print!("{}", "y\n".repeat(100_000)) },
        "rant" => loop { eprint!("{}", "y\n".repeat(100_000)) },
        "hold" => drop(std::hint::black_box(vec![1u8; rest.parse::<usize>().unwrap() << 20])),
        "eat" => for _ in 0..2000 { std::mem::forget(std::hint::black_box(vec![1u8; 1 << 20])) },
        _ => {
            let child = std::process::Command::new("sleep").arg("600").spawn().unwrap();
            std::fs::write(rest, format!("{} {}\n", std::process::id(), child.id())).unwrap();
            while order == "fork and stay" { std::hint::spin_loop() }
        }
    }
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

    /// `cp` writes it, since a file that this process has open for writing cannot be run while
    /// another test is starting a child.
    fn write_script(&self, file: &str, commands: &str) {
        self.write("draft", format!("#!/bin/sh\n{commands}\n"));
        fs::set_permissions(self.0.join("draft"), Permissions::from_mode(0o755)).unwrap();
        self.shell(&format!("mkdir -p \"$(dirname '{file}')\" && cp draft '{file}'"));
    }

    #[track_caller]
    fn shell(&self, commands: &str) {
        let outcome =
            run_command(Command::new("bash").args(["-c", commands]).current_dir(&self.0), "");
        assert_eq!(outcome.code(), Some(0), "{outcome:?}");
    }

    fn add_case(&self, name: &str, order: &str, expected: impl AsRef<[u8]>) {
        self.write(&format!("inputs/{name}.txt"), order);
        self.write(&format!("expected/the actor/{name}.txt"), expected);
    }

    /// The judge, run from another folder, with time to spare unless `arguments` say otherwise.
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
    let ending = (outcome.stdout.lines().last(), outcome.code());
    assert_eq!(ending, (Some(&*score), Some(i32::from(failed > 0))), "{}", outcome.stdout);
}

/// The first verdict line that holds `title`, and the indented lines under it.
#[track_caller]
fn report(outcome: &Outcome, title: &str) -> String {
    let is_wanted = |line: &str| !line.starts_with(' ') && format!("{line}\n").contains(title);
    let mut lines = outcome.stdout.lines().skip_while(|line| !is_wanted(line));
    let first = lines.next().unwrap_or_else(|| panic!("no {title:?} in:\n{}", outcome.stdout));
    lines
        .take_while(|line| line.starts_with(' '))
        .fold(format!("{first}\n"), |text, line| text + line.trim_start() + "\n")
}

#[track_caller]
fn assert_report(outcome: &Outcome, title: &str, verdict: &str, phrases: &[&str]) {
    let report = report(outcome, title);
    assert!(report.starts_with(&format!("{verdict} ")), "not {verdict}:\n{report}");
    for phrase in phrases {
        assert!(report.contains(phrase), "no {phrase:?} in:\n{report}");
    }
}

/// The command that follows `label` in `text`.
fn hint<'a>(text: &'a str, label: &str) -> &'a str {
    text.split_once(label).unwrap().1.lines().next().unwrap()
}
