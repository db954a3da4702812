//! Compiles one source file, if it or anything that it includes has changed since the last build.

mod change_detection;
pub mod compiler_commands;

use crate::files::hash;
use crate::files::scratch::Scratch;
use crate::printing::text::quoted;
use crate::running::{run_compiler, Outcome, Run};
use crate::verdict::{Context, Failure};
use change_detection::hash_inputs;
use compiler_commands::{Compiler, Task};
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// A file that changes while it is being compiled is compiled again, up to this many times in all.
const ATTEMPTS: usize = 3;

/// `source` and `program` are relative to `root`. Gives the path of the executable.
pub fn compile(
    root: &Path,
    source: &Path,
    program: &str,
    compiler: Compiler,
) -> Result<PathBuf, Failure> {
    let build = Build {
        root,
        source,
        compiler,
        executable: root.join(format!("{program}{EXE_SUFFIX}")),
        stamp: root.join(format!("{program}.stamp")),
    };
    if !build.is_current() {
        build.renew()?;
    }
    Ok(build.executable)
}

struct Build<'a> {
    root: &'a Path,
    source: &'a Path,
    compiler: Compiler,
    executable: PathBuf,
    /// Describes the last build: a line with its fingerprint, then the compiler's list of inputs.
    stamp: PathBuf,
}

impl Build<'_> {
    fn is_current(&self) -> bool {
        let stamp = fs::read_to_string(&self.stamp).unwrap_or_default();
        let Some((fingerprint, input_list)) = stamp.split_once('\n') else { return false };
        let Ok(inputs) = self.hash_inputs(input_list) else { return false };
        self.fingerprint(inputs, &self.executable).is_ok_and(|now| now == fingerprint)
    }

    /// A build is kept only if its inputs did not change while it ran. Otherwise the compiler may
    /// have read an old version.
    fn renew(&self) -> Result<(), Failure> {
        // The executable is built in a folder beside its final place, and moved there in one step.
        // So another run of the judge never sees half a file.
        let folder = self.executable.parent().unwrap_or(self.root);
        fs::create_dir_all(folder).context(|| self.cannot())?;
        let scratch = Scratch::inside(folder).context(|| self.cannot())?;
        let draft = scratch.path();

        self.invoke(Task::ListInputs, draft)?;
        for _ in 0..ATTEMPTS {
            let before = self.hash_inputs(&self.input_list(draft)?)?;
            let compiled = self.invoke(Task::Build, draft)?;
            let input_list = self.input_list(draft)?;

            if self.hash_inputs(&input_list)? == before {
                let _ = io::stdout().write_all(compiled.stderr_text().as_bytes()); // warnings
                return self.install(draft, before, &input_list).context(|| self.cannot());
            }
        }
        Err(Failure::error(format!("{}: it keeps changing during the build", self.cannot())))
    }

    fn invoke(&self, task: Task, draft: &Path) -> Result<Run, Failure> {
        let name = self.compiler.name();
        let source = self.source.display();
        let out_dir = draft.strip_prefix(self.root).unwrap_or(draft);
        let mut command = self.compiler.command(task, self.root, self.source, out_dir);
        let run = run_compiler(&mut command, &draft.join("compiler"))
            .context(|| format!("{name} cannot be started on {source}"))
            .map_err(|failure| failure.and([self.compiler.advice().to_string()]))?;

        if run.outcome != Outcome::Success {
            return Err(Failure::error(format!("{source} does not compile"))
                .and(run.stderr_text().lines().map(String::from))
                .and([self.repeat()]));
        }
        Ok(run)
    }

    fn repeat(&self) -> String {
        let source = self.root.join(self.source);
        let mut words = vec![self.compiler.name().to_string()];
        words.extend(self.compiler.flags(&source).iter().map(quoted));
        words.extend(["-o".to_string(), quoted(&self.executable), quoted(&source)]);
        format!("repeat: {}", words.join(" "))
    }

    fn install(&self, draft: &Path, inputs: u64, input_list: &str) -> io::Result<()> {
        let built = compiler_commands::executable(draft);
        let fingerprint = self.fingerprint(inputs, &built)?;
        fs::rename(built, &self.executable)?;
        fs::write(&self.stamp, format!("{fingerprint}\n{input_list}"))
    }

    fn input_list(&self, draft: &Path) -> Result<String, Failure> {
        fs::read_to_string(compiler_commands::input_list(draft)).context(|| self.cannot())
    }

    fn hash_inputs(&self, input_list: &str) -> Result<u64, Failure> {
        hash_inputs(self.root, self.source, input_list).context(|| self.cannot())
    }

    /// It covers the executable too, since another run of the judge may have replaced that.
    fn fingerprint(&self, inputs: u64, executable: &Path) -> io::Result<String> {
        let settings = (self.compiler.version(self.root), self.compiler.flags(self.source));
        let built = executable.metadata()?;
        Ok(hash((inputs, settings, built.len(), built.modified()?)).to_string())
    }

    fn cannot(&self) -> String {
        format!("{} cannot be compiled", self.source.display())
    }
}
