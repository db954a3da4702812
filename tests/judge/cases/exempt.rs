//! The files that come with downloaded cases, and are not meant to be judged.
//!
//! Each path here starts below the folder that the user named, so that folder exempts nothing.

use super::pairing::Role;
use crate::files::names;
use std::path::Path;

/// The folders of a Kattis package that hold no cases. Each may also end in `s`.
const SIDE_FOLDERS: [&str; 10] = [
    "invalid_answer",
    "invalid_output",
    "valid_output",
    "answer_validator",
    "input_format_validator",
    "input_validator",
    "output_validator",
    "static_validator",
    "input_visualizer",
    "output_visualizer",
];

/// Polygon tests its checker with the files in this folder. Their answers need not be true.
const CHECKER_TESTS: &str = "checker-tests";

/// Kattis shows `1.in.statement` or `1.in.download` in place of `1.in`. They may be abridged.
const DISPLAY_EXTENSIONS: [&str; 2] = ["statement", "download"];

/// A file that may not be data is neither a case nor half of one, whatever else its name says.
pub fn may_be_data(file: &Path) -> bool {
    let is_for_display = DISPLAY_EXTENSIONS.contains(&names::extension(file).as_str());
    !is_for_display && !folders(file).any(is_side_folder) && !is_program_or_document(file)
}

/// An input in a folder such as Kattis's `invalid_input` is there to be refused, and has no answer.
pub fn may_be_invalid(file: &Path) -> bool {
    folders(file).any(|folder| folder.starts_with("invalid_"))
}

/// The names of the folders that a file is in, in lower case.
fn folders(file: &Path) -> impl Iterator<Item = String> + '_ {
    file.ancestors().skip(1).map(|folder| names::name(folder).to_lowercase())
}

/// `1.files` holds the files that a solution may open in the case `1`.
fn is_side_folder(name: String) -> bool {
    let singular = name.strip_suffix('s').unwrap_or(&name);
    name.ends_with(".files") || name == CHECKER_TESTS || SIDE_FOLDERS.contains(&singular)
}

/// These could pair by their names, as Polygon's `input.tex` and `output.tex` would.
fn is_program_or_document(file: &Path) -> bool {
    let looks_like_one = names::name(file).to_lowercase().starts_with("readme")
        || names::has_program_extension(file)
        || names::is_document_or_copy(file);

    // `readme.in` is a case. So is `maze.in.c`, which comes after `maze.in.a` and `maze.in.b`.
    let has_letter = names::extension(file).len() == 1 && Role::of_file(file).is_none();
    let named = if has_letter { file.with_extension("") } else { file.into() };
    looks_like_one && Role::of_file(&named).is_none()
}
