//! Which files make a case under `--cases`.

use super::{assert_report, assert_score, hint, Project};
use crate::process::Outcome;
use crate::project::run_command;

/// An input and its answer, as judges lay them out.
pub const LAYOUTS: &[(&str, &str)] = &[
    ("in/a01.txt", "out/a01.txt"),
    ("in/a.in", "out/a.out"),
    ("in/a.in", "out/a.in"),
    ("input/input00.txt", "output/output00.txt"),
    ("tests/01", "tests/01.a"),
    ("maze.in.1a", "maze.out.1a"),
    ("I.1", "O.1"),
    ("gt.in0", "gt.ou0"),
    ("01/MAZE.INP", "01/MAZE.OUT"),
    ("B.1.dat", "B.1.diff"),
    ("MAZE1.IN", "maze1.out"),
    ("Inputs/Big/1.txt", "expected/big/1.TXT"),
    ("testInput1.txt", "testOutput1.txt"),
    ("1.in.txt", "1.ans.txt"),
    ("readme.in", "readme.a"),
    ("input.sample", "output.sample"),
    ("in/1.json", "out/1.json"),
    ("square", "square.ans"),
    ("1.txt", "1.ans"),
    ("big.2.TXT", "Big.2.out"),
];

impl Project {
    /// Each case gets a different answer, so a wrong pairing gives WA.
    pub fn add_download(&self, folder: &str, input: &str, answer: &str) {
        self.write(&format!("{folder}/{input}"), format!("say:{folder} {input}"));
        self.write(&format!("{folder}/{answer}"), format!("{folder} {input}"));
    }

    pub fn judge_download(&self, path: &str) -> Outcome {
        self.judge(&["--cases", &format!("../{path}"), "the actor"])
    }
}

#[test]
fn each_layout_is_judged_as_a_folder_and_by_its_one_input() {
    let project = Project::with_actor("layouts");
    for (index, (input, answer)) in LAYOUTS.iter().enumerate() {
        let folder = format!("all/{index}");
        project.add_download(&folder, input, answer);
        assert_score(&project.judge_download(&folder), 1, 0);
        assert_score(&project.judge_download(&format!("{folder}/{input}")), 1, 0);
    }
    assert_score(&project.judge_download("all"), LAYOUTS.len(), 0);

    for (index, (_, answer)) in LAYOUTS.iter().enumerate() {
        project.write(&format!("all/{index}/{answer}"), "wrong");
    }
    let outcome = project.judge_download("all");
    assert_eq!(
        outcome.stdout.lines().filter(|line| line.starts_with("WA ")).count(),
        LAYOUTS.len()
    );
}

/// Judges a folder that holds two cases and some empty files.
pub fn judge_beside_two_cases(project: &Project, files: &[&str]) -> Outcome {
    project.shell("rm -rf cases");
    project.add_download("cases", "1.in", "1.out");
    project.add_download("cases", "2.in", "2.out");
    for file in files {
        project.write(&format!("cases/{file}"), "");
    }
    project.judge_download("cases")
}

pub fn listed(outcome: &Outcome) -> Vec<&str> {
    hint(&outcome.stdout, "\nnot cases: ").split(", ").collect()
}

#[test]
fn readmes_programs_documents_and_copies_never_pair() {
    let project = Project::with_actor("false pairs");
    for files in [
        ["in/README.txt", "out/README.txt"],
        ["README.out", "README"],
        ["input.tex", "output.tex"],
        ["in/make.py", "out/make.py"],
        ["answer_validators/validate.ctd", "input_validators/validate.ctd"],
        ["input_validators/Makefile", "output_validators/Makefile"],
        ["in/Thumbs.db", "out/Thumbs.db"],
        ["a.out", "a.cpp"],
        ["a.o", "a.txt"],
        ["my.out", "my.out.diff"],
        ["1.in.bak", "1.out.bak"],
        ["1.in~", "1.out~"],
        ["1.in.gz", "1.out.gz"],
        ["1.in:Zone.Identifier", "1.out:Zone.Identifier"],
    ] {
        let outcome = judge_beside_two_cases(&project, &files);
        assert_eq!(listed(&outcome), files);
        assert_score(&outcome, 2, 0);
    }
}

#[test]
fn an_executable_does_not_pair_by_its_stem() {
    let project = Project::with_actor("executables");
    project.add_download("cases", "1.in", "1.out");
    project.shell("cd cases; cp /bin/sh a.out; cp /bin/sh main; touch a.txt main.out");

    let outcome = project.judge_download("cases");
    assert_eq!(listed(&outcome), ["a.out", "a.txt", "main", "main.out"]);
    assert_score(&outcome, 1, 0);
}

#[test]
fn a_long_list_is_cut_short_but_a_checker_in_it_is_pointed_out() {
    let project = Project::with_actor("long list");
    let pictures: Vec<String> = (1..=50).map(|number| format!("a{number}.bmp")).collect();
    let mut files: Vec<&str> = pictures.iter().map(String::as_str).collect();
    files.extend(["chk.cpp", "__MACOSX/._1.in"]);

    let outcome = judge_beside_two_cases(&project, &files);
    assert_eq!(listed(&outcome)[18..], ["a19.bmp", "a20.bmp and 31 more"]);
    assert!(outcome.stdout.contains("a checker must be tests/problems/the actor/checker.cpp"));
    assert_score(&outcome, 2, 0);
}

#[test]
fn a_long_list_starts_with_the_files_that_could_be_data() {
    let project = Project::with_actor("order of the list");
    let programs: Vec<String> = (1..=30).map(|number| format!("a{number}.cpp")).collect();
    let mut files: Vec<&str> = programs.iter().map(String::as_str).collect();
    files.extend(["input_validators/run", "invalid_input/1.in", "secret/1.txt"]);

    let outcome = judge_beside_two_cases(&project, &files);
    assert_eq!(listed(&outcome)[..2], ["secret/1.txt", "a1.cpp"]);
}

#[test]
fn a_name_may_hold_such_a_word_for_another_reason() {
    let project = Project::with_actor("innocent words");
    let mut count = 0;
    for name in ["a", "i", "o", "fan_in", "fan_out", "no_answer", "diff", "large_input"] {
        project.add_download("cases", &format!("{name}.in"), &format!("{name}.out"));
        count += 1;
    }
    for letter in ["a", "c", "h", "i", "o"] {
        project.add_download("cases", &format!("in/{letter}.txt"), &format!("out/{letter}.txt"));
        project.add_download("cases", &format!("x.in.1{letter}"), &format!("x.out.1{letter}"));
        project.add_download("cases", &format!("{letter}.1.dat"), &format!("{letter}.1.diff"));
        project.add_download("cases", &format!("y.in.{letter}"), &format!("y.out.{letter}"));
        count += 4;
    }
    project.add_download("cases", "y.in", "y.out");
    assert_score(&project.judge_download("cases"), count + 1, 0);
}

#[test]
fn a_file_that_could_pair_in_two_ways_fails() {
    let project = Project::with_actor("rivals");
    for (folder, input, answer, rival, contested) in [
        ("folders", "in/1.txt", "out/1.txt", "input/1.txt", "out/1.txt"),
        ("beside", "in/1.in", "out/1.out", "in/1.out", "out/1.out"),
        ("inputs", "1.in", "1.out", "1.inp", "1.out"),
        ("stems", "1", "1.ans", "1.txt", "1.ans"),
    ] {
        project.add_download(folder, input, answer);
        project.shell(&format!("cd {folder}; mkdir -p $(dirname {rival}); cp {answer} {rival}"));

        for path in [folder.to_string(), format!("{folder}/{input}")] {
            let outcome = project.judge_download(&path);
            assert_report(&outcome, &format!("{contested} could pair"), "ERROR", &[rival]);
            assert!(
                outcome.code() == Some(1) && outcome.stdout.contains("\n0 passed"),
                "{outcome:?}"
            );
        }
    }
}

#[test]
fn an_input_may_have_two_answers_only_if_they_match() {
    let project = Project::with_actor("two answers");
    for (folder, input, answer, second) in [
        ("extensions", "1.in", "1.ans", "1.out"),
        ("words", "in1.txt", "ans1.txt", "out1.txt"),
        ("folders", "in/1.txt", "out/1.txt", "ans/1.txt"),
        ("polygon", "1.in", "1.out", "1.in.a"),
    ] {
        let paths = [folder.to_string(), format!("{folder}/{input}")];
        project.add_download(folder, input, answer);
        project.write(&format!("{folder}/{second}"), format!("{folder} {input}\r\n"));
        for path in &paths {
            assert_score(&project.judge_download(path), 1, 0);
        }

        project.write(&format!("{folder}/{second}"), "an old output");
        for path in &paths {
            let outcome = project.judge_download(path);
            assert_report(&outcome, " differ: ", "ERROR", &[answer, second]);
            assert_score(&outcome, 0, 1);
        }
    }
}

#[test]
fn an_input_whose_name_says_out_does_not_pass_as_a_second_answer() {
    let project = Project::with_actor("false second answer");
    project.add_download("cases", "fan_in.in", "fan_in.out");

    // The second text is the same as the answer.
    for text in ["say:2", "cases fan_in.in"] {
        project.write("cases/fan_out.in", text);
        let outcome = project.judge_download("cases");
        assert_report(&outcome, "fan_out.in", "ERROR", &["could pair"]);
        assert_score(&outcome, 0, 1);
    }
}

#[test]
fn files_in_an_unknown_layout_are_listed_and_pass_nothing() {
    let project = Project::with_actor("unknown layout");
    project.add_download("cases", "frage2.txt", "antwort2.txt");

    let outcome = project.judge_download("cases");
    assert_report(&outcome, "cases has no case", "ERROR", &["1.in and 1.out"]);
    assert_eq!(listed(&outcome), ["antwort2.txt", "frage2.txt"]);
    assert_score(&outcome, 0, 1);
}

#[test]
fn one_input_is_judged_alone_from_wherever_it_is_named() {
    let project = Project::with_actor("one input");
    project.add_download("cases", "in/1.txt", "out/1.txt");
    project.write("cases/in/2.txt", "");

    for (folder, path) in [("in", "1.txt"), ("out", "../in/1.txt"), ("", "./in/1.txt")] {
        let mut judge = project.command(&["--cases", path, "the actor"]);
        judge.current_dir(project.0.join("cases").join(folder));
        assert_score(&run_command(&mut judge, ""), 1, 0);
    }

    let outcome = project.judge_download("cases/in/2.txt");
    assert_report(&outcome, "2.txt has no case", "ERROR", &[]);
    assert_score(&outcome, 0, 1);
}

#[test]
fn an_archive_is_to_be_unpacked() {
    let project = Project::with_actor("archives");
    for file in ["tests.ZIP", "only/data.tar.gz", "each/1.in.gz", "each/1.out.gz"] {
        project.write(file, "");
    }

    for (path, failures) in [("tests.ZIP", 1), ("only", 1), ("each", 2), ("each/1.in.gz", 1)] {
        let outcome = project.judge_download(path);
        assert_report(&outcome, path, "ERROR", &["unpack it"]);
        assert_score(&outcome, 0, failures);
    }
}

#[test]
fn downloaded_cases_are_judged_in_natural_order() {
    let project = Project::with_actor("downloads");
    let names = ["1", "2", "10", "a.b", "group2/t9", "group2/t010", "group10/x"];
    for (name, extension) in names.iter().zip(["out", "ans", "OUT"].iter().cycle()) {
        project.write(&format!("the cases/{name}.in"), format!("say:{name}"));
        project.write(&format!("the cases/{name}.{extension}"), format!("{name}\r\n\r\n"));
    }
    project.write("the cases/1.ans", "1");
    project.write("the cases/README", "");
    project.write("inputs/stray.txt", "");
    project.shell("ln -s .. 'the cases/group2/loop'");
    let outcome = project.judge(&["--cases", "../the cases", "the actor"]);
    let judged = outcome.stdout.lines().filter_map(|line| line.split_once(" MB  the actor "));
    assert_eq!(judged.map(|(_, name)| name).collect::<Vec<_>>(), names);
    assert!(outcome.stdout.contains("\nnot cases: README\n"));
    assert_score(&outcome, 7, 0);
}

#[test]
fn a_folder_with_no_case_or_with_half_of_one_fails() {
    let project = Project::with_actor("bad downloads");
    for (file, text) in [
        ("empty/notes.txt", ""),
        ("half/1.in", "say:1"),
        ("half/1.out", "2"),
        ("half/2.in", ""),
        ("half/20.out", ""),
        ("half/3.in", "say:1"),
        ("half/3.out", "1"),
        ("half/3.ans", "2"),
    ] {
        project.write(file, text);
    }
    project.shell("mkfifo half/4.in && ln -s nowhere half/5.in && touch half/4.out half/5.out");
    for (folder, phrase) in [("../empty", "has no case"), ("../missing", "cannot be read")] {
        let outcome = project.judge(&["--cases", folder, "the actor"]);
        assert_report(&outcome, folder, "ERROR", &[phrase]);
        assert_score(&outcome, 0, 1);
    }
    let outcome = project.judge(&["--cases", "../half", "the actor"]);
    assert_report(&outcome, "actor 1\n", "WA", &[]);
    assert_report(&outcome, "half/2.in", "ERROR", &["has no partner"]);
    assert_report(&outcome, "half/20.out", "ERROR", &["has no partner"]);
    assert_report(&outcome, "half/3.ans", "ERROR", &["3.out differ"]);
    assert_report(&outcome, "half/5.in", "ERROR", &["cannot be read"]);
    assert_report(&outcome, "half/4.in", "ERROR", &["not a plain file"]);
    assert_score(&outcome, 0, 6);
}
