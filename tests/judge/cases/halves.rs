//! Tells whether a file with no partner is half of a case, by comparing its path with the pairs'.

use super::exempt;
use super::pairing::{Mark, Partners, Pattern};
use crate::files::names;
use std::collections::{HashMap, HashSet};
use std::io;
use std::path::Path;

/// How the cases in one folder are named.
pub struct Naming<'a> {
    /// The folder that the user named. Only the part of a path below it counts.
    top: &'a Path,
    /// Its own name, which a path such as `.` does not show.
    top_name: String,
    /// The path of each paired file, without its digits.
    series: HashSet<String>,
    /// `.in`, and each mark that tells a paired input from its answer.
    input_marks: HashSet<Mark>,
    paired_folders: HashSet<&'a Path>,
}

impl<'a> Naming<'a> {
    pub fn of(top: &'a Path, pairs: &HashMap<&'a Path, Partners>) -> io::Result<Self> {
        let top_name = names::name(&top.canonicalize()?);
        let series = pairs.keys().map(|file| without_digits(below(top, file))).collect();
        let paired_folders = pairs.keys().filter_map(|file| file.parent()).collect();

        let mut input_marks = marks(Path::new("1.in"));
        for (input, partners) in pairs {
            for answer in &partners.answers {
                input_marks.extend(telling_marks(below(top, input), below(top, answer)));
            }
        }
        Ok(Naming { top, top_name, series, input_marks, paired_folders })
    }

    pub fn is_half_a_case(&self, file: &Path) -> bool {
        // A lone `.out` does not count, since it may be the user's own output.
        let is_an_answer = names::extension(file) == "ans";
        let has_a_role = is_an_answer || self.is_an_input(file);
        self.is_in_a_series(file) || (has_a_role && self.needs_a_partner(file))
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
        is_marked || (is_number && self.folder_name(file).eq_ignore_ascii_case("tests"))
    }

    fn folder_name(&self, file: &Path) -> String {
        let folder = file.parent().filter(|&folder| folder != self.top);
        folder.map_or(self.top_name.clone(), names::name)
    }

    /// A file beside a pair belongs to a case too, whatever its folder is called.
    fn needs_a_partner(&self, file: &Path) -> bool {
        let is_by_a_pair = file.parent().is_some_and(|folder| self.paired_folders.contains(folder));
        is_by_a_pair || !exempt::may_be_invalid(below(self.top, file))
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
