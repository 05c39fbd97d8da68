//! How figures look and what they say.

mod lang;
mod theme;
mod time;
mod words;

pub(crate) use lang::{ENGLISH, LANGUAGES, Words};
pub(crate) use theme::{THEMES, Theme};
pub(crate) use time::Rate;
pub(crate) use words::{fill, say};
