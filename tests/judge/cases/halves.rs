//! Tells whether a file with no partner is half of a case, by comparing its path with the pairs'.

use super::pairing::{self, Mark, Partners, Pattern};
use crate::files::names;
use std::collections::{HashMap, HashSet};
use std::path::Path;

/// How the cases in one folder are named.
pub struct Naming<'a> {
    /// The folder that the user named. Only the part of a path below it counts.
    top: &'a Path,
    /// The path of each paired file, without its digits.
    series: HashSet<String>,
    input_marks: HashSet<Mark>,
}

impl<'a> Naming<'a> {
    pub fn of(top: &'a Path, pairs: &HashMap<&Path, Partners>) -> Self {
        let series = pairs.keys().map(|file| without_digits(below(top, file))).collect();
        let mut input_marks = HashSet::new();
        for (input, partners) in pairs {
            for answer in &partners.answers {
                input_marks.extend(telling_marks(below(top, input), below(top, answer)));
            }
        }
        Naming { top, series, input_marks }
    }

    /// Beside the pair `1.in` and `1.out`, half a case is a file such as `7.out` or `more/big.in`.
    pub fn is_half_a_case(&self, file: &Path) -> bool {
        let file = below(self.top, file);
        let has_number = file.to_string_lossy().contains(|c: char| c.is_ascii_digit());
        let is_in_series = has_number && self.series.contains(&without_digits(file));

        let is_marked = !Pattern::of(file).input_marks().is_disjoint(&self.input_marks);
        let is_input = is_marked && pairing::may_be_data(file) && !is_meant_to_be_invalid(file);
        is_in_series || is_input
    }
}

pub fn below<'a>(top: &Path, file: &'a Path) -> &'a Path {
    file.strip_prefix(top).unwrap_or(file)
}

fn without_digits(file: &Path) -> String {
    file.to_string_lossy().to_lowercase().replace(|c: char| c.is_ascii_digit(), "")
}

/// The marks that tell an input from its answer: `.in`, but not `_input`, for `big_input.in` and
/// `big_input.out`. A mark after a dot always counts. If the answer has every mark, they all count.
fn telling_marks(input: &Path, answer: &Path) -> HashSet<Mark> {
    let marks = Pattern::of(input).input_marks();
    let mut shared = Pattern::of(answer).input_marks();
    shared.retain(|(separator, _)| *separator != Some('.'));
    if marks.is_subset(&shared) {
        return marks;
    }
    marks.difference(&shared).cloned().collect()
}

/// Kattis keeps the inputs that a validator must refuse in folders such as `invalid_input`.
fn is_meant_to_be_invalid(file: &Path) -> bool {
    let mut folders = file.ancestors().skip(1);
    folders.any(|folder| names::name(folder).to_lowercase().starts_with("invalid_"))
}
