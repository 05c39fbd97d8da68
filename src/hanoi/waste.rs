//! The first move of a list that does not bring the goal nearer, by the true distance.

use std::collections::HashMap;

use super::{Puzzle, Record, Solution, States, best_count, is_proved};

/// The most states that a search visits.
const MOST_STATES: u32 = 1 << 24;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Waste {
    /// The puzzle is too large to search.
    Unknown,
    /// The number of the first wasted move, from 1.
    At(usize),
    None,
}

/// Distances that earlier lists needed, since a class's lists are mostly of one puzzle.
#[derive(Debug, Default)]
pub(crate) struct Searches(HashMap<States, Vec<u16>>);

impl Searches {
    pub fn first_waste(&mut self, puzzle: Puzzle, record: &Record) -> Waste {
        let number = |index: Option<usize>| index.map_or(Waste::None, |index| Waste::At(index + 1));
        if puzzle.pegs <= 3 {
            // The shortest solution is unique, so the first move to leave it is the first wasted.
            let solution = Solution::of(puzzle);
            let mut shortest = solution.moves();
            return number(record.moves_after(0).position(|made| shortest.next() != Some(made)));
        }
        let Some(states) = States::new(puzzle.pegs, puzzle.disks, MOST_STATES) else { return Waste::Unknown };
        let solved = record.board_at(record.len()).tower() == Some(puzzle.to);
        if solved && is_proved(puzzle.pegs) && best_count(puzzle.pegs, puzzle.disks) == record.len().into() {
            return Waste::None;
        }
        let distances = self.0.entry(states).or_insert_with(|| states.distances());
        // The distances are to peg 0, so the pegs are renumbered to put the goal there.
        let renumbered = |peg: usize| (peg + puzzle.pegs - puzzle.to) % puzzle.pegs;
        let mut pegs = vec![renumbered(puzzle.from); puzzle.disks];
        let distance = |pegs: &[usize]| distances[states.number(|disk| pegs[disk - 1]) as usize];
        number(record.moves_after(0).position(|made| {
            let before = distance(&pegs);
            pegs[made.disk - 1] = renumbered(made.to);
            distance(&pegs) >= before
        }))
    }
}
