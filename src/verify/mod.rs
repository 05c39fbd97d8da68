//! Somebody's move list: which puzzle it is for, and how well it does.

mod report;
mod settle;

pub(crate) use report::{Report, mixed_puzzles, write};
pub(crate) use settle::{Given, Played, play};

use crate::digits::grouped;
use crate::hanoi::{Searches, Waste, least};
use crate::style::{Words, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Optimal,
    Solved,
    Incomplete,
    Illegal,
}

/// A list with its verdict.
pub(crate) struct Judgement {
    pub played: Played,
    pub verdict: Verdict,
    /// Not looked for in an illegal list.
    pub waste: Option<Waste>,
}

impl Judgement {
    pub fn new(played: Played, searches: &mut Searches) -> Self {
        let run = &played.run;
        let puzzle = run.puzzle;
        let verdict = if run.fault().is_some() {
            Verdict::Illegal
        } else if run.board_at(run.len()).tower() != Some(puzzle.to) {
            Verdict::Incomplete
        } else if least(puzzle.pegs, puzzle.disks) < run.len().into() {
            Verdict::Solved
        } else {
            Verdict::Optimal
        };
        let waste = run
            .record()
            .filter(|_| verdict != Verdict::Illegal)
            .map(|record| searches.first_waste(puzzle, record));
        Self { played, verdict, waste }
    }

    pub fn first_wasted(&self) -> Option<usize> {
        match self.waste {
            Some(Waste::At(number)) => Some(number),
            _ => None,
        }
    }

    /// The number of the move at which the list first goes wrong, and a sentence on it.
    pub fn first_fault(&self, words: &Words) -> Option<(usize, String)> {
        let run = &self.played.run;
        let (puzzle, end) = (run.puzzle, run.end() as usize);
        let goal = &run.names[puzzle.to];
        Some(match (run.fault(), self.first_wasted(), self.verdict) {
            (Some(fault), ..) => (end, words.illegal_move(run, fault)),
            (_, Some(number), _) => (number, say!(words.wasted_move, grouped(number), goal)),
            (.., Verdict::Incomplete) => (end, say!(words.stops_early, grouped(end), goal)),
            (.., Verdict::Solved) => (
                end,
                say!(words.too_long, words.moves(run.len()), words.moves(least(puzzle.pegs, puzzle.disks))),
            ),
            _ => return None,
        })
    }
}
