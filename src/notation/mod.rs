//! Move lists as text: written in three formats, and read in whatever notation a program printed.
//!
//! Reading cuts the text into units and tokens, finds the one shape that its start repeats, gathers
//! each varying field over the whole file, and only then decides what the fields mean. Whether the
//! moves are legal plays no part: a reading chosen for that would hide the very bug being sought.

mod columns;
mod discover;
mod lexicon;
mod listing;
mod pegs;
mod read;
mod roles;
mod shape;
mod text;
mod token;
mod write;

pub(crate) use listing::Listing;
pub(crate) use pegs::complete;
pub(crate) use read::read;
pub(crate) use shape::Pattern;
pub(crate) use write::write;
