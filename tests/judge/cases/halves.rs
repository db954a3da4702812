//! Tells whether a file with no partner is half of a case, by comparing its path with the pairs'.

use super::exempt;
use super::pairing::{Mark, Partners, Pattern};
use crate::files::names;
use std::collections::{HashMap, HashSet};
use std::path::Path;

/// How the cases in one folder are named.
pub struct Naming<'a> {
    /// The folder that the user named. Only the part of a path below it counts.
    top: &'a Path,
    /// The path of each paired file, without its digits.
    series: HashSet<String>,
    /// `.in`, and each mark that tells a paired input from its answer.
    input_marks: HashSet<Mark>,
    paired_folders: HashSet<&'a Path>,
}

impl<'a> Naming<'a> {
    pub fn of(top: &'a Path, pairs: &HashMap<&'a Path, Partners>) -> Self {
        let series = pairs.keys().map(|file| without_digits(below(top, file))).collect();
        let paired_folders = pairs.keys().filter_map(|file| file.parent()).collect();

        let mut input_marks = marks(Path::new("1.in"));
        for (input, partners) in pairs {
            for answer in &partners.answers {
                input_marks.extend(telling_marks(below(top, input), below(top, answer)));
            }
        }
        Naming { top, series, input_marks, paired_folders }
    }

    pub fn is_half_a_case(&self, file: &Path) -> bool {
        self.is_in_a_series(file) || (self.is_an_input(file) && self.needs_an_answer(file))
    }

    /// Such as `7.out`, beside the pair `1.in` and `1.out`.
    fn is_in_a_series(&self, file: &Path) -> bool {
        let file = below(self.top, file);
        let has_number = file.to_string_lossy().contains(|c: char| c.is_ascii_digit());
        has_number && self.series.contains(&without_digits(file))
    }

    /// Such as `more/big.in`, or Polygon's `tests/01`.
    fn is_an_input(&self, file: &Path) -> bool {
        let is_marked = !marks(below(self.top, file)).is_disjoint(&self.input_marks);
        let is_number = names::name(file).chars().all(|c| c.is_ascii_digit());
        let folder = file.parent().map(names::name).unwrap_or_default();
        is_marked || (is_number && folder.eq_ignore_ascii_case("tests"))
    }

    /// An input beside a pair is a case too, whatever its folder is called.
    fn needs_an_answer(&self, input: &Path) -> bool {
        let is_by_a_pair =
            input.parent().is_some_and(|folder| self.paired_folders.contains(folder));
        is_by_a_pair || !exempt::may_be_invalid(below(self.top, input))
    }
}

pub fn below<'a>(top: &Path, file: &'a Path) -> &'a Path {
    file.strip_prefix(top).unwrap_or(file)
}

fn without_digits(file: &Path) -> String {
    file.to_string_lossy().to_lowercase().replace(|c: char| c.is_ascii_digit(), "")
}

fn marks(file: &Path) -> HashSet<Mark> {
    Pattern::of(file).input_marks()
}

/// The marks that tell an input from its answer: `.in`, but not `_input`, for `big_input.in` and
/// `big_input.out`. A mark after a dot always tells. If none does, they all count.
fn telling_marks(input: &Path, answer: &Path) -> HashSet<Mark> {
    let mut telling = marks(input);
    telling.retain(|mark| mark.separator == Some('.') || !marks(answer).contains(mark));
    if telling.is_empty() {
        return marks(input);
    }
    telling
}
