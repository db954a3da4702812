//! The rule that pairs files into cases: an input and its answer have the same path, in any letter
//! case, but for words that mean input or answer. Polygon's `NAME` and `NAME.a` is the exception.

use crate::files::names::{self, share_a_stem};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

const INPUT_WORDS: &[&str] = &["i", "in", "inp", "input", "inputs"];
const ANSWER_WORDS: &[&str] =
    &["o", "out", "output", "outputs", "ans", "answer", "answers", "expected"];

/// Elsewhere in a name these mean other things, so they count only after its last dot.
const INPUT_EXTENSIONS: &[&str] = &["dat"];
const ANSWER_EXTENSIONS: &[&str] = &["a", "diff", "ok", "sol"];

/// Stands for a word in a shape. No name can hold it.
const BLANK: char = '\0';

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Input,
    Answer,
}

impl Role {
    fn of_word(word: &str) -> Option<Role> {
        Role::among(word, INPUT_WORDS, ANSWER_WORDS)
    }

    pub fn of_extension(extension: &str) -> Option<Role> {
        Role::of_word(extension).or(Role::among(extension, INPUT_EXTENSIONS, ANSWER_EXTENSIONS))
    }

    /// What a file's last extension says that it is.
    pub fn of_file(file: &Path) -> Option<Role> {
        Role::of_extension(names::extensions(file).last()?)
    }

    fn among(word: &str, inputs: &[&str], answers: &[&str]) -> Option<Role> {
        if inputs.contains(&word) {
            Some(Role::Input)
        } else if answers.contains(&word) {
            Some(Role::Answer)
        } else {
            None
        }
    }
}

struct Word {
    text: String,
    role: Role,
}

impl Word {
    /// USACO's `I` and `O`, which as often just name a problem or a case.
    fn is_initial(&self) -> bool {
        self.text == "i" || self.text == "o"
    }
}

/// A path, taken apart into its words for input or answer and the rest.
pub struct Pattern<'a> {
    path: &'a Path,
    /// The path in lower case, with a blank for each word. Partners have the same shape.
    pub shape: String,
    words: Vec<Word>,
}

impl<'a> Pattern<'a> {
    pub fn of(path: &'a Path) -> Pattern<'a> {
        let mut shape = String::new();
        let mut words = Vec::new();
        for part in path.iter().map(Path::new) {
            let pieces = names::pieces(&names::name(part));
            let last = pieces.len() - 1;
            shape.push('/');

            for (index, text) in pieces.into_iter().enumerate() {
                let is_extension = index == last && shape.ends_with('.');
                let role =
                    if is_extension { Role::of_extension(&text) } else { Role::of_word(&text) };
                if let Some(role) = role {
                    shape.push(BLANK);
                    words.push(Word { text, role });
                } else {
                    shape += &text;
                }
            }
        }
        Pattern { path, shape, words }
    }

    /// What the last word says that the file is. A mere initial says too little.
    pub fn role(&self) -> Option<Role> {
        self.words.iter().rev().find(|word| !word.is_initial()).map(|word| word.role)
    }
}

/// What an input's path and its answer's differ in, from the surest sign to the weakest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Sign {
    Extension,
    Words,
    Initials,
}

struct Link<'a> {
    input: &'a Path,
    answer: &'a Path,
    sign: Sign,
}

impl<'a> Link<'a> {
    /// The two must have the same shape.
    fn between(input: &Pattern<'a>, answer: &Pattern<'a>) -> Option<Link<'a>> {
        let mut differs = false;
        let mut needs_initials = false;
        for (asks, answers) in input.words.iter().zip(&answer.words) {
            if asks.text == answers.text {
                continue;
            }
            if asks.role != Role::Input || answers.role != Role::Answer {
                return None;
            }
            differs = true;
            needs_initials |= asks.is_initial() || answers.is_initial();
        }

        let sign = if needs_initials {
            Sign::Initials
        } else if share_a_stem(input.path, answer.path) {
            Sign::Extension
        } else {
            Sign::Words
        };
        differs.then_some(Link { input: input.path, answer: answer.path, sign })
    }

    fn joins(&self, file: &Path) -> bool {
        self.input == file || self.answer == file
    }
}

/// The links among files of one shape. Weaker signs are left out where surer ones give every file
/// a partner: `fan_in.in` goes with `fan_in.out`, and not with the `fan_out.in` of the next case.
fn links_among<'a>(group: &[Pattern<'a>]) -> Vec<Link<'a>> {
    let mut links = Vec::new();
    for input in group {
        links.extend(group.iter().filter_map(|answer| Link::between(input, answer)));
    }

    for weakest in [Sign::Words, Sign::Extension] {
        let is_sure = |link: &Link| link.sign <= weakest;
        let is_paired =
            |file: &Pattern| links.iter().any(|link| is_sure(link) && link.joins(file.path));
        if group.iter().all(is_paired) {
            links.retain(is_sure);
        }
    }
    links
}

fn polygon_links(files: &[PathBuf]) -> Vec<Link<'_>> {
    let spelling = |file: &Path| format!("{file:?}").to_lowercase();
    let mut answers: HashMap<String, Vec<&Path>> = HashMap::new();
    for file in files {
        if file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("a")) {
            answers.entry(spelling(&file.with_extension(""))).or_default().push(file);
        }
    }

    let mut links = Vec::new();
    for input in files {
        for answer in answers.get(&spelling(input)).into_iter().flatten() {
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

    /// `NAME.out` and `NAME.ans` are two copies of one answer, which the caller compares.
    pub fn are_rivals(&self) -> bool {
        let are_copies = self.inputs.is_empty()
            && self.answers.windows(2).all(|pair| share_a_stem(pair[0], pair[1]));
        self.all().len() > 1 && !are_copies
    }
}

/// Has an entry for each file that has a partner.
pub fn pair(files: &[PathBuf]) -> HashMap<&Path, Partners<'_>> {
    let mut groups: HashMap<String, Vec<Pattern>> = HashMap::new();
    for file in files {
        let pattern = Pattern::of(file);
        groups.entry(pattern.shape.clone()).or_default().push(pattern);
    }

    let mut links = polygon_links(files);
    for group in groups.values() {
        links.extend(links_among(group));
    }

    let mut partners: HashMap<&Path, Partners> = HashMap::new();
    for link in links {
        partners.entry(link.input).or_default().answers.push(link.answer);
        partners.entry(link.answer).or_default().inputs.push(link.input);
    }
    partners
}
