//! The recipes in docs/submitting.md apply, compile and give the answers that they claim.

use crate::project::{read, run_command, scratch};
use std::fs;
use std::process::Command;

/// One side of a diff: the lines that it keeps, and those marked `sign`.
fn side(diff: &str, sign: char) -> String {
    diff.lines()
        .filter_map(|line| line.strip_prefix([' ', sign]))
        .flat_map(|line| [line, "\n"])
        .collect()
}

#[test]
fn every_recipe_works() {
    let folder = scratch("recipes");
    let page = read("docs/submitting.md").replace("\r\n", "\n");
    let recipes: Vec<&str> = page.split("\n### ").skip(1).collect();
    assert!(!recipes.is_empty());
    for recipe in recipes {
        let (title, file) = (recipe.lines().next().unwrap(), recipe.split('`').nth(1).unwrap());
        let mut source = read(format!("src/bin/{file}")).replace("\r\n", "\n");
        for block in recipe.split("```diff\n").skip(1) {
            let diff = block.split("```").next().unwrap();
            assert_eq!(
                source.matches(&side(diff, '-')).count(),
                1,
                "{title:?} no longer fits {file}"
            );
            source = source.replace(&side(diff, '-'), &side(diff, '+'));
        }
        fs::write(folder.join("recipe.rs"), source).unwrap();
        let built = run_command(
            Command::new("rustc").args(["-Dwarnings", "recipe.rs"]).current_dir(&folder),
            "",
        );
        assert_eq!(built.code(), Some(0), "{title}: {}", built.stderr);

        let prose: Vec<&str> = recipe.rsplit("```").next().unwrap().split('`').collect();
        let examples: Vec<_> = prose.windows(3).filter(|words| words[1] == " gives ").collect();
        assert!(!examples.is_empty(), "{title:?} has no example");
        for example in examples {
            let outcome = run_command(
                &mut Command::new(folder.join("recipe")),
                example[0].replace(" / ", "\n"),
            );
            assert_eq!((outcome.stdout.trim(), &*outcome.stderr), (example[2], ""), "{title}");
        }
    }
}
