//! How figures look and what they say.

mod language;
mod theme;
mod words;

pub use language::Language;
pub(crate) use theme::Scheme;
pub use theme::Theme;
pub(crate) use words::{OwnWords, Rate, Words, say};
