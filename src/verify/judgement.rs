//! The verdict on a list that has been played, and where it first goes wrong.

use super::Played;
use crate::hanoi::{Searches, Waste, best_count};
use crate::style::{Words, say};

/// How well a move list does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Solved in the Frame–Stewart count, by any route.
    Optimal,
    /// Solved in more moves.
    Solved,
    /// Legal, but the tower is not on the goal.
    Incomplete,
    /// A move breaks a rule, or states a disk that is not on top.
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
        if run.fault().is_some() {
            return Self { played, verdict: Verdict::Illegal, waste: None };
        }
        let verdict = if run.board_at(run.move_count()).tower() != Some(puzzle.to) {
            Verdict::Incomplete
        } else if best_count(puzzle.pegs, puzzle.disks) < run.move_count().into() {
            Verdict::Solved
        } else {
            Verdict::Optimal
        };
        let waste = run.record().map(|record| searches.first_waste(puzzle, record));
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
        if let Some(fault) = run.fault() {
            return Some((end, words.illegal_move(run, fault)));
        }
        if let Some(number) = self.first_wasted() {
            return Some((number, say!(words, "wasted-move", step = words.number(number), goal = goal)));
        }
        match self.verdict {
            Verdict::Incomplete => {
                Some((end, say!(words, "stops-early", step = words.number(end), goal = goal)))
            }
            Verdict::Solved => {
                let best = words.moves(best_count(puzzle.pegs, puzzle.disks));
                Some((end, say!(words, "too-long", moves = words.moves(run.move_count()), best = best)))
            }
            Verdict::Optimal | Verdict::Illegal => None,
        }
    }
}
