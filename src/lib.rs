//! Figures of the Tower of Hanoi and the Koch snowflake, for books and lessons.

mod error;
mod hanoi;
mod limits;
mod style;

pub use error::{Error, Result};
pub use hanoi::{Board, Count, Illegal, Move, Moves, Solution, best_splits, count};
