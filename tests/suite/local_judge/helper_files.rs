//! How helpers are found, and that none is skipped silently.

use super::{assert_report, assert_score, hint, Project, HELPERS, SAME_TEXT};
use crate::project::{read, run_command};

fn with_a_case(name: &str) -> Project {
    let project = Project::with_actor(name);
    project.add_case("one", "say:1", "1");
    project
}

impl Project {
    /// Runs `commands` in an empty folder of helpers.
    fn set_up_helpers(&self, commands: &str) {
        self.shell(&format!("rm -rf tests; mkdir -p '{HELPERS}'; cd '{HELPERS}'; {commands}"));
    }
}

#[test]
fn a_checker_that_cannot_be_used_is_never_passed_over() {
    let project = with_a_case("unusable checker");
    for (set_up, message) in [
        ("echo 'exit(0)' > checker.py", "checker.py is neither"),
        ("echo '# to do' > checker.py; chmod +x checker.py", "needs a #! line"),
        (": > checker; chmod +x checker", "checker is neither"),
        ("echo 'fn main(' > checker.rs", "checker.rs does not compile"),
        ("printf '#!/bin/sh\\r\\n' > checker; chmod +x checker", "#! line"),
        ("echo '#!/bin/sh' | tee checker.rs > checker; chmod +x checker", "keep one"),
        ("cp /bin/sh checker; touch -t 200001010000 checker; : > checker.pas", "compile it again"),
    ] {
        project.set_up_helpers(set_up);
        let outcome = project.judge(&[]);
        let is_error = outcome.stdout.lines().any(|line| line.starts_with("ERROR "));
        assert!(is_error && outcome.stdout.contains(message), "{outcome:?}");
        assert_score(&outcome, 0, 1);
    }
}

#[test]
fn a_misnamed_helper_is_an_error_that_gives_the_right_name() {
    let project = with_a_case("misnamed helpers");
    for (file, right_name) in [
        ("check.py", "checker.py"),
        ("chk.cpp", "checker.cpp"),
        ("Checker.py", "checker.py"),
        ("CHECK.RS", "checker.rs"),
        ("Check.java", "checker.java"),
        ("CHECKER", "checker"),
        ("gen.py", "generator.py"),
        ("Generator.rs", "generator.rs"),
        ("bruteforce.cpp", "brute.cpp"),
        ("naive.rs", "brute.rs"),
    ] {
        project.set_up_helpers(&format!(": > {file}"));
        let is_checker = right_name.starts_with("checker");
        let outcome = project.judge(if is_checker { &[] } else { &["--stress"] });

        let title = if is_checker { file } else { "could not be stress-tested" };
        assert_report(&outcome, title, "ERROR", &[file, &format!("{HELPERS}/{right_name}\n")]);
        assert_score(&outcome, 0, 1);
    }
}

#[test]
fn helpers_in_a_folder_that_names_no_solution_fail_every_kind_of_run() {
    let project = Project::new("misplaced helpers");
    project.write("src/bin/poj1915.rs", read("src/bin/poj1915.rs"));
    for file in ["cases/1.in", "inputs/1.txt"] {
        project.write(file, "1 8 0 0 7 0");
    }
    for file in ["cases/1.out", "expected/poj1915/1.txt"] {
        project.write(file, "5");
    }
    project.write_script("tests/problems/poj_1915/checker", SAME_TEXT);

    for arguments in
        [&[][..], &["--cases", "../cases", "poj1915"], &["--stress", "--seconds", "0.1"]]
    {
        let outcome = project.judge(arguments);
        assert_report(&outcome, "problems/poj_1915", "ERROR", &["tests/problems/poj1915\n"]);
        assert_score(&outcome, 1, 1);
    }
}

#[test]
fn other_files_beside_the_helpers_are_only_listed() {
    let project = with_a_case("bystanders among helpers");
    project.set_up_helpers("mkdir check; touch check.txt checker.md checker.py~ testlib.h");
    for file in ["cmp_times.py", "upload_to_judge.sh", "../upload_to_judge.sh", "../lib/grid.py"] {
        project.write_script(&format!("{HELPERS}/{file}"), "exit 1");
    }

    let outcome = project.judge(&[]);
    let listed = hint(&outcome.stdout, "not helpers: ").replace(&format!("{HELPERS}/"), "");
    assert_eq!(
        listed,
        "check, check.txt, checker.md, checker.py~, cmp_times.py, testlib.h, upload_to_judge.sh"
    );
    assert_score(&outcome, 1, 0);
}

#[test]
fn letters_inside_a_name_do_not_stop_stress() {
    let project = Project::new("legend");
    project.write("src/bin/poj1915.rs", read("src/bin/poj1915.rs"));
    project.write_script("tests/problems/poj1915/legend.py", "exit 1");

    let outcome = project.judge(&["--stress", "--seconds", "0.1"]);
    assert!(outcome.stdout.starts_with("not helpers: tests/problems/poj1915/legend.py\n"));
    assert_score(&outcome, 1, 0);
}

#[test]
fn the_run_names_its_checker_and_an_alias_may_lie_beside_it() {
    let project = with_a_case("checker and alias");
    project.write_script(&format!("{HELPERS}/checker.sh"), SAME_TEXT);
    project.write(&format!("{HELPERS}/check.py"), "");

    let outcome = project.judge(&[]);
    assert!(outcome.stdout.starts_with(&format!("checker in use: {HELPERS}/checker.sh\n")));
    assert_score(&outcome, 1, 0);
}

/// Accepts an output whose first character is `WANTED`, which its header defines.
const CPP_CHECKER: &str = r#"
#include <cstdio>
#include <the lib #$.h>
#ifdef ONLINE_JUDGE
int main(int, char** files) { return std::fgetc(std::fopen(files[2], "r")) != WANTED; }
#endif
"#;

#[test]
#[ignore = "needs c++"]
fn a_cpp_helper_is_compiled_whenever_it_or_its_header_changes() {
    let project = with_a_case("c++");
    let source = format!("{HELPERS}/checker.cpp");
    let header = format!("{HELPERS}/the lib #$.h");
    project.write(&source, CPP_CHECKER);
    project.write(&header, "#define WANTED '1'");
    project.shell(&format!("c++ -DONLINE_JUDGE -I '{HELPERS}' -o '{HELPERS}/checker' '{source}'"));
    assert_score(&project.judge(&[]), 1, 0);

    let program = project.0.join("target/helpers/the actor/checker");
    let built_at = || program.metadata().unwrap().modified().unwrap();
    let first = built_at();
    assert_score(&project.judge(&[]), 1, 0);
    assert_eq!(built_at(), first);

    project.write(&header, "#define WANTED '2'");
    assert_report(&project.judge(&[]), "actor one", "WA", &[]);
    project.write(&source, CPP_CHECKER.replace("WANTED", "WANTED - 1"));
    assert_score(&project.judge(&[]), 1, 0);

    project.write(&source, "int main(");
    assert_report(&project.judge(&[]), "checker.cpp does not compile", "ERROR", &[]);
}

#[test]
fn a_cpp_helper_with_no_compiler_says_what_to_install() {
    let project = with_a_case("no c++");
    assert_score(&project.judge(&[]), 1, 0);
    project.write(&format!("{HELPERS}/checker.cpp"), CPP_CHECKER);

    let mut judge = project.command(&[]);
    project.wrap_rustc(&mut judge, "", "");
    let outcome = run_command(judge.env("PATH", project.0.join("tools")), "");
    assert_report(&outcome, "checker.cpp", "ERROR", &["needs a C++ compiler"]);
    assert_score(&outcome, 0, 1);
}
