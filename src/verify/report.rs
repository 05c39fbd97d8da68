//! What is kept of a judgement, so that a class's lists need not be in memory together.

use super::{Inferred, Judgement, Verdict};
use crate::hanoi::{Count, Waste, best_count, is_proved};
use crate::markup;
use crate::style::Words;

/// The verdict on one move list. Its fields are the keys that `verify` writes as CSV and JSON.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// How well the list does.
    pub verdict: Verdict,
    /// The number of pegs.
    pub pegs: usize,
    /// The number of disks.
    pub disks: usize,
    /// All the moves that the list holds, legal or not.
    pub moves: usize,
    /// The Frame–Stewart count.
    pub best: Count,
    /// Whether that count is proved least.
    pub proved: bool,
    /// The name of the start peg.
    pub from: String,
    /// The name of the goal peg.
    pub to: String,
    /// The number, from 1, of the move that breaks a rule.
    pub first_illegal_move: Option<usize>,
    /// The number, from 1, of the first move that does not bring the goal nearer.
    pub first_wasted_move: Option<usize>,
    /// False where the puzzle is too large to search. An illegal list is not searched at all.
    pub wasted_checked: Option<bool>,
    /// What was taken from the list because it was not given.
    pub inferred: Inferred,
    /// How many lines had text but no move.
    pub skipped_lines: u64,
    /// How the list was read, in words.
    pub notation: String,
    /// The line of the first fault.
    pub line: Option<u64>,
    /// The first fault, in an English sentence.
    pub message: Option<String>,
}

impl Report {
    pub(crate) fn new(judgement: &Judgement) -> Self {
        let (run, listing) = (&judgement.played.run, &judgement.played.listing);
        let puzzle = run.puzzle;
        let fault = judgement.first_fault(Words::english());
        Self {
            verdict: judgement.verdict,
            pegs: puzzle.pegs,
            disks: puzzle.disks,
            moves: listing.len(),
            best: Count(best_count(puzzle.pegs, puzzle.disks)),
            proved: is_proved(puzzle.pegs),
            from: run.names[puzzle.from].into(),
            to: run.names[puzzle.to].into(),
            first_illegal_move: run.fault().map(|_| run.end() as usize),
            first_wasted_move: judgement.first_wasted(),
            wasted_checked: judgement.waste.map(|waste| waste != Waste::Unknown),
            inferred: judgement.played.inferred,
            skipped_lines: listing.skipped_lines,
            notation: listing.notation.clone(),
            line: fault.as_ref().map(|(number, _)| listing.line_of(*number)),
            message: fault.map(|(_, sentence)| markup::terminal(&sentence)),
        }
    }
}
