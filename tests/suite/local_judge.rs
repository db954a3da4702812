//! run_tests.sh itself, in scratch projects whose small programs earn each verdict.

use crate::expected_files::SPELLINGS;
use crate::oracle::process::Outcome;
use crate::project::{self, list, read, run_command, PATIENCE};
use std::os::unix::{fs::symlink, process::CommandExt};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

/// Does what its input says.
const ACTOR: &str = r#"
fn main() {
    let order = std::io::read_to_string(std::io::stdin()).unwrap();
    match order.trim() {
        "answer" => print!("1\n2\n"),
        "ramble" => (0..100).for_each(|n| println!("{n}{}", "x".repeat(150))),
        "panic" => panic!("out of cheese"),
        "abort" => std::process::abort(),
        "answer, then fail" => { print!("1\n2\n"); std::process::exit(3) }
        "spin" => loop { std::hint::spin_loop() },
        "sleep" => std::thread::sleep(std::time::Duration::from_secs(600)),
        "flood" => loop { print!("{}", "y\n".repeat(100_000)) },
        file => {
            let child = std::process::Command::new("sleep").arg("600").spawn().unwrap();
            std::fs::write(file, format!("{} {}\n", std::process::id(), child.id())).unwrap();
            loop { std::hint::spin_loop() }
        }
    }
}"#;

struct Project(PathBuf);

impl Project {
    fn new(name: &str) -> Project {
        let root = project::scratch(&format!("local judge {name}"));
        for shared in ["run_tests.sh", "examples", "tests"] {
            symlink(project::path(shared), root.join(shared)).unwrap();
        }
        fs::create_dir(root.join("tmp")).unwrap();
        Project(root)
    }

    fn with_actor(name: &str) -> Project {
        let project = Project::new(name);
        project.write("src/bin/the actor.rs", ACTOR);
        project
    }

    fn write(&self, file: &str, text: &str) {
        let path = self.0.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn add_case(&self, name: &str, order: &str, expected: &str) {
        self.write(&format!("inputs/{name}.txt"), order);
        self.write(&format!("expected/the actor/{name}.txt"), expected);
    }

    /// The script, run from another folder.
    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(self.0.join("run_tests.sh"));
        command.args(arguments).current_dir("/").env("TMPDIR", self.0.join("tmp"));
        command
    }

    fn judge(&self, arguments: &[&str]) -> Outcome {
        let outcome = run_command(&mut self.command(arguments), "");
        assert_eq!(list(self.0.join("tmp")), [""; 0], "temporary files are left");
        assert!(outcome.stderr.is_empty() || outcome.code() == Some(2), "{outcome:?}");
        outcome
    }
}

/// The verdict on a case, and the indented lines under it.
#[track_caller]
fn report<'a>(outcome: &'a Outcome, case: &str) -> (&'a str, String) {
    let title = format!(" s  the actor {case}");
    let mut lines = outcome.stdout.lines().skip_while(|line| !line.ends_with(&title));
    let line = lines.next().unwrap_or_else(|| panic!("no verdict on {case} in {outcome:?}"));
    let details: Vec<&str> = lines.take_while(|line| line.starts_with(' ')).collect();
    (line.split(' ').next().unwrap(), details.join("\n"))
}

/// Runs the command that follows `label` in `text`.
fn run_hint(text: &str, label: &str) -> Outcome {
    let command = text.split_once(label).unwrap().1.lines().next().unwrap();
    run_command(Command::new("bash").args(["-c", command]), "")
}

#[test]
fn wrong_answers_and_crashes_get_their_verdicts() {
    let project = Project::with_actor("verdicts");
    for order in ["answer", "ramble", "panic", "abort", "answer, then fail", "flood"] {
        project.add_case(order, order, "1\n2\n");
    }
    let outcome = project.judge(&["--time-limit", "60"]);
    assert_eq!((outcome.code(), &*outcome.stderr), (Some(1), ""));
    assert!(
        outcome.stdout.ends_with(" s\n1 passed, 5 failed\n")
            && outcome.stdout.contains("\nslowest: ")
    );
    assert!(!outcome.stdout.contains('\x1b'), "colour off a terminal");
    assert_eq!(report(&outcome, "answer"), ("AC", String::new()));
    for (case, verdict, phrases) in [
        ("ramble", "WA", &["< 1", "> 0xxx", "... and 53 more bytes", "... and 94 more lines"][..]),
        ("panic", "RE", &["exit status 101", "out of cheese"]),
        ("abort", "RE", &["exit status 134 (SIGABRT)"]),
        ("answer, then fail", "RE", &["exit status 3"]),
        ("flood", "RE", &["stopped after 64 MiB of output"]),
    ] {
        let (given, details) = report(&outcome, case);
        assert_eq!(given, verdict, "{case}");
        assert!(phrases.iter().all(|phrase| details.contains(phrase)), "{details}");
    }
    assert_eq!(run_hint(&report(&outcome, "answer, then fail").1, "repeat: ").code(), Some(3));
}

#[test]
fn a_solution_that_never_ends_is_stopped_and_the_run_goes_on() {
    let project = Project::with_actor("time limit");
    for order in ["sleep", "spin"] {
        project.add_case(order, order, "");
    }
    let outcome = project.judge(&["--time-limit", "0.3"]);
    assert_eq!((report(&outcome, "sleep").0, report(&outcome, "spin").0), ("TLE", "TLE"));
    assert_eq!((outcome.code(), &*outcome.stderr), (Some(1), ""));
}

#[test]
fn it_judges_by_the_same_rule_as_cargo_test() {
    let project = Project::with_actor("spellings");
    for (index, (expected, _)) in SPELLINGS.iter().enumerate() {
        project.add_case(&index.to_string(), "answer", expected);
    }
    let outcome = project.judge(&["--time-limit", "60"]);
    for (index, (expected, matches)) in SPELLINGS.iter().enumerate() {
        let verdict = report(&outcome, &index.to_string()).0;
        assert_eq!(verdict, if *matches { "AC" } else { "WA" }, "{expected:?}");
    }
}

#[test]
fn only_a_changed_file_is_compiled_and_a_failure_shows_the_compiler() {
    let project = Project::with_actor("builds");
    project.add_case("a case", "answer", "1\n2\n");
    let built = || project.0.join("target/judge/the actor").metadata().unwrap().modified().unwrap();
    assert_eq!(project.judge(&["--time-limit", "60"]).code(), Some(0));
    let first = built();
    assert_eq!(project.judge(&["--time-limit", "60", "src/bin/the actor.rs"]).code(), Some(0));
    assert_eq!(built(), first);

    project.write("src/bin/the actor.rs", "fn main() { missing() }");
    let outcome = project.judge(&[]);
    assert!(outcome.stdout.contains("cannot find function `missing`"), "{outcome:?}");
    assert!(outcome.code() == Some(1) && outcome.stdout.ends_with("\n0 passed, 1 failed\n"));
}

#[test]
fn a_file_without_its_partner_is_named() {
    let project = Project::with_actor("strays");
    project.add_case("fine", "answer", "1\n2\n");
    project.write("src/bin/untested.rs", "fn main() {}");
    let strays = ["inputs/unused.txt", "expected/the actor/lost.txt", "expected/gone/fine.txt"];
    strays.iter().for_each(|file| project.write(file, ""));
    let outcome = project.judge(&["--time-limit", "60"]);
    for named in ["src/bin/untested.rs", strays[0], strays[1], "expected/gone"] {
        assert!(outcome.stdout.contains(&format!("ERROR {named} ")), "{named}: {outcome:?}");
    }
    assert!(outcome.code() == Some(1) && outcome.stdout.ends_with("\n1 passed, 4 failed\n"));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let project = Project::with_actor("pipe");
    project.add_case("fine", "answer", "1\n2\n");
    let mut script =
        project.command(&[]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(script.stdout.take());
    assert_eq!(String::from_utf8_lossy(&script.wait_with_output().unwrap().stderr), "");
    assert_eq!(list(project.0.join("tmp")), [""; 0]);
}

#[test]
fn bad_arguments_are_refused_by_name() {
    let project = Project::new("arguments");
    for (arguments, message) in [
        (&["nobody"][..], "no solution src/bin/nobody.rs"),
        (&[], "no solution in src/bin"),
        (&["--fast"], "unknown option --fast"),
        (&["--time-limit"], "--time-limit needs seconds"),
        (&["--time-limit", "0.0"], "found '0.0'"),
        (&["--stress", "--seed", "x"], "--seed needs a number"),
        (&["--seconds", "1"], "need --stress"),
    ] {
        let outcome = project.judge(arguments);
        assert!(outcome.code() == Some(2) && outcome.stderr.contains(message), "{outcome:?}");
    }
    let help = project.judge(&["--help"]);
    assert!(help.code() == Some(0) && help.stdout.contains("--stress"));
}

fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "still waiting until {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn ctrl_c_leaves_no_process_and_no_file() {
    extern "C" {
        fn signal(number: i32, handler: usize) -> usize;
    }
    const SIGINT: i32 = 2;
    const SIG_DFL: usize = 0;
    let project = Project::with_actor("interrupt");
    let pid_file = project.0.join("pids");
    project.add_case("forever", pid_file.to_str().unwrap(), "");
    let mut command = project.command(&["--time-limit", "600"]);
    // SAFETY: `signal` may be called between fork and exec. It is needed where the tests run as a
    // background job, which hands down an ignored SIGINT.
    unsafe {
        command.pre_exec(|| {
            signal(SIGINT, SIG_DFL);
            Ok(())
        })
    };
    let mut script = command.stdout(Stdio::null()).spawn().unwrap();
    eventually("the solution runs", || pid_file.exists() && read(&pid_file).ends_with('\n'));
    run_hint(&format!("do kill -INT {}", script.id()), "do ");
    assert_eq!(script.wait().unwrap().code(), Some(130));
    assert_eq!(list(project.0.join("tmp")), [""; 0]);
    for pid in read(&pid_file).split_whitespace() {
        let state = || run_command(Command::new("ps").args(["-o", "stat=", "-p", pid]), "").stdout;
        eventually("the processes are gone", || {
            matches!(state().trim().chars().next(), None | Some('Z'))
        });
    }
}

/// Knight "solutions" with one fault each, around a plain BFS that is right.
fn faulty_knight(fault: &str) -> String {
    let source = r#"
    fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        let numbers: Vec<i32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
        for (_index, case) in numbers[1..].chunks(5).enumerate() {
            let mut routes = vec![vec![(case[1], case[2])]];
            for next in 0..400 {
                let Some(route) = routes.get(next).cloned() else { break };
                let (row, col) = route[route.len() - 1];
                for to in (0..case[0] * case[0]).map(|square| (square / case[0], square % case[0])) {
                    if ((to.0 - row) * (to.1 - col)).abs() == 2 && routes.iter().all(|r| r.last() != Some(&to)) {
                        routes.push([&route[..], &[to]].concat());
                    }
                }
            }
            let mut route = routes.into_iter().find(|r| r.last() == Some(&(case[3], case[4]))).unwrap_or_default();
            FAULT
            println!("{}", route.len() as i32 - 1);
            if std::env::args().len() > 1 && !route.is_empty() {
                println!("{}", route.iter().map(|(r, c)| format!("({r},{c})")).collect::<Vec<_>>().join(" "));
            }
        }
    }"#;
    source.replace("FAULT", fault)
}

#[test]
fn stress_finds_a_small_case_that_can_be_kept() {
    let project = Project::new("stress");
    for (name, fault, verdict, cases) in [
        ("poj1915_short", "route.truncate(5);", "WA: the answers differ", "1"),
        ("poj1915_backward", "route.reverse();", "WA with --path: the route does not run", "1"),
        ("poj1915_stale", "if _index > 0 { route.clear() }", "WA: the answers differ", "2"),
    ] {
        project.write(&format!("src/bin/{name}.rs"), &faulty_knight(fault));
        let outcome = project.judge(&[
            "--stress",
            "--seed",
            "9",
            "--seconds",
            "60",
            "--time-limit",
            "60",
            name,
        ]);
        assert!(outcome.code() == Some(1) && outcome.stdout.contains(verdict), "{outcome:?}");
        assert!(
            outcome.stdout.contains("with seed 9\n") && outcome.stdout.contains("  expected:\n")
        );
        assert_eq!(run_hint(&outcome.stdout, "keep it: ").code(), Some(0));
        let kept = read(project.0.join(format!("inputs/stress_{name}_9.txt")));
        let numbers: Vec<&str> = kept.split_whitespace().collect();
        assert!(numbers[0] == cases && numbers[1].len() == 1, "{kept}");
        let expected = read(project.0.join(format!("expected/{name}/stress_{name}_9.txt")));
        assert_eq!(expected, project::answers("poj1915", &[], &kept));
    }

    project.write("src/bin/poj1915.rs", &read("src/bin/poj1915.rs"));
    project.write("src/bin/other.rs", "fn main() {}");
    let outcome =
        project.judge(&["--stress", "--seconds", "0.1", "--time-limit", "60", "poj1915", "other"]);
    assert!(
        outcome.stdout.contains("other: skipped")
            && outcome.stdout.ends_with("\n1 passed, 0 failed\n")
    );
    assert_eq!((outcome.code(), project.judge(&["--stress", "other"]).code()), (Some(0), Some(1)));
}
