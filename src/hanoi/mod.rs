//! The puzzle: its rules, its counts and its solutions. No graphics.

mod board;
mod count;
mod puzzle;
mod record;
mod run;
mod solution;

pub use board::{Board, Illegal, Move};
pub use count::{Count, best_splits, count};
pub(crate) use count::{
    best_tuple, check_counted, exponent, is_proved, least, runs, split_range, with_split,
};
pub(crate) use puzzle::{PegNames, Puzzle};
pub(crate) use record::{Fault, Record};
pub(crate) use run::Run;
pub(crate) use solution::Call;
pub use solution::{Moves, Solution};
