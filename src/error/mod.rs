//! The one error type: its kind, what went wrong and, kept apart from that, a hint.

mod spelling;

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use self::spelling::Spelling;
pub(crate) use self::spelling::{OptionName, as_argument, as_flag, option, spell, with_options};

/// The result of anything in this crate that can be refused or can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// A refusal or a failure, in words meant for the person who asked.
#[derive(Debug, Clone)]
pub struct Error(Box<Details>);

/// What sort of thing went wrong, for a program to act on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An option, a value or the content of an input is wrong.
    Invalid,
    /// The request is past one of the stated limits.
    Limit,
    /// An input is not there, or cannot be read.
    Read,
    /// An output would replace a file of the user's.
    Exists,
    /// A write failed.
    Write,
    /// The reader of a text stream went away, as `head` does when it has enough.
    ClosedPipe,
    /// The caller stopped the work, as with [`Job::stop_on`](crate::Job::stop_on).
    Stopped,
    /// This build lacks a Chinese or Japanese font. Pass the file of this name to
    /// [`supply_font`](crate::supply_font), and ask again.
    MissingFont(&'static str),
}

#[derive(Debug, Clone)]
struct Details {
    kind: ErrorKind,
    message: Message,
    hint: Option<Message>,
    spelling: Spelling,
    /// The options at fault, the likeliest first.
    options: Vec<&'static str>,
    /// The line of a move list that is at fault.
    line: Option<u64>,
    /// The part of a composed figure that is at fault, from 1.
    part: Option<usize>,
    /// The input that could not be read.
    file: Option<PathBuf>,
}

/// Text that may name options, and the same with those spelled.
#[derive(Debug, Clone)]
struct Message {
    source: String,
    spelled: String,
}

impl Message {
    fn new(source: String, spelling: Spelling) -> Self {
        Self {
            spelled: spell(&source, spelling),
            source,
        }
    }
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            kind: ErrorKind::Invalid,
            message: Message::new(message.into(), as_argument),
            hint: None,
            spelling: as_argument,
            options: Vec::new(),
            line: None,
            part: None,
            file: None,
        }))
    }

    /// A file that could not be read.
    pub(crate) fn reading(path: &Path, cause: &io::Error) -> Self {
        let other = || refuse!("{cause}"; "check that the path names a file that you may read");
        held_open(cause)
            .unwrap_or_else(other)
            .within(format_args!("cannot read {}", path.display()))
            .of_input(path)
    }

    /// Says that an input could not be read.
    pub(crate) fn of_input(mut self, path: &Path) -> Self {
        self.0.file = Some(path.into());
        self.of_kind(ErrorKind::Read)
    }

    /// An option's number is under the `least` that the job needs.
    pub(crate) fn too_few(why: &str, name: &'static str, least: usize) -> Self {
        Self::new(why)
            .with_hint(format!("use {} or more", option(name).of(least)))
            .about(option(name))
    }

    pub(crate) fn stopped() -> Self {
        Self::new("interrupted").of_kind(ErrorKind::Stopped)
    }

    pub(crate) fn of_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    pub(crate) fn with_hint(mut self, hint: String) -> Self {
        self.0.hint = Some(Message::new(hint, self.0.spelling));
        self
    }

    /// The same error, with its options named as a front end names them.
    #[must_use]
    pub fn spelled(mut self, spelling: Spelling) -> Self {
        let details = &mut *self.0;
        details.spelling = spelling;
        for text in details.hint.iter_mut().chain([&mut details.message]) {
            text.spelled = spell(&text.source, spelling);
        }
        self
    }

    /// Blames an option, which lets a manifest point at its line.
    pub(crate) fn about(self, option: impl Into<OptionName>) -> Self {
        self.about_all(&[option.into()])
    }

    /// Blames options that do not go together.
    pub(crate) fn about_all(mut self, options: &[impl Into<OptionName> + Copy]) -> Self {
        self.0.options = options.iter().map(|&option| option.into().0).collect();
        self
    }

    pub(crate) fn on_line(mut self, line: u64) -> Self {
        self.0.line = Some(line);
        self
    }

    /// Puts a place, such as a file and line, before the message.
    pub(crate) fn within(mut self, place: impl fmt::Display) -> Self {
        self.0.message = Message::new(
            format!("{place}: {}", self.0.message.source),
            self.0.spelling,
        );
        self
    }

    /// Places it at a line of a file.
    pub(crate) fn at(self, path: &Path, line: usize) -> Self {
        self.within(format_args!("{}, line {line}", path.display()))
    }

    /// Says that it is about one part of a composed figure, whose options are not the figure's.
    pub(crate) fn in_part(mut self, number: usize) -> Self {
        self.0.part = Some(number);
        self.within(format_args!("part {number}"))
    }

    pub(crate) fn part(&self) -> Option<usize> {
        self.0.part
    }

    /// Says that this stopped the writing of a file.
    pub(crate) fn writing(self, path: &Path) -> Self {
        self.within(format_args!("cannot write {}", path.display()))
    }

    pub(crate) fn line(&self) -> Option<u64> {
        self.0.line
    }

    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What went wrong.
    pub fn message(&self) -> &str {
        &self.0.message.spelled
    }

    /// What to try instead.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_ref().map(|hint| hint.spelled.as_str())
    }

    /// The input that could not be read. A caller that has it can add it to its
    /// [`Files`](crate::Files), and ask again.
    pub fn file(&self) -> Option<&Path> {
        self.0.file.as_deref()
    }

    /// The names of the options at fault, the likeliest first.
    pub fn options(&self) -> &[&'static str] {
        &self.0.options
    }
}

/// The failure to use a file that a viewer or a spreadsheet has open, which only Windows forbids.
pub(crate) fn held_open(cause: &io::Error) -> Option<Error> {
    /// `ERROR_SHARING_VIOLATION`, `ERROR_LOCK_VIOLATION` and `ERROR_USER_MAPPED_FILE`.
    const CODES: [i32; 3] = [32, 33, 1224];
    (cfg!(windows) && CODES.contains(&cause.raw_os_error()?))
        .then(|| refuse!("another program has the file open"; "close it there, and try again"))
}

/// A failed write.
impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        let is_closed = cause.kind() == io::ErrorKind::BrokenPipe;
        let other = || {
            refuse!(
                "{cause}";
                "check the free space and your permissions there, or write somewhere else"
            )
        };
        held_open(&cause)
            .unwrap_or_else(other)
            .of_kind(if is_closed {
                ErrorKind::ClosedPipe
            } else {
                ErrorKind::Write
            })
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())?;
        match self.hint() {
            Some(hint) => write!(f, " ({hint})"),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Error {}

/// Builds an [`Error`] from a formatted message and, after a semicolon, a hint.
macro_rules! refuse {
    ($($message:expr),+ ; $($hint:tt)+) => {
        $crate::error::Error::new(format!($($message),+)).with_hint(format!($($hint)+))
    };
}
pub(crate) use refuse;

/// A problem that does not stop the work. Its options are yet to be spelled.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Warning {
    pub message: String,
    pub hint: String,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; {}", self.message, self.hint)
    }
}

/// Builds a [`Warning`] from a formatted message and, after a semicolon, a hint.
macro_rules! warning {
    ($($message:expr),+ ; $($hint:tt)+) => {
        $crate::error::Warning { message: format!($($message),+), hint: format!($($hint)+) }
    };
}
pub(crate) use warning;

/// Locks a mutex even if a thread panicked with it, since that panic is passed on anyway.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The known name that a mistyped one was likely meant for.
pub(crate) fn likeliest<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    /// Of two names, from 0 to 1. Under this, the nearest is no more than a guess.
    const LIKELY: f64 = 0.8;
    let likeness = |other: &str| strsim::jaro_winkler(&name.to_lowercase(), other);
    known
        .filter(|other| likeness(other) > LIKELY)
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}
