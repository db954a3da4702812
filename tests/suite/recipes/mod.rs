//! Each recipe in docs/recipes.md compiles in its file, gives its examples, and agrees with a
//! plain solver on random inputs.

mod equal_moves;
mod largest_inputs;
#[cfg(target_os = "linux")]
mod memory;
mod own_solves;
#[path = "../../common/recipe_page.rs"]
mod page;
mod pieces;
mod trial;
mod weighted_moves;

use crate::errors::Complaint;
use crate::project::{answers, read, run_command, scratch};
use crate::reference::random::Random;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use trial::Statement;

const STATEMENTS: [(&str, Statement); 17] = [
    ("Rooms", equal_moves::rooms),
    ("Jumps", equal_moves::jumps),
    ("Keys", equal_moves::keys),
    ("Monsters", equal_moves::monsters),
    ("Dungeon", equal_moves::dungeon),
    ("Zeros and ones", equal_moves::zeros_and_ones),
    ("A knight among obstacles", equal_moves::knight),
    ("Far king", equal_moves::far_king),
    ("Puzzle", pieces::puzzle),
    ("Robots", pieces::robots),
    ("Roads", weighted_moves::roads),
    ("Counting routes", weighted_moves::counting_routes),
    ("Diagonals", weighted_moves::diagonals),
    ("Facing", weighted_moves::facing),
    ("Currents", weighted_moves::currents),
    ("A bare matrix, where the start's cost counts", weighted_moves::bare_matrix),
    ("A tiled map, made in code", weighted_moves::tiled),
];

const FILES: [&str; 2] = ["cses1193.rs", "spoj_shop.rs"];

/// `code` is written for the BFS. In Dijkstra's file, each of its moves gets a cost of 1.
fn for_file(code: &str, file: &str) -> String {
    match file {
        "spoj_shop.rs" => code.replace("go.to(next)", "go.to(next, 1)"),
        _ => code.to_string(),
    }
}

/// `file` with `code` as its `solve`.
fn compile(code: &str, file: &str, folder: &Path) -> PathBuf {
    compile_source(&page::pasted(code, file), folder)
}

/// With overflow checks and debug assertions, and no warning.
fn compile_source(text: &str, folder: &Path) -> PathBuf {
    let source = folder.join("recipe.rs");
    let program = folder.join("recipe");
    fs::write(&source, text).unwrap();

    let mut rustc = Command::new("rustc");
    rustc.args(["-Dwarnings", "-Copt-level=1", "-Cdebug-assertions"]).arg(source);
    let built = run_command(rustc.arg("-o").arg(&program), "");
    assert_eq!(built.code(), Some(0), "{}", built.stderr);
    program
}

fn recipe(title: &str) -> page::Recipe {
    page::recipes().into_iter().find(|recipe| recipe.title == title).unwrap()
}

/// `folder` names a scratch folder, which no other test may use.
fn compile_recipe(title: &str, folder: &str) -> PathBuf {
    let recipe = recipe(title);
    compile(&recipe.code, &recipe.file, &scratch(folder))
}

/// The script of the first sed command in one of the project's files.
fn sed_script(file: &str) -> String {
    read(file).split("sed '").nth(1).unwrap().split('\'').next().unwrap().to_string()
}

/// The source after the sed command in docs/submitting.md.
fn shortened(source: &str) -> String {
    let outcome = run_command(Command::new("sed").arg(sed_script("docs/submitting.md")), source);
    assert_eq!(outcome.code(), Some(0), "{}", outcome.stderr);
    outcome.stdout
}

#[track_caller]
fn output(program: &Path, input: &str) -> String {
    let outcome = run_command(&mut Command::new(program), input);
    assert_eq!(
        (outcome.code(), &*outcome.stderr),
        (Some(0), ""),
        "on {:?}",
        &input[..input.len().min(200)]
    );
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
        println!("{title}");
        let program = compile(&recipe.code, &recipe.file, &folder);
        assert!(!recipe.examples().is_empty());
        let submitted = shortened(&page::pasted(&recipe.code, &recipe.file)).replace('\n', "\r\n");
        assert!(submitted.len() < 50_000, "{title} is over SPOJ's limit");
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

#[test]
#[ignore = "compiles a program; CI runs it"]
fn a_recipe_ignores_data_after_its_last_case() {
    assert_eq!(output(&compile_recipe("Keys", "data after"), "1 2\n*X\n0 0\n0\n0\n"), "1\n");
}

#[test]
#[ignore = "compiles a program; CI runs it"]
fn the_tiled_map_refuses_a_ragged_row_and_a_wall() {
    let program = compile_recipe("A tiled map, made in code", "ragged tile");
    for (input, line, found) in [("11\n1119\n", 2, "4"), ("1#\n#1\n", 1, "1#")] {
        let outcome = run_command(&mut Command::new(&program), input);
        assert_eq!(Complaint::of("recipe", &outcome), Complaint::new(line, found));
    }
}

#[test]
#[ignore = "compiles a program; CI runs it"]
fn the_puzzles_steps_for_3_by_3_leave_a_right_program_with_no_warning() {
    let mut code = recipe("Puzzle").code;
    for (old, new) in [
        ("SIDE: usize = 4", "SIDE: usize = 3"),
        ("let most_moves = input.number(\"a number of moves\", 0..=20)?;", ""),
        ("if moves == most_moves {\n            return;\n        }", ""),
        ("|tiles, moves, go|", "|tiles, _, go|"),
    ] {
        assert!(code.contains(old), "{old}");
        code = code.replace(old, new);
    }

    let program = compile(&code, FILES[0], &scratch("3 by 3"));
    assert_eq!(output(&program, "1 2 3  4 0 5  7 8 6"), "2\n5 6\n");
    // This is one of the two positions that are known to need the most moves.
    assert!(output(&program, "8 6 7  2 5 4  3 0 1").starts_with("31\n"));
}

#[test]
#[ignore = "needs sed; CI runs it"]
fn the_sed_command_makes_each_starting_file_fit_for_spoj_and_luogu() {
    for (solution, sample) in [("cses1193", "maze_sample.txt"), ("spoj_shop", "shop_sample.txt")] {
        let file = format!("src/bin/{solution}.rs");
        assert_eq!(sed_script(&file), sed_script("docs/submitting.md"));

        let small = shortened(&read(file).replace("\r\n", "\n"));
        let submitted = small.replace('\n', "\r\n");
        assert!(submitted.len() < 50_000, "{solution} has {} bytes", submitted.len());

        let program = compile_source(&submitted, &scratch("shortened"));
        let input = read(format!("inputs/{sample}"));
        assert_eq!(output(&program, &input), answers(solution, &[], &input));
    }
}
