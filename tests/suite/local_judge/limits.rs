//! Crashes, time and memory.

use super::{assert_report, assert_score, hint, report, Project, ACTOR};
use crate::process::Outcome;

#[test]
fn a_crash_shows_its_status_its_stderr_and_what_was_printed() {
    let project = Project::with_actor("crashes");
    for order in ["panic", "abort", "flood", "rant"] {
        project.add_case(order, order, "1");
    }
    project.add_case("late", "say, then fail:1", "1");
    let outcome = project.judge(&[]);
    assert_report(
        &outcome,
        " panic\n",
        "RE",
        &["exit status: 101", "out of cheese", "printed:\nso far\n"],
    );
    assert_report(&outcome, " abort\n", "RE", &["SIGABRT", "stderr:\ntold to abort\n"]);
    assert_report(&outcome, " flood\n", "RE", &["64 MiB too much", "printed:\ny\n", "more lines"]);
    assert_report(&outcome, " rant\n", "RE", &["64 MiB too much"]);
    assert_report(&outcome, " late\n", "RE", &["exit status: 3", "printed:\n1\n"]);
    assert_score(&outcome, 0, 5);

    let late = report(&outcome, " late\n");
    project.shell(&format!("{}; [ $? = 3 ]", hint(&late, "repeat: ")));
}

#[test]
fn a_solution_that_never_ends_is_stopped_and_the_run_goes_on() {
    let project = Project::with_actor("time limit");
    for order in ["sleep", "spin"] {
        project.add_case(order, order, "");
    }
    let outcome = project.judge(&["--time-limit", "2"]);
    assert_report(&outcome, " sleep\n", "TLE", &["limit of 2 s"]);
    assert_report(&outcome, " spin\n", "TLE", &["stderr:\ntold to spin\n", "printed:\nso far\n"]);
    assert_score(&outcome, 0, 2);
    assert!(processor_seconds(&outcome, " sleep\n") < 0.5, "{}", outcome.stdout);
}

fn processor_seconds(outcome: &Outcome, case: &str) -> f64 {
    let report = report(outcome, case);
    hint(&report, ", with ").strip_suffix(" s of processor time").unwrap().parse().unwrap()
}

/// The system ends the work after 2 s of processor time, however busy the machine is.
#[test]
fn a_tle_gives_the_processor_time() {
    let project = Project::with_actor("work");
    project.add_case("work", "work", "");
    let outcome = project.judge(&[]);
    assert_report(&outcome, " work\n", "TLE", &["over the limit of 60 s, with "]);
    assert!((1.1..4.0).contains(&processor_seconds(&outcome, " work\n")), "{}", outcome.stdout);
}

#[test]
fn debug_names_the_line_of_an_overflow_even_inside_std() {
    let project = Project::with_actor("debug");
    project.add_case("sum", "add:200 100", "300");
    assert_report(&project.judge(&[]), " sum\n", "WA", &["printed:  44"]);
    let line = 1 + ACTOR.lines().position(|line| line.contains("sum::<u8>")).unwrap();
    let place = format!("from src/bin/the actor.rs:{line}\n");
    assert_report(
        &project.judge(&["--debug", "--memory-limit", "20"]),
        " sum\n",
        "RE",
        &["overflow", &place],
    );
    assert_report(&project.judge(&[]), " sum\n", "WA", &[]);
}

fn megabytes(outcome: &Outcome, case: &str) -> f64 {
    report(outcome, case).split_whitespace().nth(3).unwrap().parse().unwrap()
}

#[test]
fn each_case_shows_its_own_peak_memory() {
    let project = Project::with_actor("peaks");
    // Comparing these two makes the judge itself large.
    for (name, megabytes) in [("1 long", 30), ("2 long", 20)] {
        let long = "7".repeat(megabytes << 20);
        project.add_case(name, &format!("say:{long}"), long);
    }
    project.add_case("3 large", "hold:100", "");
    project.add_case("4 small", "say:", "");
    let outcome = project.judge(&[]);
    assert_score(&outcome, 4, 0);
    assert!((100.0..115.0).contains(&megabytes(&outcome, "large")), "{}", outcome.stdout);
    assert!((0.1..15.0).contains(&megabytes(&outcome, "small")), "{}", outcome.stdout);
}

#[test]
fn a_memory_limit_gives_mle_and_stops_a_glutton() {
    let project = Project::with_actor("memory limit");
    for (name, order) in [("over", "hold:60"), ("under", "hold:20"), ("glutton", "eat")] {
        project.add_case(name, order, "");
    }
    let outcome = project.judge(&["--memory-limit", "50"]);
    assert_report(&outcome, " over\n", "MLE", &["limit of 50 MB", "told to hold"]);
    assert_report(&outcome, " under\n", "AC", &[]);
    assert_report(&outcome, " glutton\n", "MLE", &[]);
    assert!(megabytes(&outcome, "glutton") < 2000.0, "it ate all that it wanted");
}

#[test]
fn a_peak_that_the_judge_never_saw_gives_mle_too() {
    let project = Project::with_actor("unseen peak");
    // The judge watches only the solution's own process. The system counts its children too.
    let child = "shell:printf hold:60 | \"$0\"";
    project.add_case("quiet", child, "");
    project.add_case("crashing", &format!("{child}; exit 3"), "");

    let outcome = project.judge(&["--memory-limit", "50"]);
    assert_report(&outcome, " quiet\n", "MLE", &[]);
    assert_report(&outcome, " crashing\n", "MLE", &[]);
    assert_report(&project.judge(&["--memory-limit", "100"]), " quiet\n", "AC", &[]);
}

#[test]
fn a_solution_that_the_system_stops_for_its_processor_time_gets_tle() {
    let project = Project::with_actor("processor time");
    project.add_case("threads", "shell:kill -XCPU $PPID", "");
    assert_report(&project.judge(&[]), " threads\n", "TLE", &[]);
}
