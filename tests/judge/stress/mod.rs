//! Judges random inputs until the time is up or one fails, and saves the one that fails.

mod against_brute;
mod against_reference;
mod rounds;
mod tally;

use crate::cases::Case;
use crate::files::{hash, read_file};
use crate::helpers::finding::{self, BRUTE, GENERATOR};
use crate::helpers::Helper;
use crate::options::Plan;
use crate::printing::report::Report;
use crate::printing::text::{excerpt, quoted};
use crate::reference::problem::Problem;
use crate::solution::Solution;
use crate::verdict::{Context, Failure, Verdict};
use against_brute::AgainstBrute;
use against_reference::AgainstReference;
use std::path::Path;
use std::{fs, io};
use tally::Tally;

const SHOWN_LINES: usize = 60;

pub fn stress(solution: &Solution, plan: &Plan, report: &mut Report) -> io::Result<()> {
    let name = solution.name;
    let seed = plan.seed;
    // Each round writes its input and the right answer to these files.
    let case = Case {
        name: format!("stress_{name}"),
        input: solution.scratch.join("input"),
        answer: solution.scratch.join("answer"),
    };

    match compare_all(solution, plan, &case) {
        Ok(agreement) => report.success(&format!("{name}: {agreement}")),
        Err(failure) if failure.verdict == Verdict::Error => {
            report.failure(&failure.under(format!("{name} could not be stress-tested")))
        }
        Err(failure) => {
            let kept = keep(solution, &case).unwrap_or_else(|failure| vec![failure.reason]);
            let failure = failure
                .under(format!("{name}: a difference with seed {seed}"))
                .and(excerpt("input", &case.input, SHOWN_LINES))
                .and(excerpt("the right answer", &case.answer, SHOWN_LINES))
                .and(kept)
                .and([repeat(solution, plan)]);
            report.failure(&failure)
        }
    }
}

/// Gives a sentence that says what was compared.
fn compare_all(solution: &Solution, plan: &Plan, files: &Case) -> Result<String, Failure> {
    let find = |kind| Helper::find(kind, solution.name, solution.options, solution.scratch);

    match (&find(&GENERATOR)?, &find(&BRUTE)?, Problem::of(solution.name)) {
        (Some(generator), Some(brute), _) => {
            let helpers = AgainstBrute { solution, generator, brute, files };
            let tally = helpers.compare(plan)?;
            let mut sentence = agreement(&tally, plan, "", &brute.file);
            if tally.ignores_seed() {
                sentence += ", but the generator ignores SEED";
            }
            Ok(sentence)
        }
        (None, None, Some(problem)) => {
            let reference = AgainstReference { solution, problem, files };
            Ok(agreement(&reference.compare(plan)?, plan, " of many cases", "the reference"))
        }
        (None, None, None) => Err(needs_helpers(solution, "it has no generator and no brute")),
        (_, None, _) => Err(needs_helpers(solution, "it has a generator but no brute")),
        (None, ..) => Err(needs_helpers(solution, "it has a brute but no generator")),
    }
}

/// `kind` describes the inputs, and `solver` gave the right answers.
fn agreement(tally: &Tally, plan: &Plan, kind: &str, solver: &str) -> String {
    let mut sentence = match tally.inputs() {
        1 => format!("1 input{kind} agrees"),
        inputs => format!("{inputs} inputs{kind} agree"),
    };
    sentence += &format!(" with {solver}, up to size {}, with seed {}", tally.size, plan.seed);
    if tally.inputs() == 1 && tally.rounds > 1 {
        sentence += &format!(": all {} runs had the same input", tally.rounds);
    }
    sentence
}

fn needs_helpers(solution: &Solution, reason: &str) -> Failure {
    let folder = finding::folder(solution.name).display().to_string();
    Failure::error(reason).and([
        format!("add {folder}/generator.rs, which prints one input for the arguments SEED SIZE,"),
        format!("and {folder}/brute.rs, which prints the answer for an input."),
        "Each may also be a .cpp file, or an executable such as brute.py.".to_string(),
    ])
}

/// Adds the solution's output to a WA.
fn with_output(failure: Failure, output: &Path) -> Failure {
    match failure.verdict {
        Verdict::WrongAnswer => failure.and(excerpt("the output", output, SHOWN_LINES)),
        _ => failure,
    }
}

fn repeat(solution: &Solution, plan: &Plan) -> String {
    let script = quoted(solution.options.root.join("run_tests.sh"));
    let mut command = format!("{script} --stress --seed {}", plan.seed);
    if let Some(seconds) = plan.seconds {
        command += &format!(" --seconds {seconds}");
    }
    format!("repeat: {command} {} {}", solution.options.as_typed(), quoted(solution.name))
}

/// Saves the case in `inputs` and `expected` folders, so that one `cp` adds it to the saved cases.
/// Its name has a hash of both files, so it never replaces a different case.
fn keep(solution: &Solution, case: &Case) -> Result<Vec<String>, Failure> {
    let id = format!("{:016x}", hash((read_file(&case.input)?, read_file(&case.answer)?)));
    let root = &solution.options.root;
    let saved = root.join(format!("target/stress/{}/{id}", solution.name));
    let inputs = saved.join("inputs");
    let expected = saved.join("expected");

    let save = |from: &Path, folder: &Path| {
        let file = folder.join(format!("{}_{id}.txt", case.name));
        let cannot = || format!("{} cannot be saved", file.display());
        fs::create_dir_all(folder).context(cannot)?;
        fs::copy(from, &file).context(cannot)?;
        Ok(format!("saved: {}", file.display()))
    };
    Ok(vec![
        save(&case.input, &inputs)?,
        save(&case.answer, &expected.join(solution.name))?,
        format!("keep it: cp -R {} {} {}", quoted(&inputs), quoted(&expected), quoted(root)),
    ])
}
