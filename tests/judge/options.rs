//! The command line.

use crate::{cases, system};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub const HELP: &str = "\
usage: run_tests.sh [OPTION...] [SOLUTION...]
       run_tests.sh [OPTION...] --cases FOLDER SOLUTION
       run_tests.sh [OPTION...] --stress [--seed N] [--seconds SECONDS] [SOLUTION...]

Compiles each changed src/bin/SOLUTION.rs alone with rustc -O, as a judge does. For every file
expected/SOLUTION/CASE.txt it runs the solution on inputs/CASE.txt and gives a verdict:

  AC     the output matches, or tests/problems/SOLUTION/checker accepts it. Line ends, trailing
         spaces and blank lines at the end do not count; leading and inner blank lines do
  WA     the output differs, or the checker rejects it
  RE     the program crashed, exited with a status other than 0, or printed without end
  TLE    the program ran past the time limit
  MLE    the program used more than the memory limit
  ERROR  nothing could be judged: a file is missing or does not compile, or a helper failed

With no SOLUTION it judges them all. A new solution needs only its source, an input and an expected
file. A solution with no case, and an input or expected file with no partner, count as failures.

  --cases FOLDER        judge each NAME.in, in sub-folders too, against NAME.out or NAME.ans
  --stress              judge random inputs, smallest first, from the generator and the brute in
                        tests/problems/SOLUTION, or else from the reference that the solution's name
                        chooses. The first difference is shown, and saved under target/stress
  --seed N              which random inputs (default: new ones on each run)
  --seconds SECONDS     how long to stress each solution (default 5)
  --time-limit SECONDS  for each run of a solution (default 2)
  --memory-limit MB     for each run of a solution (default none)
  --debug               compile with overflow checks and debug assertions
  -h, --help            this text

Exits 0 if something ran and everything passed, 2 for bad arguments, and 1 otherwise.
Verdicts are coloured on a terminal, unless NO_COLOR is set.
";

pub struct Options {
    pub root: PathBuf,
    pub solutions: Vec<String>,
    pub mode: Mode,
    pub time_limit: Duration,
    pub megabyte_limit: Option<f64>,
    pub debug: bool,
}

pub enum Mode {
    Saved,
    Folder(PathBuf),
    Stress(Plan),
}

pub struct Plan {
    pub seed: u64,
    pub seconds: f64,
}

impl Options {
    /// `None` where help is asked for.
    pub fn parse(mut words: impl Iterator<Item = OsString>) -> Result<Option<Options>, String> {
        let root = PathBuf::from(words.next().ok_or("the project's folder must come first")?);
        let (mut stress, mut folder, mut seed, mut seconds) = (false, None, None, None);
        let (mut solutions, mut time_limit, mut megabyte_limit) = (Vec::new(), 2.0, None);
        let mut debug = false;
        while let Some(word) = words.next() {
            match &*word.to_string_lossy() {
                "-h" | "--help" => return Ok(None),
                "--stress" => stress = true,
                "--debug" => debug = true,
                "--cases" if folder.is_some() => return Err("--cases takes one folder".into()),
                "--cases" => folder = Some(words.next().ok_or("--cases needs a folder")?.into()),
                "--seed" => seed = Some(whole("--seed", words.next())?),
                option @ "--seconds" => seconds = Some(amount(option, "seconds", words.next())?),
                option @ "--time-limit" => time_limit = amount(option, "seconds", words.next())?,
                option @ "--memory-limit" => {
                    megabyte_limit = Some(amount(option, "MB", words.next())?)
                }
                option if option.starts_with('-') => {
                    return Err(format!("unknown option {option}"))
                }
                name => solutions.push(solution(&root, name)?),
            }
        }
        let mode = match folder {
            Some(_) if stress => return Err("--cases and --stress do not go together".into()),
            None if stress => Mode::Stress(Plan {
                seed: seed.unwrap_or_else(new_seed),
                seconds: seconds.unwrap_or(5.0),
            }),
            _ if seed.is_some() || seconds.is_some() => {
                return Err("--seed and --seconds need --stress".into())
            }
            Some(_) if solutions.is_empty() => return Err("--cases needs a solution".into()),
            Some(folder) => Mode::Folder(folder),
            None => Mode::Saved,
        };
        if megabyte_limit.is_some() && !system::MEASURES_MEMORY {
            return Err(
                "--memory-limit cannot be held, since this system's memory is not measured".into(),
            );
        }
        if solutions.is_empty() {
            solutions = cases::solutions(&root)?;
        }
        let time_limit = Duration::from_secs_f64(time_limit);
        Ok(Some(Options { root, solutions, mode, time_limit, megabyte_limit, debug }))
    }

    /// The options that bear on a run's verdict, as they would be typed.
    pub fn limits_as_typed(&self) -> String {
        let memory =
            self.megabyte_limit.map_or(String::new(), |mb| format!(" --memory-limit {mb}"));
        let debug = if self.debug { " --debug" } else { "" };
        format!("--time-limit {}{memory}{debug}", self.time_limit.as_secs_f64())
    }
}

/// A solution may be named by its path.
fn solution(root: &Path, word: &str) -> Result<String, String> {
    let file = Path::new(word).file_name().unwrap_or_default().to_string_lossy();
    let name = file.strip_suffix(".rs").unwrap_or(&file);
    let source = root.join(cases::source(name));
    let named = Path::new(word).canonicalize().ok().filter(|_| word.ends_with(".rs"));
    if !source.is_file() {
        Err(format!("no solution src/bin/{name}.rs"))
    } else if named.is_some() && named != source.canonicalize().ok() {
        Err(format!("{word} is not in src/bin, and only solutions there are judged"))
    } else {
        Ok(name.to_string())
    }
}

fn amount(option: &str, unit: &str, word: Option<OsString>) -> Result<f64, String> {
    let word = word.unwrap_or_default().to_string_lossy().into_owned();
    let amount = word.parse().ok().filter(|&amount| 0.0 < amount && amount < 1e7);
    amount.ok_or(format!("{option} needs {unit} above 0 and below 10000000, found '{word}'"))
}

fn whole(option: &str, word: Option<OsString>) -> Result<u64, String> {
    let word = word.unwrap_or_default().to_string_lossy().into_owned();
    word.parse().map_err(|_| format!("{option} needs a number of up to 19 digits, found '{word}'"))
}

fn new_seed() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_micros() as u64 % 1_000_000_000)
}
