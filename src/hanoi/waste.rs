//! The first move of a list that does not bring the goal nearer, by the true distance.

use super::{End, Move, Puzzle, Record, Solution, Solver, best_count, searchable};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Waste {
    /// The puzzle is too large to search.
    Unknown,
    /// The number of the first wasted move, from 1.
    At(usize),
    None,
}

impl Solver {
    pub fn first_waste(&mut self, puzzle: Puzzle, record: &Record) -> Waste {
        let number = |index: Option<usize>| index.map_or(Waste::None, |index| Waste::At(index + 1));
        if puzzle.pegs <= 3 && Solution::exists_for(&puzzle) {
            // There are at most two shortest solutions, so the move that leaves the last is the first wasted.
            let leaves = |solution: &Solution| {
                let mut shortest = solution.moves();
                number(record.moves_after(0).position(|made| shortest.next() != Some(made)))
            };
            return Solution::all(puzzle)
                .unwrap_or_default()
                .iter()
                .map(leaves)
                .max()
                .unwrap_or(Waste::Unknown);
        }
        let Ok(states) = searchable(puzzle.pegs, puzzle.disks) else { return Waste::Unknown };
        let is_solved = record.board_at(record.len()) == puzzle.goal();
        if is_solved
            && puzzle.is_classic()
            && puzzle.is_proved()
            && best_count(puzzle.pegs, puzzle.disks) == record.len().into()
        {
            return Waste::None;
        }
        // Under the classic rules one search serves every tower, with the pegs renumbered to put it on the first.
        let turn = if puzzle.is_classic() { puzzle.pegs - puzzle.goal.peg_of(1) } else { 0 };
        let turned = |peg: usize| (peg + turn) % puzzle.pegs;
        let turned_end = |end: End| end.tower().map_or(end, |peg| End::Tower(turned(peg)));
        let puzzle = Puzzle { start: turned_end(puzzle.start), goal: turned_end(puzzle.goal), ..puzzle };
        let Ok((search, mut state, _)) = self.search(&puzzle) else { return Waste::Unknown };
        number(record.moves_after(0).position(|Move { disk, from, to }| {
            let (before, weight) = (state, states.pegs.pow(disk as u32 - 1));
            state = state - turned(from) as u32 * weight + turned(to) as u32 * weight;
            !search.is_nearer(before, state)
        }))
    }
}
