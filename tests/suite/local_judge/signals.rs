//! No process is left when a solution ends, or when the judge is interrupted, suspended or killed.

use super::{assert_gone, assert_score, eventually, state, wait_for_line, Project};
use crate::project::list;
use std::path::PathBuf;
use std::process::{Child, Stdio};

/// Its input is `ORDER:FILE`. It writes the ids of its processes to FILE, and then follows the
/// order. It always ends after 150 s, which is longer than the tests wait.
const RUNAWAY: &str = r#"
use std::time::{Duration, Instant};
const LONG: Duration = Duration::from_secs(150);

fn main() {
    let began = Instant::now();
    if std::env::args().len() > 1 {
        while began.elapsed() < LONG {}
        return;
    }

    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let (order, file) = input.split_once(':').unwrap();
    let mut ids = std::process::id().to_string();
    if order != "flood" {
        let spinner = std::process::Command::new(std::env::current_exe().unwrap()).arg("spin").spawn();
        ids += &format!(" {}", spinner.unwrap().id());
    }
    std::fs::write(file, ids + "\n").unwrap();

    if order == "stay" {
        std::thread::sleep(LONG);
    }
    if order == "flood" {
        while !std::path::Path::new(file).with_extension("go").exists() && began.elapsed() < LONG {
            std::thread::sleep(Duration::from_millis(5));
        }
        for _ in 0..100 {
            print!("{}", "y".repeat(1 << 20));
        }
    }
}"#;

fn runaway(name: &str) -> Project {
    let project = Project::new(name);
    project.write("src/bin/the actor.rs", RUNAWAY);
    project
}

impl Project {
    /// Gives the file that the solution will write its processes' ids to.
    fn order(&self, order: &str, file: &str) -> PathBuf {
        let ids = self.0.join(file);
        self.add_case("one", &format!("{order}:{}", ids.display()), "");
        ids
    }

    fn start(&self, time_limit: &str) -> Child {
        self.command(&["--time-limit", time_limit]).stdout(Stdio::piped()).spawn().unwrap()
    }

    fn signal(&self, judge: &Child, signal: &str) {
        self.shell(&format!("kill -{signal} {}", judge.id()));
    }
}

#[test]
#[ignore = "needs ps"]
fn what_a_solution_started_ends_with_it() {
    let project = runaway("orphans");
    let ids = project.order("leave", "ids");
    assert_score(&project.judge(&["--time-limit", "600"]), 1, 0);
    assert_gone(&ids);
}

#[test]
#[ignore = "needs ps"]
fn ctrl_c_leaves_no_process_no_file_and_no_verdict() {
    let project = runaway("interrupt");
    for (signal, status) in [("INT", 130), ("QUIT", 143), ("TERM", 143)] {
        let ids = project.order("stay", signal);
        let judge = project.start("600");
        wait_for_line(&ids);
        project.signal(&judge, signal);

        let output = judge.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &*output.stdout), (Some(status), &b""[..]));
        assert_eq!(list(project.0.join("tmp")), [""; 0]);
        assert_gone(&ids);
    }
}

#[test]
#[ignore = "needs ps"]
fn the_time_limit_outlives_a_killed_judge() {
    let project = runaway("killed");
    let ids = project.order("stay", "ids");
    let mut judge = project.start("2");
    wait_for_line(&ids);
    judge.kill().unwrap();
    judge.wait().unwrap();

    // One process sleeps and the other spins, so this needs both the alarm and the CPU limit.
    assert_gone(&ids);
}

#[test]
#[ignore = "needs ps"]
fn the_output_limit_holds_while_the_judge_is_suspended() {
    let project = runaway("suspended");
    let ids = project.order("flood", "ids");
    let judge = project.start("600");
    wait_for_line(&ids);
    project.signal(&judge, "STOP");
    eventually("the judge is suspended", || state(&judge.id().to_string()) == Some('T'));

    project.write("ids.go", "");
    assert_gone(&ids);
    let tmp = project.0.join("tmp");
    let printed = tmp.join(&list(&tmp)[0]).join("solution.stdout").metadata();
    project.signal(&judge, "CONT");

    let output = judge.wait_with_output().unwrap();
    assert_eq!(printed.unwrap().len() >> 20, 64);
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.starts_with("RE ") && report.contains("64 MiB too much"), "{report}");
}
