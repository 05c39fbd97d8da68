//! The one error type: what went wrong and, kept apart from it, a way on.

use std::fmt;
use std::io;
use std::path::Path;

/// The result of anything in this crate that can be refused or can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// A refusal or a failure, in words meant for the person who asked.
#[derive(Debug, Clone)]
pub struct Error {
    message: String,
    hint: Option<String>,
    /// The option at fault, which lets a manifest point at its line.
    option: Option<&'static str>,
    /// The line of a move list that is at fault.
    line: Option<u64>,
    closed_pipe: bool,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), hint: None, option: None, line: None, closed_pipe: false }
    }

    /// A file that could not be read.
    pub(crate) fn reading(path: &Path, cause: &io::Error) -> Self {
        Self::new(format!("cannot read {}: {cause}", path.display()))
            .with_hint("check that the path names a file that you may read")
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    /// Blames an option, unless one is blamed already.
    pub(crate) fn about(mut self, option: &'static str) -> Self {
        self.option.get_or_insert(option);
        self
    }

    pub(crate) fn on_line(mut self, line: u64) -> Self {
        self.line = Some(line);
        self
    }

    /// Puts a place, such as a file and line, before the message.
    pub(crate) fn within(mut self, place: impl fmt::Display) -> Self {
        self.message = format!("{place}: {}", self.message);
        self
    }

    pub(crate) fn option(&self) -> Option<&'static str> {
        self.option
    }

    pub(crate) fn line(&self) -> Option<u64> {
        self.line
    }

    /// What went wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What to try instead.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }

    /// Whether the reader of a text stream went away, as `head` does when it has enough.
    pub fn is_closed_pipe(&self) -> bool {
        self.closed_pipe
    }
}

/// A failed write.
impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Self {
            closed_pipe: cause.kind() == io::ErrorKind::BrokenPipe,
            ..Self::new(cause.to_string())
                .with_hint("check the free space and your permissions there, or choose another --output")
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        match &self.hint {
            Some(hint) => write!(f, " ({hint})"),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Error {}

/// Builds an [`Error`] from a formatted message and, after a semicolon, a formatted hint.
macro_rules! refuse {
    ($($message:expr),+ ; $($hint:expr),+) => {
        $crate::error::Error::new(format!($($message),+)).with_hint(format!($($hint),+))
    };
}
pub(crate) use refuse;
