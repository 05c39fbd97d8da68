//! How figures look and what they say.

mod language;
mod lines;
mod paint;
mod parts;
mod scheme;
mod theme;
mod words;

pub use language::Language;
pub use lines::Line;
pub(crate) use lines::{Corner, Lines};
pub use paint::Paint;
pub use parts::Part;
pub(crate) use scheme::{Palette, Scheme};
pub use theme::{Role, Theme};
pub(crate) use words::{OwnWords, Rate, Words, say};
