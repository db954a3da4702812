//! Compiles one file alone, unless nothing that went into its last build has changed.

mod change_detection;
pub mod compiler_commands;

use crate::files::scratch::Scratch;
use crate::printing::text::quoted;
use crate::running::{run_compiler, Outcome, Run};
use crate::verdict::{Context, Failure};
use change_detection::{Snapshot, Stamp};
use compiler_commands::{Compiler, Task};
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// How many builds are tried of a file that changes during each.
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
    stamp: PathBuf,
}

impl Build<'_> {
    fn is_current(&self) -> bool {
        let Some(stamp) = Stamp::read(&self.stamp) else { return false };
        let Ok(inputs) = self.snapshot(&stamp.input_list) else { return false };
        self.fingerprint(&inputs, &self.executable).is_ok_and(|now| now == stamp.fingerprint)
    }

    /// A build counts only if its inputs are the same after it as before. Otherwise there is no
    /// telling which version the compiler saw.
    fn renew(&self) -> Result<(), Failure> {
        // The draft is made beside its place, so that a rename puts it there whole, even while
        // another run has the old one going.
        let folder = self.executable.parent().unwrap_or(self.root);
        fs::create_dir_all(folder).context(|| self.cannot())?;
        let scratch = Scratch::inside(folder).context(|| self.cannot())?;
        let draft = scratch.path();

        self.invoke(Task::ListInputs, draft)?;
        for _ in 0..ATTEMPTS {
            let before = self.snapshot(&self.input_list(draft)?)?;
            let compiled = self.invoke(Task::Build, draft)?;
            let input_list = self.input_list(draft)?;

            if self.snapshot(&input_list)? == before {
                let _ = io::stdout().write_all(compiled.complaints().as_bytes()); // warnings
                return self.install(draft, &before, input_list).context(|| self.cannot());
            }
        }
        Err(Failure::error(format!("{}: it keeps changing meanwhile", self.cannot())))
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
                .and(run.complaints().lines().map(String::from))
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

    fn install(&self, draft: &Path, inputs: &Snapshot, input_list: String) -> io::Result<()> {
        let built = compiler_commands::executable(draft);
        let fingerprint = self.fingerprint(inputs, &built)?;
        fs::rename(built, &self.executable)?;
        Stamp { fingerprint, input_list }.write(&self.stamp)
    }

    fn input_list(&self, draft: &Path) -> Result<String, Failure> {
        fs::read_to_string(compiler_commands::input_list(draft)).context(|| self.cannot())
    }

    fn snapshot(&self, input_list: &str) -> Result<Snapshot, Failure> {
        Snapshot::take(self.root, self.source, input_list).context(|| self.cannot())
    }

    fn fingerprint(&self, inputs: &Snapshot, executable: &Path) -> io::Result<String> {
        let settings = (self.compiler.version(self.root), self.compiler.flags(self.source));
        inputs.fingerprint(settings, executable)
    }

    fn cannot(&self) -> String {
        format!("{} cannot be compiled", self.source.display())
    }
}
