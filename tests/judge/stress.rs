//! Random inputs, smallest first, until the time is up or one fails.

use crate::by_name::ByName;
use crate::cases::Case;
use crate::compare;
use crate::helper::Helper;
use crate::options::Plan;
use crate::reference::problem::{Problem, MAX_SIZE};
use crate::reference::random::Random;
use crate::report::Report;
use crate::solution::{read, Solution};
use crate::text::{excerpt, quoted};
use crate::verdict::{Context, Failure, Verdict};
use std::path::Path;
use std::time::Instant;
use std::{fs, io};

const ROUNDS_PER_SIZE: usize = 3;
const SHOWN_LINES: usize = 60;

pub fn stress(solution: &Solution, plan: &Plan, report: &mut Report) -> io::Result<()> {
    let (name, seed) = (solution.name, plan.seed);
    // Each round puts its input and the right answer here, where they stay if it fails.
    let [input, answer] = ["input", "answer"].map(|file| solution.scratch.join(file));
    let case = Case { name: format!("stress_{name}_{seed}"), input, answer };
    match rounds(solution, plan, &case) {
        Ok(agreement) => report.success(&format!("{name}: {agreement}, with seed {seed}")),
        Err(failure) if failure.verdict == Verdict::Error => {
            report.failure(&failure.under(format!("{name} could not be stress-tested")))
        }
        Err(failure) => {
            let kept = keep(solution, seed, &case).unwrap_or_else(|failure| vec![failure.reason]);
            let (script, limits) =
                (solution.options.root.join("run_tests.sh"), solution.options.limits_as_typed());
            let arguments = format!(
                "--seed {seed} --seconds {} {limits} {}",
                plan.seconds,
                quoted(name.as_ref())
            );
            let failure = failure
                .under(format!("{name}: a difference with seed {seed}"))
                .and(excerpt("input", &case.input, SHOWN_LINES))
                .and(excerpt("the right answer", &case.answer, SHOWN_LINES))
                .and(kept)
                .and([format!("repeat: {} --stress {arguments}", quoted(&script))]);
            report.failure(&failure)
        }
    }
}

/// Tells what was compared.
fn rounds(solution: &Solution, plan: &Plan, case: &Case) -> Result<String, Failure> {
    let find = |role| Helper::find(role, solution.name, solution.options, solution.scratch);
    match (find("generator")?, find("brute")?, Problem::of(solution.name)) {
        (Some(generator), Some(brute), _) => by_helpers(solution, plan, case, &generator, &brute),
        (None, None, Some(problem)) => {
            let reference = ByName::probe(solution, problem, case)?;
            let (count, size) = repeat(plan, |random, size| reference.round(random, size))?;
            Ok(format!("{count} cases agree with the reference, up to size {size}"))
        }
        (None, None, None) => Err(needs_helpers(solution, "it has no generator and no brute")),
        (_, None, _) => Err(needs_helpers(solution, "it has a generator but no brute")),
        (None, ..) => Err(needs_helpers(solution, "it has a brute but no generator")),
    }
}

/// An empty answer may be right now and then. But it convicts no solution, and a brute that never
/// gives another has compared nothing.
fn by_helpers(
    solution: &Solution,
    plan: &Plan,
    case: &Case,
    generator: &Helper,
    brute: &Helper,
) -> Result<String, Failure> {
    let (silence, mut has_answered) = (format!("{} printed nothing", brute.file), false);
    let (count, size) = repeat(plan, |random, size| {
        generate(generator, brute, random.below(1 << 31), size, case)?;
        let is_silent = is_blank(&case.answer)?;
        has_answered |= !is_silent;
        match judge(solution, case) {
            Err(failure) if is_silent && failure.verdict == Verdict::WrongAnswer => {
                Err(Failure::error(&silence))
            }
            judged => judged.map(|()| 1),
        }
    })?;
    if !has_answered {
        return Err(Failure::error(silence));
    }
    Ok(format!("{count} inputs agree with {}, up to size {size}", brute.file))
}

/// Sizes rise from 1, and start again after the greatest. Gives the sum of what each `round`
/// counts, and the greatest size that there was time for.
fn repeat(
    plan: &Plan,
    mut round: impl FnMut(&mut Random, usize) -> Result<usize, Failure>,
) -> Result<(usize, usize), Failure> {
    let (mut random, began, mut count, mut greatest) = (Random(plan.seed), Instant::now(), 0, 0);
    for size in (1..=MAX_SIZE).cycle().flat_map(|size| [size; ROUNDS_PER_SIZE]) {
        count += round(&mut random, size)?;
        greatest = greatest.max(size);
        if began.elapsed().as_secs_f64() >= plan.seconds {
            break;
        }
    }
    Ok((count, greatest))
}

pub fn needs_helpers(solution: &Solution, reason: &str) -> Failure {
    let folder = format!("tests/problems/{}", solution.name);
    Failure::error(reason).and([
        format!(
            "it needs {folder}/generator.rs, which prints one input for the arguments SEED SIZE,"
        ),
        format!(
            "and {folder}/brute.rs, which answers it. Any executable of the same stem will do."
        ),
    ])
}

fn generate(
    generator: &Helper,
    brute: &Helper,
    seed: usize,
    size: usize,
    case: &Case,
) -> Result<(), Failure> {
    let arguments = [seed, size].map(|number| number.to_string());
    let make = || {
        let move_to = |from, to: &Path| {
            fs::rename(from, to).context(|| format!("{} cannot be written", to.display()))
        };
        move_to(
            generator.output(&[arguments[0].as_ref(), arguments[1].as_ref()], None)?,
            &case.input,
        )?;
        if is_blank(&case.input)? {
            return Err(Failure::error(format!("{} printed nothing", generator.file)));
        }
        let answered = brute.output(&[], Some(&case.input));
        move_to(
            answered.map_err(|failure| failure.and(excerpt("input", &case.input, SHOWN_LINES)))?,
            &case.answer,
        )
    };
    make().map_err(|failure| failure.and([format!("the generator's arguments: {seed} {size}")]))
}

fn is_blank(file: &Path) -> Result<bool, Failure> {
    Ok(compare::lines(&read(file)?).next().is_none())
}

/// Judges a case as a saved one is judged, and shows a wrong output whole.
fn judge(solution: &Solution, case: &Case) -> Result<(), Failure> {
    let run = solution.run(case, None)?;
    solution.grade(&run, case).map_err(|failure| with_output(failure, &run.stdout))
}

pub fn with_output(failure: Failure, output: &Path) -> Failure {
    match failure.verdict {
        Verdict::WrongAnswer => failure.and(excerpt("the output", output, SHOWN_LINES)),
        _ => failure,
    }
}

/// Saves the case in the project's own layout, so that copying it over makes it a test.
fn keep(solution: &Solution, seed: u64, case: &Case) -> Result<Vec<String>, Failure> {
    let root = &solution.options.root;
    let saved = root.join(format!("target/stress/{}/{seed}", solution.name));
    let [inputs, expected] = ["inputs", "expected"].map(|folder| saved.join(folder));
    let mut lines = Vec::new();
    for (from, folder) in [(&case.input, &inputs), (&case.answer, &expected.join(solution.name))] {
        let file = folder.join(format!("{}.txt", case.name));
        let copied = fs::create_dir_all(folder).and_then(|()| fs::copy(from, &file));
        copied.context(|| format!("{} cannot be saved", file.display()))?;
        lines.push(format!("saved: {}", file.display()));
    }
    lines.push(format!(
        "keep it: cp -R {} {} {}",
        quoted(&inputs),
        quoted(&expected),
        quoted(root)
    ));
    Ok(lines)
}
