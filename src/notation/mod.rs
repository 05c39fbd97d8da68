//! Move lists as text: written in three formats, and read in whatever notation a program printed.
//!
//! The start of a file shows how its moves are worded and what its pegs are called. Every line is then
//! classified, and one that might be a move but cannot be read prevents a verdict. Whether the moves are
//! legal plays no part, except to tell whole solutions apart: a reading chosen for that would hide the very
//! bug being sought.

mod aside;
mod columns;
mod discover;
mod fit;
mod gathered;
mod guesses;
mod lexicon;
mod listing;
mod own;
mod read;
mod roles;
mod runs;
mod scan;
mod shape;
mod spelling;
mod text;
mod token;
mod wording;
mod write;

pub(crate) use lexicon::{peg_name, peg_place};
pub(crate) use listing::Listing;
pub(crate) use read::Reader;
pub(crate) use shape::Pattern;
pub(crate) use write::write;
