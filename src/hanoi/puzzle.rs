//! What is to be done: how many disks, on which pegs, from where to where.

use std::ops::Index;

use unicode_normalization::UnicodeNormalization;

use super::{Board, check_counted};
use crate::error::{Arg, Error, Result, refuse};
use crate::limits;

/// A tower to move from one peg to another. Pegs count from 0 on the left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub(crate) pegs: usize,
    pub(crate) disks: usize,
    pub(crate) from: usize,
    pub(crate) to: usize,
}

impl Puzzle {
    /// A tower to move from the first peg to the last.
    ///
    /// # Errors
    /// Past 12 pegs or 128 disks, or with too few pegs to move the disks.
    pub fn new(pegs: usize, disks: usize) -> Result<Self> {
        Board::new(pegs.max(1), disks, 0)?;
        check_counted(pegs, disks)?;
        Ok(Self { pegs, disks, from: 0, to: pegs - 1 })
    }

    /// The same tower, to be moved between two other pegs.
    ///
    /// # Errors
    /// If the board lacks one of them, or they are the same.
    pub fn between(self, from: usize, to: usize) -> Result<Self> {
        self.check_peg(from.max(to))?;
        if from == to && self.disks > 0 {
            return Err(Self::same_ends());
        }
        Ok(Self { from, to, ..self })
    }

    pub(crate) fn same_ends() -> Error {
        let error = refuse!(
            "the start and the goal are the same peg";
            "{} is the first peg and {} the last unless given, so give two that differ", Arg::From, Arg::To
        );
        error.clashing(&[Arg::To, Arg::From])
    }

    pub(super) fn check_peg(&self, peg: usize) -> Result<()> {
        if peg >= self.pegs {
            return Err(refuse!("there is no peg {peg} among {}", self.pegs; "pegs count from 0"));
        }
        Ok(())
    }

    /// The board before the first move.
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

    /// Accents that were typed apart are joined, as the fonts have them.
    pub fn new(names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        let names: Vec<String> = names.into_iter().map(|name| name.as_ref().trim().nfc().collect()).collect();
        limits::BOARD_PEGS.check(names.len())?;
        limits::TEXT_CHARACTERS.check(names.iter().map(|name| name.chars().count()).sum::<usize>())?;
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

    /// Refuses names that are not one for each peg.
    pub fn check_count(&self, pegs: usize) -> Result<()> {
        if self.0.len() == pegs {
            return Ok(());
        }
        let error = refuse!("the pegs number {pegs}, but {} names {}", Arg::PegNames, self.0.len(); "give one name for each peg");
        Err(error.clashing(&[Arg::PegNames, Arg::Pegs]))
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
