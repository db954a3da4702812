//! Pairs each input with its answer, by two rules. Letter case does not matter.
//!
//! 1. The two paths are the same, except for words that mean input or answer.
//! 2. An answer such as `NAME.ans` that is left over pairs with `NAME` or `NAME.txt`.

use crate::files::names;
use crate::running::system;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

/// Replaces a word in a `Pattern`'s shape. No file name can contain this character.
const BLANK: char = '\0';

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Input,
    Answer,
}

impl Role {
    fn of_word(word: &str, is_extension: bool) -> Option<Role> {
        match word {
            "i" | "in" | "inp" | "input" | "inputs" => Some(Role::Input),
            "o" | "ou" | "out" | "output" | "outputs" => Some(Role::Answer),
            "ans" | "answer" | "answers" | "expected" => Some(Role::Answer),
            "dat" if is_extension => Some(Role::Input),
            "a" | "diff" | "ok" | "sol" if is_extension => Some(Role::Answer),
            _ => None,
        }
    }

    /// The role that a file's extension gives it.
    pub fn of_file(file: &Path) -> Option<Role> {
        Role::of_word(&names::extension(file), true)
    }
}

struct Word {
    text: String,
    role: Role,
    /// What comes just before it, such as `.`, or `/` at the start of a name. `myInput` has none.
    separator: Option<char>,
}

/// How a path says that it is an input: a word for input and its separator, such as `.in`.
#[derive(PartialEq, Eq, Hash)]
pub struct Mark {
    pub separator: Option<char>,
    word: String,
}

/// A path, split into its words for input or answer, and everything else.
pub struct Pattern<'a> {
    path: &'a Path,
    /// The path in lower case, with a blank for each word: `in/1.txt` has the shape `_/1.txt`.
    pub shape: String,
    words: Vec<Word>,
}

impl<'a> Pattern<'a> {
    pub fn of(path: &'a Path) -> Pattern<'a> {
        let mut shape = String::new();
        let mut words = Vec::new();
        for part in path.iter().map(Path::new) {
            let pieces = pieces(&names::name(part));
            let last = pieces.len() - 1;
            shape.push('/');

            for (index, text) in pieces.into_iter().enumerate() {
                let is_extension = index == last && shape.ends_with('.');
                if let Some(role) = Role::of_word(&text, is_extension) {
                    let separator = shape.chars().last().filter(char::is_ascii_punctuation);
                    shape.push(BLANK);
                    words.push(Word { text, role, separator });
                } else {
                    shape += &text;
                }
            }
        }
        Pattern { path, shape, words }
    }

    pub fn input_marks(self) -> HashSet<Mark> {
        let inputs = self.words.into_iter().filter(|word| word.role == Role::Input);
        inputs.map(|word| Mark { separator: word.separator, word: word.text }).collect()
    }
}

/// Cuts a name into words and the text between them: `myInput.1` gives `my`, `input` and `.1`.
fn pieces(name: &str) -> Vec<String> {
    let mut pieces = Vec::new();
    let mut piece = String::new();
    for next in name.chars() {
        let starts_capital = piece.ends_with(char::is_lowercase) && next.is_uppercase();
        let changes_kind = |last: char| last.is_ascii_alphabetic() != next.is_ascii_alphabetic();
        if starts_capital || piece.ends_with(changes_kind) {
            pieces.push(piece.to_lowercase());
            piece.clear();
        }
        piece.push(next);
    }
    pieces.push(piece.to_lowercase());
    pieces
}

/// What differs between an input's path and its answer's. The strongest sign of a pair is first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Sign {
    Extension,
    Words,
    /// USACO's `I` and `O`. These letters are often only the name of a problem or a case.
    Letters,
}

struct Link<'a> {
    input: &'a Path,
    answer: &'a Path,
    sign: Sign,
}

/// The link between two files of the same shape, if they could be an input and its answer.
fn link<'a>(input: &Pattern<'a>, answer: &Pattern<'a>) -> Option<Link<'a>> {
    let mut differences: Vec<_> = input.words.iter().zip(&answer.words).collect();
    differences.retain(|(from, to)| from.text != to.text);
    let fits = |(from, to): &(&Word, &Word)| from.role == Role::Input && to.role == Role::Answer;
    if differences.is_empty() || !differences.iter().all(fits) {
        return None;
    }

    let sign = if differences.iter().any(|(from, to)| from.text == "i" || to.text == "o") {
        Sign::Letters
    } else if share_a_stem(input.path, answer.path) {
        Sign::Extension
    } else {
        Sign::Words
    };
    Some(Link { input: input.path, answer: answer.path, sign })
}

fn share_a_stem(one: &Path, other: &Path) -> bool {
    one.with_extension("") == other.with_extension("")
}

/// Rule 1, for files of one shape. If the stronger links give every file a partner, the weaker ones
/// are dropped. So `fan_in.in` pairs with `fan_in.out`, and not with the next case's `fan_out.in`.
fn links_by_words<'a>(group: &[Pattern<'a>]) -> Vec<Link<'a>> {
    let mut links = Vec::new();
    for input in group {
        links.extend(group.iter().filter_map(|answer| link(input, answer)));
    }

    for weakest in [Sign::Words, Sign::Extension] {
        let strong = links.iter().filter(|link| link.sign <= weakest);
        let paired: HashSet<&Path> = strong.flat_map(|link| [link.input, link.answer]).collect();
        if paired.len() == group.len() {
            links.retain(|link| link.sign <= weakest);
        }
    }
    links
}

/// Rule 2. It skips what a compiler writes: `a.out` and `a.o` are not answers for `a.txt`.
fn links_by_stem<'a>(files: &[&'a Path], earlier: &[Link]) -> Vec<Link<'a>> {
    let used_inputs: HashSet<&Path> = earlier.iter().map(|link| link.input).collect();
    let used_answers: HashSet<&Path> = earlier.iter().map(|link| link.answer).collect();
    let is_compiled = |file: &Path| names::extension(file) == "o" || system::is_executable(file);
    let free = files.iter().filter(|file| !used_answers.contains(*file) && !is_compiled(file));
    let (answers, inputs): (Vec<&Path>, Vec<&Path>) =
        free.partition(|file| Role::of_file(file) == Some(Role::Answer));

    let spelling = |file: &Path| format!("{file:?}").to_lowercase();
    let mut wanted: HashMap<String, Vec<&Path>> = HashMap::new();
    for answer in answers.into_iter().filter(|file| !used_inputs.contains(file)) {
        for input in [answer.with_extension(""), answer.with_extension("txt")] {
            wanted.entry(spelling(&input)).or_default().push(answer);
        }
    }

    let mut links = Vec::new();
    for input in inputs {
        for answer in wanted.get(&spelling(input)).into_iter().flatten() {
            links.push(Link { input, answer, sign: Sign::Extension });
        }
    }
    links
}

/// The files that could be one file's input, and those that could be its answer.
#[derive(Default)]
pub struct Partners<'a> {
    pub inputs: Vec<&'a Path>,
    pub answers: Vec<&'a Path>,
}

impl<'a> Partners<'a> {
    pub fn all(&self) -> Vec<&'a Path> {
        [&self.inputs[..], &self.answers[..]].concat()
    }

    /// Whether the file could pair in two ways. An input may have several copies of its answer,
    /// but a file such as `fan_out.in` is more likely another input than such a copy.
    pub fn are_rivals(&self) -> bool {
        let may_be_input = |answer: &&Path| Role::of_file(answer) == Some(Role::Input);
        let are_copies = self.inputs.is_empty() && !self.answers.iter().any(may_be_input);
        self.all().len() > 1 && !are_copies
    }
}

/// Has an entry for each file that has a partner.
pub fn pair<'a>(data: impl Iterator<Item = &'a PathBuf>) -> HashMap<&'a Path, Partners<'a>> {
    let data: Vec<&Path> = data.map(PathBuf::as_path).collect();
    let mut groups: HashMap<String, Vec<Pattern>> = HashMap::new();
    for pattern in data.iter().map(|file| Pattern::of(file)) {
        groups.entry(pattern.shape.clone()).or_default().push(pattern);
    }

    let mut links: Vec<Link> = groups.values().flat_map(|group| links_by_words(group)).collect();
    links.extend(links_by_stem(&data, &links));

    let mut partners: HashMap<&Path, Partners> = HashMap::new();
    for link in links {
        partners.entry(link.input).or_default().answers.push(link.answer);
        partners.entry(link.answer).or_default().inputs.push(link.input);
    }
    partners
}
