//! What is to be done: how many disks, on which pegs, from where to where.

use std::ops::Index;

use super::{Board, check_counted};
use crate::error::{Arg, Result, refuse};

/// A tower to move. Its size is within the limits of a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Puzzle {
    pub pegs: usize,
    pub disks: usize,
    pub from: usize,
    pub to: usize,
}

impl Puzzle {
    pub fn new(pegs: usize, disks: usize, from: usize, to: usize) -> Result<Self> {
        Self::check_size(pegs, disks)?;
        Board::new(pegs, disks, from.max(to))?;
        if from == to && disks > 0 {
            let error = refuse!("the start and the goal are the same peg"; "{} is the first peg and {} the last unless given, so give both", Arg::From, Arg::To);
            return Err(error.clashing(&[Arg::To, Arg::From]));
        }
        Ok(Self { pegs, disks, from, to })
    }

    /// Refuses a size that no board holds or that has no solution.
    pub fn check_size(pegs: usize, disks: usize) -> Result<()> {
        Board::new(pegs.max(1), disks, 0)?;
        check_counted(pegs, disks)
    }

    pub fn start(&self) -> Board {
        let mut board = Board::empty(self.pegs);
        board.put(1, self.disks, self.from);
        board
    }
}

/// The pegs' labels, from left to right: none empty, and no two alike in any letter case.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct PegNames(Vec<String>);

impl PegNames {
    /// A, B, C and so on.
    pub fn letters(pegs: usize) -> Self {
        Self(('A'..='Z').take(pegs).map(String::from).collect())
    }

    pub fn new(names: Vec<String>) -> Result<Self> {
        crate::limits::BOARD_PEGS.check(names.len())?;
        for (i, name) in names.iter().enumerate() {
            if name.is_empty() || name.contains(char::is_control) {
                return Err(refuse!("{name:?} cannot name a peg"; "give each peg a name, such as A,B,C"));
            }
            if names[..i].iter().any(|earlier| earlier.to_lowercase() == name.to_lowercase()) {
                return Err(refuse!("two pegs are named {name}"; "give each peg its own name"));
            }
        }
        Ok(Self(names))
    }

    pub fn all(&self) -> &[String] {
        &self.0
    }

    /// Such as "A → C", with spaces that don't break.
    pub fn route(&self, from: usize, to: usize) -> String {
        format!("{}\u{a0}→\u{a0}{}", self.0[from], self.0[to])
    }

    /// The peg with this name, in any letter case.
    pub fn find(&self, name: &str) -> Result<usize> {
        let wanted = name.trim().to_lowercase();
        self.0
            .iter()
            .position(|known| known.to_lowercase() == wanted)
            .ok_or_else(|| refuse!("no peg is named {name}"; "the pegs are {}", self.0.join(", ")))
    }
}

impl Index<usize> for PegNames {
    type Output = str;

    fn index(&self, peg: usize) -> &str {
        &self.0[peg]
    }
}
