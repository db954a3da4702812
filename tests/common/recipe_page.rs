//! Reads docs/recipes.md, and pastes a recipe as a user would.
#![allow(dead_code)] // the tests and the benches each use a part

use std::fs;
use std::path::Path;

pub struct Recipe {
    /// Its heading, up to any colon.
    pub title: String,
    /// The file in src/bin that it is listed under.
    pub file: String,
    pub prose: String,
    pub code: String,
}

pub struct Example {
    pub input: String,
    pub output: String,
}

fn read(relative: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(relative);
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

pub fn recipes() -> Vec<Recipe> {
    let mut recipes = Vec::new();
    for part in read("docs/recipes.md").split("\n## ").skip(1) {
        let (heading, sections) = part.split_once('\n').unwrap();
        let file = heading.split('`').nth(1).unwrap();

        for section in sections.split("\n### ").skip(1) {
            let (title, text) = section.split_once('\n').unwrap();
            let (prose, block) = text.split_once("```rust\n").unwrap();
            recipes.push(Recipe {
                title: title.split(':').next().unwrap().to_string(),
                file: file.to_string(),
                prose: prose.replace('\n', " "),
                code: block.split_once("```").unwrap().0.to_string(),
            });
        }
    }
    recipes
}

impl Recipe {
    /// Each "`input` gives `output`".
    pub fn examples(&self) -> Vec<Example> {
        let pieces: Vec<_> = self.prose.split('`').collect();
        let examples = pieces.windows(3).filter(|pieces| pieces[1] == " gives ");
        let lines = |text: &str| text.replace(" / ", "\n") + "\n";
        examples
            .map(|pieces| Example { input: lines(pieces[0]), output: lines(pieces[2]) })
            .collect()
    }
}

/// The source of `file` in src/bin, with `code` in place of its `solve`.
pub fn pasted(code: &str, file: &str) -> String {
    let source = read(&format!("src/bin/{file}"));
    let (before, solve) = source.split_once("fn solve(").unwrap();
    let (_, after) = solve.split_once("\n}\n").unwrap();
    [before, code, after].concat()
}
