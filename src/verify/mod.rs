//! Somebody's move list: which puzzle it is for, and how well it does.

pub(crate) mod class;
mod judge;
mod judgement;
mod pegs;
mod report;
mod settle;

pub use judge::Judge;
pub(crate) use judgement::Judgement;
pub use judgement::Verdict;
pub use report::Report;
pub use settle::Inferred;
pub(crate) use settle::Played;
