//! The Frame–Stewart solution, as a recursion that can be entered at any step.

use std::ops::RangeInclusive;

use super::{Board, Move, Puzzle, exponent, split_range};
use crate::error::{Arg, Result, refuse};

/// One call of the recursion: move a tower of consecutive disks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Call {
    /// The tower's smallest disk.
    pub first: usize,
    pub disks: usize,
    pub from: usize,
    pub to: usize,
    /// A bit for each other peg that the call may use.
    spare: u16,
}

impl Call {
    /// The tower's largest disk.
    pub fn last(&self) -> usize {
        self.first + self.disks - 1
    }

    /// How many pegs the call may use.
    pub fn pegs(&self) -> usize {
        // A call on no disks may start and end on one peg.
        (self.spare | 1 << self.from | 1 << self.to).count_ones() as usize
    }

    fn only_move(&self) -> Move {
        Move { disk: self.first, from: self.from, to: self.to }
    }
}

/// The Frame–Stewart solution of a puzzle. No move is stored: any move or board is worked out
/// from its number, in time that grows only with the number of disks.
#[derive(Debug, Clone)]
pub struct Solution {
    puzzle: Puzzle,
    /// Indexed by pegs, then disks: the moves that a call takes and the disks that it parks.
    plans: Vec<Vec<(u128, usize)>>,
}

impl Solution {
    /// The solution that takes a tower from the first peg to the last.
    ///
    /// # Errors
    /// Past 12 pegs or 128 disks, or with too few pegs to move the disks.
    pub fn new(pegs: usize, disks: usize) -> Result<Self> {
        Ok(Self::of(Puzzle::new(pegs, disks)?))
    }

    /// The solution that always parks the smallest best number of disks.
    pub(crate) fn of(puzzle: Puzzle) -> Self {
        let Puzzle { pegs, disks, .. } = puzzle;
        let plan = |pegs: usize| {
            let mut moves = 0;
            let most = if pegs < 3 { 1 } else { disks };
            let steps = (1..=most).map(|n| {
                moves += 1u128 << exponent(pegs, n);
                (moves, split_range(pegs, n).map_or(0, |best| *best.start()))
            });
            std::iter::once((0, 0)).chain(steps).collect()
        };
        Self { puzzle, plans: (0..=pegs.max(2)).map(plan).collect() }
    }

    /// This solution, but parking `split` disks at the top level.
    pub(crate) fn parking(mut self, split: usize) -> Result<Self> {
        let Puzzle { pegs, disks, .. } = self.puzzle;
        Self::check_split(pegs, disks, split)?;
        // Only the top call has every disk, so no other call sees this entry.
        let moves = 2 * self.plans[pegs][split].0 + self.plans[pegs - 1][disks - split].0;
        self.plans[pegs][disks] = (moves, split);
        Ok(self)
    }

    /// Refuses a number of disks that cannot be parked at the top level.
    pub(crate) fn check_split(pegs: usize, disks: usize, split: usize) -> Result<()> {
        let error = if disks < 2 {
            refuse!("fewer than two disks cannot be split"; "leave out {}", Arg::Split)
        } else if pegs == 3 && split != disks - 1 {
            refuse!("three pegs allow only a split of {}, not {split}", disks - 1; "leave out {}, or use {}", Arg::Split, Arg::Pegs.of(4))
        } else if !(1..disks).contains(&split) {
            refuse!("cannot park {split} of {disks} disks"; "give {} a number from 1 to {}", Arg::Split, disks - 1)
        } else {
            return Ok(());
        };
        Err(error.clashing(&[Arg::Split]))
    }

    /// The number of moves.
    pub fn move_count(&self) -> u128 {
        self.length(&self.root())
    }

    /// Every move in order, made as it is asked for.
    pub fn moves(&self) -> Moves<'_> {
        self.moves_after(0)
    }

    /// The moves that follow step `step`, without going through the earlier ones.
    pub fn moves_after(&self, mut step: u128) -> Moves<'_> {
        let mut pending = Vec::new();
        if step < self.move_count() {
            let mut call = self.root();
            while let Some(parts) = self.parts(&call) {
                let index = self.enter(&parts, &mut step);
                pending.extend(parts[index + 1..].iter().rev());
                call = parts[index];
            }
            pending.push(call);
        }
        Moves { solution: self, pending }
    }

    /// The board after move number `step`, where 0 is the start. There is none past the last move.
    pub fn board_at(&self, mut step: u128) -> Option<Board> {
        if step > self.move_count() {
            return None;
        }
        let mut board = Board::empty(self.puzzle.pegs);
        let mut call = self.root();
        while let Some(parts) = self.parts(&call) {
            let index = self.enter(&parts, &mut step);
            let [park, rest, _] = parts;
            // Whichever tower the part does not move stands still on one peg.
            let (idle, peg) = [(rest, rest.from), (park, park.to), (rest, rest.to)][index];
            board.put(idle.first, idle.disks, peg);
            call = parts[index];
        }
        board.put(call.first, call.disks, if step == 0 { call.from } else { call.to });
        Some(board)
    }

    /// The part that is under way after `step` moves, leaving in `step` the moves made within it.
    fn enter(&self, parts: &[Call; 3], step: &mut u128) -> usize {
        for (index, part) in parts[..2].iter().enumerate() {
            match step.checked_sub(self.length(part)) {
                Some(left) => *step = left,
                None => return index,
            }
        }
        2
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    pub(crate) fn root(&self) -> Call {
        let Puzzle { pegs, disks, from, to } = self.puzzle;
        let spare = ((1 << pegs) - 1) & !(1 << from | 1 << to);
        Call { first: 1, disks, from, to, spare }
    }

    /// The moves that a call takes.
    pub(crate) fn length(&self, call: &Call) -> u128 {
        self.plans[call.pegs()][call.disks].0
    }

    /// Park, move the rest, bring back. A call on fewer than two disks has no parts.
    pub(crate) fn parts(&self, call: &Call) -> Option<[Call; 3]> {
        if call.disks < 2 {
            return None;
        }
        let Call { first, disks, from, to, spare } = *call;
        let parked = self.plans[call.pegs()][disks].1;
        let leftmost = spare.trailing_zeros() as usize;
        let others = spare & (spare - 1);
        Some([
            Call { first, disks: parked, from, to: leftmost, spare: others | 1 << to },
            Call { first: first + parked, disks: disks - parked, from, to, spare: others },
            Call { first, disks: parked, from: leftmost, to, spare: others | 1 << from },
        ])
    }

    /// The groups of disks that only ever move together by the three-peg method, smallest first.
    pub(crate) fn blocks(&self) -> Vec<RangeInclusive<usize>> {
        let mut blocks = Vec::new();
        let mut pending = vec![self.root()];
        while let Some(call) = pending.pop() {
            match self.parts(&call) {
                Some([park, rest, _]) if call.pegs() > 3 => pending.extend([rest, park]),
                _ => blocks.push(call.first..=call.last()),
            }
        }
        blocks
    }
}

/// The moves of a [`Solution`], in order.
#[derive(Debug, Clone)]
pub struct Moves<'a> {
    solution: &'a Solution,
    /// Calls still to be made, the next one last.
    pending: Vec<Call>,
}

impl Iterator for Moves<'_> {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let mut call = self.pending.pop()?;
        while let Some([park, rest, back]) = self.solution.parts(&call) {
            self.pending.extend([back, rest]);
            call = park;
        }
        Some(call.only_move())
    }
}
