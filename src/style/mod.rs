//! How figures look and what they say.

mod lang;
mod theme;
mod time;
mod words;

pub use lang::Language;
pub(crate) use lang::{ENGLISH, Words};
pub(crate) use theme::Scheme;
pub use theme::Theme;
pub(crate) use time::Rate;
pub(crate) use words::{fill, say};
