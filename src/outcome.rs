//! How a job or a build ended.

use std::path::PathBuf;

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
    /// After a build, the name, caption and alt text of each figure that has `describe = true`, in lines.
    pub descriptions: Vec<String>,
    /// Whether anything was amiss.
    pub status: Status,
}
