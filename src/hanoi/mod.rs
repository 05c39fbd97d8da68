//! The puzzle: its rules, its counts and its solutions. No graphics.

mod board;
mod count;
mod puzzle;
mod record;
mod run;
mod solution;
mod states;
mod waste;

pub use board::{Board, Illegal, Move};
pub use count::{Count, best_splits, count};
pub(crate) use count::{
    Stair, best_count, best_tuple, check_all_counted, check_counted, exponent, is_proved, split_range,
    stairs, with_split,
};
pub(crate) use puzzle::PegNames;
pub use puzzle::Puzzle;
pub(crate) use record::{Fault, Record};
pub(crate) use run::Phase;
pub use run::Run;
pub(crate) use solution::Call;
pub use solution::{Moves, Solution};
pub(crate) use states::States;
pub(crate) use waste::{Searches, Waste};
