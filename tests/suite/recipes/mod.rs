//! Each recipe in docs/recipes.md compiles in its files, gives its examples, and agrees with a
//! plain solver on random inputs.

mod equal_moves;
#[path = "../../common/recipe_page.rs"]
mod page;
mod trial;
mod tuned;
mod weighted_moves;

use crate::project::{run_command, scratch};
use crate::reference::random::Random;
use page::Recipe;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use trial::Statement;

const STATEMENTS: [(&str, Statement); 13] = [
    ("Rooms", equal_moves::rooms),
    ("Jumps", equal_moves::jumps),
    ("Keys", equal_moves::keys),
    ("Monsters", equal_moves::monsters),
    ("Dungeon", equal_moves::dungeon),
    ("Zeros and ones", equal_moves::zeros_and_ones),
    ("A knight among obstacles", equal_moves::knight),
    ("Facing", weighted_moves::facing),
    ("Currents", weighted_moves::currents),
    ("A bare matrix, where the start's cost counts", weighted_moves::bare_matrix),
    ("Heights", weighted_moves::heights),
    ("A tiled map, made in code", tuned::tiled),
    ("Knight coordinates from 1", tuned::knights_from_1),
];

/// With overflow checks and debug assertions on, and with no warning but those that it tells of.
fn compile(recipe: &Recipe, file: &str, folder: &Path) -> PathBuf {
    let source = folder.join("recipe.rs");
    let program = folder.join("recipe");
    fs::write(&source, recipe.pasted_into(file)).unwrap();

    let mut rustc = Command::new("rustc");
    rustc.args(["-Dwarnings", "-Copt-level=1", "-Cdebug-assertions"]).arg(source);
    rustc.arg("-o").arg(&program);
    if recipe.prose.contains("then unused") {
        rustc.arg("-Adead_code");
    }
    let built = run_command(&mut rustc, "");
    assert_eq!(built.code(), Some(0), "{}", built.stderr);
    program
}

#[track_caller]
fn output(program: &Path, input: &str) -> String {
    let outcome = run_command(&mut Command::new(program), input);
    assert_eq!((outcome.code(), &*outcome.stderr), (Some(0), ""), "on {input:?}");
    outcome.stdout
}

#[test]
#[ignore = "compiles a program for each recipe; CI runs it"]
fn every_recipe_works() {
    let folder = scratch("recipes");
    let recipes = page::recipes();
    let titles: Vec<_> = recipes.iter().map(|recipe| &recipe.title).collect();
    assert_eq!(titles, STATEMENTS.map(|(title, _)| title));

    for (recipe, (title, statement)) in recipes.iter().zip(STATEMENTS) {
        assert!(!recipe.files.is_empty() && !recipe.examples().is_empty(), "{title}");
        for file in &recipe.files {
            println!("{title}, in {file}");
            let program = compile(recipe, file, &folder);
            for example in recipe.examples() {
                assert_eq!(output(&program, &example.input), example.output);
            }

            let mut random = Random(25);
            for round in 0..200 {
                let trial = statement(&mut random, 1 + round / 20);
                let printed = output(&program, &trial.input);
                assert!((trial.accepts)(&printed), "{}gave\n{printed}", trial.input);
            }
        }
    }
}

#[test]
#[ignore = "compiles two programs; CI runs it"]
fn a_move_that_adds_a_start_is_a_panic() {
    let code = "fn solve(_: &mut Input, _: &mut impl Write) -> Result<()> {
        search(2, [0], |_| false, |_, _, go| go.start_at(1));
        Ok(())
    }";
    let prose = "`Frontier::to` is then unused".to_string();
    let misuse = Recipe { title: String::new(), files: Vec::new(), prose, code: code.to_string() };

    for file in ["cses1193.rs", "spoj_shop.rs"] {
        let program = compile(&misuse, file, &scratch("late start"));
        let outcome = run_command(&mut Command::new(program), "");
        assert!(outcome.stderr.contains("cannot add a start"), "{outcome:?}");
    }
}

#[test]
#[ignore = "compiles a program; CI runs it"]
fn a_recipe_ignores_data_after_its_last_case() {
    let keys = page::recipes().into_iter().find(|recipe| recipe.title == "Keys").unwrap();
    let program = compile(&keys, "cses1193.rs", &scratch("recipe with more data"));
    assert_eq!(output(&program, "1 2\n*X\n0 0\n0\n0\n"), "1\n");
}
