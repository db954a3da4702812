//! Reads the command line.

use crate::building::compiler_commands::{DEFAULT_EDITION, EDITIONS};
use crate::cases::saved::{self, ONE_FILE};
use crate::running::system;
use crate::running::{DEFAULT_STACK, LEAST_STACK, MEGABYTE};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(2);
const AMOUNT_BOUND: f64 = 1e7;
const NEW_SEED_BOUND: u128 = 1_000_000_000;

pub struct Options {
    pub root: PathBuf,
    pub solutions: Vec<String>,
    /// No solution was named.
    pub judges_all: bool,
    pub mode: Mode,
    pub time_limit: Duration,
    pub megabyte_limit: Option<f64>,
    pub tolerance: Option<f64>,
    pub edition: &'static str,
    pub debug: bool,
}

pub enum Mode {
    Saved,
    Downloaded(PathBuf),
    Stress(Plan),
}

pub struct Plan {
    pub seed: u64,
    pub seconds: Option<f64>,
}

/// The options that choose a mode. `choose` checks that they can be used together.
#[derive(Default)]
struct ModeOptions {
    cases: Option<PathBuf>,
    stress: bool,
    seed: Option<u64>,
    seconds: Option<f64>,
}

impl Options {
    /// Gives `None` for `--help`.
    pub fn parse(mut words: impl Iterator<Item = OsString>) -> Result<Option<Options>, String> {
        let root = words.next().ok_or("the project's folder must come first")?;
        let mut options = Options::defaults(root.into());
        let mut mode = ModeOptions::default();

        while let Some(word) = words.next() {
            let word = &*word.to_string_lossy();
            let mut value = || words.next().unwrap_or_default().to_string_lossy().into_owned();
            match word {
                "-h" | "--help" => return Ok(None),
                "--cases" if mode.cases.is_some() => return Err("--cases takes one folder".into()),
                "--cases" => mode.cases = Some(cases_path(words.next())?),
                "--stress" => mode.stress = true,
                "--seed" => mode.seed = Some(seed(&value())?),
                "--seconds" => mode.seconds = Some(amount(word, "seconds", &value())?),
                "--time-limit" => {
                    options.time_limit = Duration::from_secs_f64(amount(word, "seconds", &value())?)
                }
                "--memory-limit" => options.megabyte_limit = Some(amount(word, "MB", &value())?),
                "--tolerance" => options.tolerance = Some(tolerance(&value())?),
                "--edition" => options.edition = edition(&value())?,
                "--debug" => options.debug = true,
                _ if word.starts_with('-') => return Err(format!("unknown option {word}")),
                _ => options.solutions.push(solution(&options.root, word)?),
            }
        }

        options.mode = mode.choose()?;
        options.complete().map(Some)
    }

    fn defaults(root: PathBuf) -> Options {
        Options {
            root,
            solutions: Vec::new(),
            judges_all: false,
            mode: Mode::Saved,
            time_limit: DEFAULT_TIME_LIMIT,
            megabyte_limit: None,
            tolerance: None,
            edition: DEFAULT_EDITION,
            debug: false,
        }
    }

    fn complete(mut self) -> Result<Options, String> {
        if self.megabyte_limit.is_some() && !system::MEASURES_MEMORY {
            return Err("--memory-limit cannot be used: memory is not measured here".into());
        }

        if self.solutions.is_empty() {
            if let Mode::Downloaded(_) = self.mode {
                return Err("--cases needs a solution".into());
            }
            self.judges_all = true;
            self.solutions = saved::solutions(&self.root).map_err(|failure| failure.reason)?;
        }
        if self.solutions.is_empty() {
            return Err(format!("no solution in src/bin: {ONE_FILE}"));
        }
        Ok(self)
    }

    /// In bytes.
    pub fn memory_limit(&self) -> Option<u64> {
        self.megabyte_limit.map(|limit| (limit * MEGABYTE as f64) as u64)
    }

    /// The bytes of stack to ask the system for.
    pub fn stack(&self) -> u64 {
        self.memory_limit().unwrap_or(DEFAULT_STACK).max(LEAST_STACK)
    }

    /// The options that can change a verdict, as a user would type them.
    pub fn as_typed(&self) -> String {
        let mut typed = format!("--time-limit {}", self.time_limit.as_secs_f64());
        if let Some(limit) = self.megabyte_limit {
            typed += &format!(" --memory-limit {limit}");
        }
        if let Some(error) = self.tolerance {
            typed += &format!(" --tolerance {error}");
        }
        if self.edition != DEFAULT_EDITION {
            typed += &format!(" --edition {}", self.edition);
        }
        if self.debug {
            typed += " --debug";
        }
        typed
    }
}

impl ModeOptions {
    fn choose(self) -> Result<Mode, String> {
        if self.stress {
            if self.cases.is_some() {
                return Err("--cases and --stress do not go together".into());
            }
            let seed = self.seed.unwrap_or_else(new_seed);
            return Ok(Mode::Stress(Plan { seed, seconds: self.seconds }));
        }

        if self.seed.is_some() || self.seconds.is_some() {
            return Err("--seed and --seconds need --stress".into());
        }
        Ok(self.cases.map_or(Mode::Saved, Mode::Downloaded))
    }
}

/// The name of the solution that `word` means. Both `maze` and `src/bin/maze.rs` give `maze`.
fn solution(root: &Path, word: &str) -> Result<String, String> {
    let file = Path::new(word).file_name().unwrap_or_default().to_string_lossy();
    let name = file.strip_suffix(".rs").unwrap_or(&file);
    let source = root.join(saved::source(name));
    if !source.is_file() {
        return Err(format!("no solution src/bin/{name}.rs: {ONE_FILE}"));
    }

    let named = Path::new(word).canonicalize().ok();
    if word.ends_with(".rs") && named.is_some() && named != source.canonicalize().ok() {
        return Err(format!("{word} is not in src/bin, and only solutions there are judged"));
    }
    Ok(name.to_string())
}

fn cases_path(word: Option<OsString>) -> Result<PathBuf, String> {
    match word {
        Some(path) if !path.is_empty() => Ok(path.into()),
        _ => Err("--cases needs a folder, or one input".into()),
    }
}

fn amount(option: &str, unit: &str, word: &str) -> Result<f64, String> {
    match word.parse() {
        Ok(amount) if 0.0 < amount && amount < AMOUNT_BOUND => Ok(amount),
        _ => Err(format!("{option} needs {unit} above 0 and below {AMOUNT_BOUND}, found '{word}'")),
    }
}

/// A relative error of 1 would accept 0 for any answer, so `1e6` is a slip for `1e-6`.
fn tolerance(word: &str) -> Result<f64, String> {
    let wanted = "a number above 0 and below 1, such as 1e-6";
    match word.parse() {
        Ok(error) if 0.0 < error && error < 1.0 => Ok(error),
        _ => Err(format!("--tolerance needs {wanted}, found '{word}'")),
    }
}

fn edition(word: &str) -> Result<&'static str, String> {
    let edition = EDITIONS.into_iter().find(|year| *year == word);
    edition.ok_or(format!("--edition needs one of {}, found '{word}'", EDITIONS.join(", ")))
}

fn seed(word: &str) -> Result<u64, String> {
    word.parse().map_err(|_| format!("--seed needs a number of up to 19 digits, found '{word}'"))
}

fn new_seed() -> u64 {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    (now.as_micros() % NEW_SEED_BOUND) as u64
}
