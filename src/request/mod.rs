//! One command with its options: checked whole, and only then written.

mod clash;
mod command;
mod judging;
mod options;
mod output;
mod plan;
mod resolve;
mod target;
mod value;

use std::fmt::{self, Display};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use command::Command;
pub use options::Flag;
pub(crate) use options::Options;
pub(crate) use output::{Content, Output, Progress, produce, protect};
pub(crate) use plan::Plan;
pub(crate) use target::Target;

use crate::error::{Result, refuse};
use crate::host::Staging;

/// How things stood when the work was done, from best to worst.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
#[non_exhaustive]
pub enum Status {
    /// Nothing was amiss.
    #[default]
    Done,
    /// A move list was illegal or incomplete, or a check found a stale file.
    Faulty,
    /// One of the move lists to verify could not be read. The others were judged.
    Unreadable,
}

/// What a job or a build did.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Outcome {
    /// The files and folders that were written or, after a check, those that are stale.
    pub paths: Vec<PathBuf>,
    /// What the user should know, each in one line.
    pub warnings: Vec<String>,
    /// Whether anything was amiss.
    pub status: Status,
}

/// A command and its options, which have the names and take the values of the long flags.
///
/// ```
/// use hanoifig::{Command, Job};
///
/// let job = Job::new(Command::Storyboard).set("disks", 3)?.set("theme", "print")?;
/// assert!(job.render("pdf")?.starts_with(b"%PDF"));
/// # Ok::<(), hanoifig::Error>(())
/// ```
#[derive(Clone)]
pub struct Job {
    pub(crate) command: Command,
    pub(crate) options: Options,
    /// A manifest's alt text, in place of the generated one.
    pub(crate) alt: Option<String>,
    progress: Option<Progress>,
}

impl Job {
    /// A command with no option set.
    pub fn new(command: Command) -> Self {
        Self { command, options: Options::default(), alt: None, progress: None }
    }

    /// Sets an option, such as `"width"` to `"120mm"`. A switch takes `true`. Setting `"output"`
    /// again adds another.
    ///
    /// # Errors
    /// If the command has no such option, or the value is not one that it takes.
    pub fn set(mut self, option: &str, value: impl Display) -> Result<Self> {
        self.options.set(self.command.flag(option)?, &value.to_string())?;
        Ok(self)
    }

    /// Has `report` called, from any thread, with how much of the work is done and how much there is.
    #[must_use]
    pub fn on_progress(mut self, report: impl Fn(u64, u64) + Send + Sync + 'static) -> Self {
        self.progress = Some(Arc::new(report));
        self
    }

    /// Writes every output. Text that has no `"output"` goes to `text`.
    ///
    /// # Errors
    /// If the options clash or pass a limit, an input cannot be read, or a write fails. Files that
    /// were there before are then as they were.
    pub fn run(&self, text: &mut dyn Write) -> Result<Outcome> {
        let plan = self.clone().plan(Path::new(""), Path::new("output"))?;
        let outputs: Vec<_> = plan.outputs.iter().collect();
        protect(&outputs, &plan.inputs)?;
        let staging = Staging::default();
        produce(&outputs, &staging, self.progress.as_ref())?;
        staging.commit()?;
        let mut paths = Vec::new();
        for output in &plan.outputs {
            match &output.path {
                Some(path) => paths.push(path.clone()),
                None => output.write(text)?,
            }
        }
        Ok(Outcome {
            paths,
            warnings: plan.warnings.into_iter().chain(plan.fault).collect(),
            status: plan.status,
        })
    }

    /// The bytes of one output, in the format that has this file extension. Nothing is written.
    ///
    /// # Errors
    /// As for [`Job::run`], and for what is not one stream of bytes: an MP4 or a folder of frames.
    pub fn render(&self, extension: &str) -> Result<Vec<u8>> {
        let mut job = self.clone();
        job.options.output = Some(vec![Path::new("figure").with_extension(extension)]);
        let plan = job.plan(Path::new(""), Path::new(""))?;
        let mut bytes = Vec::new();
        plan.outputs
            .first()
            .ok_or_else(|| refuse!("there is no output"; "use Job::run"))?
            .write(&mut bytes)?;
        Ok(bytes)
    }
}

impl fmt::Debug for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Job")
            .field("command", &self.command)
            .field("options", &self.options.given)
            .finish_non_exhaustive()
    }
}
