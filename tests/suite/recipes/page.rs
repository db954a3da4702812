//! Reads docs/recipes.md, and makes a recipe's edits as a user would.

pub struct Recipe<'a> {
    pub title: &'a str,
    pub text: &'a str,
    /// The recipe that this one is applied on top of.
    base: Option<Box<Recipe<'a>>>,
}

pub fn recipes(page: &str) -> Vec<Recipe<'_>> {
    let sections: Vec<_> = page.split("\n### ").skip(1).collect();
    let recipe = |index: usize, base| {
        let (title, text) = sections[index].split_once("\n\n").unwrap();
        Recipe { title, text, base }
    };
    let is_stacked = |index: usize| sections[index].contains("on top of the recipe before");
    let base = |index| is_stacked(index).then(|| Box::new(recipe(index - 1, None)));
    (0..sections.len()).map(|index| recipe(index, base(index))).collect()
}

impl<'a> Recipe<'a> {
    /// The files that its first sentence names.
    pub fn files(&self) -> Vec<&'a str> {
        let sentence = self.text.split(". ").next().unwrap();
        sentence.split('`').filter(|word| word.ends_with(".rs")).collect()
    }

    /// Each "`input` gives `output`" after the last block.
    pub fn examples(&self) -> Vec<[String; 2]> {
        let prose: Vec<_> = self.text.rsplit("```").next().unwrap().split('`').collect();
        let examples = prose.windows(3).filter(|words| words[1] == " gives ");
        examples.map(|words| [words[0], words[2]].map(|text| text.replace(" / ", "\n"))).collect()
    }

    /// The language and the lines of each block that is for `file`.
    fn blocks(&self, file: &str) -> Vec<(&'a str, &'a str)> {
        let own = self.text.split("```").skip(1).step_by(2).filter_map(|block| {
            let (heading, lines) = block.split_once('\n').unwrap();
            let (language, only) = heading.split_once(' ').unwrap_or((heading, file));
            (only == file).then_some((language, lines))
        });
        self.base.iter().flat_map(|base| base.blocks(file)).chain(own).collect()
    }

    pub fn lines_to_write(&self, file: &str) -> usize {
        let count = |(language, lines): (_, &str)| {
            lines.lines().filter(|line| language == "rust" || line.starts_with('+')).count()
        };
        self.blocks(file).into_iter().map(count).sum()
    }

    /// `source` with the recipe's edits, which can reach only its top.
    pub fn apply(&self, file: &str, source: &str) -> String {
        let (top, bottom) = source.split_at(source.find("\npub mod ").unwrap());
        let mut top = top.to_string();
        for (language, lines) in self.blocks(file) {
            let edits = match language {
                "diff" => vec![(side(lines, '-'), side(lines, '+'))],
                _ => items(lines).map(|new| (namesake(&top, new), new.to_string())).collect(),
            };
            for (old, new) in edits {
                assert_eq!(top.matches(&old).count(), 1, "{:?} no longer fits {file}", self.title);
                top = top.replace(&old, &new);
            }
        }
        top + bottom
    }
}

/// One side of a diff: the lines that it keeps, and those marked `sign`.
fn side(diff: &str, sign: char) -> String {
    diff.lines().filter_map(|line| line.strip_prefix([' ', sign])).flat_map(|l| [l, "\n"]).collect()
}

fn items(block: &str) -> impl Iterator<Item = &str> {
    block.split("\n\n").map(str::trim_end)
}

/// The item in `top` that has the same name as `item`.
fn namesake(top: &str, item: &str) -> String {
    let opening = &item[..=item.find(['(', ':']).unwrap()];
    let old = &top[top.find(opening).unwrap_or_else(|| panic!("there is no `{opening}`"))..];
    let end = if opening.contains("fn ") { "\n}" } else { "];" };
    old[..old.find(end).unwrap() + end.len()].to_string()
}
