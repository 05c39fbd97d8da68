//! The machine that the library runs on: its files, and other programs.

mod read;
mod staging;

pub(crate) use read::read;
pub use staging::discard_unfinished_files;
pub(crate) use staging::{Destination, Staging, frame_name, stale_frames};
