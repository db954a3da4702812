//! What judges need of the shipped files, and that their repeated parts stay the same.

use crate::project::{path, read, run_command, scratch, shipped, GRIDS, KNIGHTS, MAZE, SHOP};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::process::Command;

fn source(solution: &str) -> String {
    read(format!("src/bin/{solution}.rs")).replace("\r\n", "\n")
}

/// The text from `opening` to the next closing brace in the first column.
fn item(source: &str, opening: &str) -> Option<String> {
    Some(source.split_once(opening)?.1.split_once("\n}\n")?.0.to_string())
}

fn module_names(source: &str) -> impl Iterator<Item = &str> {
    source.lines().filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(" {"))
}

fn module(solution: &str, name: &str) -> Option<String> {
    item(&source(solution), &format!("\npub mod {name} {{\n"))
}

/// Each copy is a solution's name and the item's text there.
fn assert_identical(name: &str, copies: &[(&str, String)]) {
    let twins = |text| copies.iter().filter(|copy| &copy.1 == text).count();
    let file = |solution| format!("src/bin/{solution}.rs");
    let modified = |solution| path(file(solution)).metadata().unwrap().modified().unwrap();

    // The edited copy is the odd one out or, failing that, the newest.
    let (edited, text) = copies
        .iter()
        .min_by_key(|&(solution, text)| (twins(text), Reverse(modified(*solution))))
        .unwrap();
    let edited = file(edited);
    assert!(
        twins(text) == copies.len(),
        "`{name}` in {edited} differs from its other copies. If the change is for one problem, \
         make it in a file of your own and restore this one. If it is for every shipped file, \
         run\n\n    tests/copy_module.sh {name} {edited}\n"
    );
}

#[test]
fn the_copies_of_each_support_module_are_identical() {
    let sources: Vec<_> = shipped().map(source).collect();
    let names: BTreeSet<_> = sources.iter().flat_map(|source| module_names(source)).collect();
    assert!(names.contains("input"), "no modules were found");

    for name in names {
        let copies = shipped().filter_map(|solution| Some((solution, module(solution, name)?)));
        assert_identical(name, &copies.collect::<Vec<_>>());
    }
}

#[test]
fn the_files_for_one_statement_read_and_print_it_with_identical_code() {
    let grids = (&GRIDS[..], &["read_case", "solve", "write_route"][..]);
    let knights = (&KNIGHTS[..], &["read_case", "solve"][..]);

    for (solutions, functions) in [grids, knights] {
        for name in functions {
            let copy =
                |&solution| (solution, item(&source(solution), &format!("fn {name}(")).unwrap());
            assert_identical(name, &solutions.iter().map(copy).collect::<Vec<_>>());
        }
    }
}

#[test]
fn every_shipped_file_is_small_safe_ascii() {
    for solution in shipped() {
        let source = source(solution);
        assert!(source.is_ascii(), "{solution} has a character that is not ASCII");
        let bytes = source.replace('\n', "\r\n").len(); // as a browser sends it
        let is_starting_file = [MAZE, SHOP].contains(&[solution]);
        let (judge, limit) = if is_starting_file { ("DMOJ", 65_536) } else { ("SPOJ", 50_000) };
        assert!(bytes < limit, "{solution} is over {judge}'s limit of {limit} bytes");
        for banned in ["unsafe", "thread::", "target_feature"] {
            assert!(!source.contains(banned), "{solution} uses {banned}");
        }
    }
}

/// The compiler decides this, so it holds however a path is written.
#[test]
fn the_support_modules_compile_without_the_top() {
    for solution in shipped() {
        let source = source(solution);
        let bottom = &source[source.find("\npub mod ").unwrap()..];

        let mut rustc = Command::new("rustc");
        rustc.args(["--crate-type=lib", "--emit=metadata", "-", "--out-dir"]);
        let built = run_command(rustc.arg(scratch("support modules")), bottom);
        assert_eq!(built.code(), Some(0), "{solution}: {}", built.stderr);
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs awk and grep; CI runs it"]
fn copy_module_spreads_a_module_to_all_shipped_files_and_a_function_to_its_statement() {
    use std::fs;
    let root = scratch("copy module");
    for folder in ["tests", "src/bin"] {
        fs::create_dir_all(root.join(folder)).unwrap();
    }
    std::os::unix::fs::symlink(path("tests/copy_module.sh"), root.join("tests/copy.sh")).unwrap();
    fs::write(root.join("tests/shipped.txt"), "a_1\r\na_2\r\nb\r\n").unwrap();

    let edit = |source: &str, line: &str| source.replace(line, &format!("{line}    // \\n & $1\n"));
    let edit_input = |source: &str| edit(source, "pub mod input {\n");
    let edit_solve = |source: &str| edit(source, "output: &mut impl Write) -> Result<()> {\n");
    let edited = edit_solve(&edit_input(&source("grid_dfs")));
    let other = source("grid_bfs");
    for (name, text) in [("a_1", &edited), ("a_2", &other), ("b", &other), ("a_mine", &other)] {
        fs::write(root.join(format!("src/bin/{name}.rs")), text).unwrap();
    }

    for item in ["input", "solve"] {
        let mut command = Command::new(root.join("tests/copy.sh"));
        command.args([item, "src/bin/a_1.rs"]).current_dir(&root);
        assert!(command.output().unwrap().status.success());
    }
    let [same_statement, another, mine] =
        ["a_2", "b", "a_mine"].map(|name| read(root.join(format!("src/bin/{name}.rs"))));
    assert!(same_statement == edit_solve(&another) && same_statement != another);
    assert!(another == edit_input(&other) && mine == other);
}
