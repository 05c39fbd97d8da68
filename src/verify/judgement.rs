//! The verdict on a list that has been played, and where it first goes wrong.

use num_bigint::BigUint;

use super::Played;
use crate::error::Result;
use crate::hanoi::{Solver, Waste};
use crate::style::{Words, say};

/// How well a move list does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Solved in the fewest moves that are known, by any route.
    Optimal,
    /// Solved in more moves.
    Solved,
    /// Legal, but it does not end on the goal.
    Incomplete,
    /// A move breaks a rule, or states a disk that is not on top.
    Illegal,
}

/// A list with its verdict.
pub(crate) struct Judgement {
    pub played: Played,
    pub best: BigUint,
    pub verdict: Verdict,
    /// Not looked for in an illegal list.
    pub waste: Option<Waste>,
}

impl Judgement {
    pub fn new(played: Played, solver: &mut Solver) -> Result<Self> {
        let run = &played.run;
        let puzzle = run.puzzle;
        let best = solver.count(puzzle)?;
        if run.fault().is_some() {
            return Ok(Self { played, best, verdict: Verdict::Illegal, waste: None });
        }
        let verdict = if run.board_at(run.move_count()) != puzzle.goal() {
            Verdict::Incomplete
        } else if best < run.move_count().into() {
            Verdict::Solved
        } else {
            Verdict::Optimal
        };
        let waste = run.record().map(|record| solver.first_waste(puzzle, record));
        Ok(Self { played, best, verdict, waste })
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
        let goal = puzzle.goal.tower().map(|peg| &run.names[peg]);
        if let Some(fault) = run.fault() {
            return Some((end, words.illegal_move(run, fault)));
        }
        if let Some(number) = self.first_wasted() {
            let step = words.number(number);
            return Some((
                number,
                match goal {
                    Some(goal) => say!(words, "wasted-move", step = step, goal = goal),
                    None => say!(words, "wasted-towards-goal", step = step),
                },
            ));
        }
        match self.verdict {
            Verdict::Incomplete => {
                let step = words.number(end);
                Some((
                    end,
                    match goal {
                        Some(goal) => say!(words, "stops-early", step = step, goal = goal),
                        None => say!(words, "stops-before-goal", step = step),
                    },
                ))
            }
            Verdict::Solved => {
                let best = words.moves(self.best.clone());
                Some((end, say!(words, "too-long", moves = words.moves(run.move_count()), best = best)))
            }
            Verdict::Optimal | Verdict::Illegal => None,
        }
    }
}
