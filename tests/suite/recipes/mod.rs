//! Each recipe in docs/recipes.md is short, fits the top of its files, compiles, gives its examples
//! and agrees with a plain solver on random inputs.

mod page;
mod statements;

use crate::project::{read, run_command, scratch};
use crate::reference::random::Random;
use std::fs;
use std::path::Path;
use std::process::Command;

/// With overflow checks and debug assertions on.
fn compile(source: &str, program: &Path, may_leave_unused: bool) {
    let file = program.with_extension("rs");
    fs::write(&file, source).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["-Dwarnings", "-Copt-level=1", "-Cdebug-assertions", "-o"]).arg(program).arg(file);
    let built = run_command(rustc.args(may_leave_unused.then_some("-Adead_code")), "");
    assert_eq!(built.code(), Some(0), "{}", built.stderr);
}

#[track_caller]
fn output(program: &Path, input: &str) -> String {
    let outcome = run_command(&mut Command::new(program), input);
    assert_eq!((outcome.code(), &*outcome.stderr), (Some(0), ""), "on {input:?}");
    outcome.stdout
}

#[test]
#[ignore = "a harmless edit to a solution breaks a diff; CI runs it"]
fn every_recipe_works() {
    let program = scratch("recipes").join("recipe");
    let page = read("docs/recipes.md").replace("\r\n", "\n");
    let recipes = page::recipes(&page);
    let titles: Vec<_> = recipes.iter().map(|recipe| recipe.title).collect();
    assert_eq!(titles, statements::ALL.map(|(title, _)| title));
    for (recipe, (title, statement)) in recipes.iter().zip(statements::ALL) {
        assert!(!recipe.files().is_empty() && !recipe.examples().is_empty(), "{title}");
        for file in recipe.files() {
            println!("{title}, in {file}");
            assert!(recipe.lines_to_write(file) <= 25, "{} lines", recipe.lines_to_write(file));
            let source = read(format!("src/bin/{file}")).replace("\r\n", "\n");
            compile(&recipe.apply(file, &source), &program, recipe.text.contains("then unused"));
            for [input, expected] in recipe.examples() {
                assert_eq!(output(&program, &input).trim_end(), expected);
            }
            let mut random = Random(25);
            for round in 0..150 {
                let trial = statement(&mut random, 1 + round / 10);
                let printed = output(&program, &trial.input);
                assert!((trial.accepts)(&printed), "{}gave\n{printed}", trial.input);
            }
        }
    }
}

#[test]
#[ignore = "a harmless edit to the solution breaks it; CI runs it"]
fn the_shop_takes_a_limit_of_1000() {
    let program = scratch("large shop").join("shop");
    let source = read("src/bin/spoj_shop.rs");
    compile(&source.replace("MAX_SIDE: usize = 25;", "MAX_SIDE: usize = 1000;"), &program, false);
    let (edge, middle) = ("2".repeat(999), format!("{}\n", "2".repeat(1000)).repeat(998));
    assert_eq!(output(&program, &format!("1000 1000\nS{edge}\n{middle}{edge}D\n0 0\n")), "3994\n");
}
