//! What is to be done: how many disks, on which pegs, from where to where, and under which rules.

use unicode_normalization::UnicodeNormalization;

use super::board::check_peg;
use super::position::SplitMix64;
use super::{Board, End, Rules, check_counted, is_proved};
use crate::error::{Error, Result, option, refuse};

/// The default size of a puzzle.
pub(crate) const DEFAULT_PEGS: usize = 3;
pub(crate) const DEFAULT_DISKS: usize = 4;

/// Disks to move from a start to a goal. Pegs count from 0 on the left.
///
/// ```
/// use hanoifig::{Puzzle, Rules, Run};
///
/// let adjacent = Puzzle::new(3, 4)?.under(Rules::ADJACENT)?;
/// assert_eq!(Run::solve(adjacent)?.move_count(), 80);
///
/// let swap = Puzzle::from_positions(&"3/2,1/".parse()?, &"2,1/3/".parse()?)?;
/// assert_eq!(Run::solve(swap)?.move_count(), 5);
/// # Ok::<(), hanoifig::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub(crate) pegs: usize,
    pub(crate) disks: usize,
    pub(crate) rules: Rules,
    pub(crate) start: End,
    pub(crate) goal: End,
}

/// An end of a puzzle that was asked for in place of a tower.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Wanted {
    Position(Box<Board>),
    Random,
}

impl Wanted {
    pub fn parse(text: &str) -> Result<Self> {
        let is_random = text
            .trim()
            .nfkc()
            .flat_map(char::to_lowercase)
            .eq("random".chars());
        Ok(if is_random {
            Self::Random
        } else {
            Self::Position(Box::new(text.parse()?))
        })
    }

    pub fn board(&self) -> Option<&Board> {
        match self {
            Self::Position(board) => Some(board),
            Self::Random => None,
        }
    }
}

/// The start and the goal where they are not towers, and the seed for random ones.
#[derive(Debug, Clone, Default)]
pub(crate) struct Ends {
    pub start: Option<Wanted>,
    pub goal: Option<Wanted>,
    pub seed: u64,
}

impl Ends {
    pub fn are_given(&self) -> bool {
        self.start.is_some() || self.goal.is_some()
    }

    pub fn are_random(&self) -> bool {
        [&self.start, &self.goal].contains(&&Some(Wanted::Random))
    }

    /// The pegs and disks of a position, which must agree with the other and with those that were
    /// given.
    pub fn size(
        &self,
        pegs: Option<usize>,
        disks: Option<usize>,
    ) -> Result<(Option<usize>, Option<usize>)> {
        let mut pegs = pegs.map(|pegs| (pegs, option("pegs")));
        let mut disks = disks.map(|disks| (disks, option("disks")));
        for (end, arg) in [(&self.start, option("start")), (&self.goal, option("goal"))] {
            let Some(board) = end.as_ref().and_then(Wanted::board) else {
                continue;
            };
            for (known, own, what) in [
                (&mut pegs, board.pegs(), "pegs"),
                (&mut disks, board.disks(), "disks"),
            ] {
                if let Some((other, source)) = known.replace((own, arg))
                    && other != own
                {
                    let error = refuse!(
                        "the {what} number {own} in {}, but {other} in {}", arg, source;
                        "give both the same {what}"
                    );
                    return Err(error.about_all(&[source, arg]));
                }
            }
        }
        Ok((pegs.map(|known| known.0), disks.map(|known| known.0)))
    }
}

impl Puzzle {
    /// A tower to move from the first peg to the last, under the classic rules.
    ///
    /// # Errors
    /// Past 12 pegs or 128 disks, or with too few pegs to move the disks.
    pub fn new(pegs: usize, disks: usize) -> Result<Self> {
        Board::new(pegs.max(1), disks, 0)?;
        check_counted(pegs, disks)?;
        Ok(Self {
            pegs,
            disks,
            rules: Rules::CLASSIC,
            start: End::Tower(0),
            goal: End::Tower(pegs - 1),
        })
    }

    /// From any position to any other, under the classic rules.
    ///
    /// # Errors
    /// If they differ in their pegs or disks.
    pub fn from_positions(start: &Board, goal: &Board) -> Result<Self> {
        let towers = Self::new(start.pegs(), start.disks())?;
        let [start, goal] = [start, goal].map(|board| Some(Wanted::Position(board.clone().into())));
        towers.with_ends(&Ends {
            start,
            goal,
            seed: 0,
        })
    }

    /// The same pegs, disks and rules, between two different positions that a seed gives in every
    /// release.
    ///
    /// # Errors
    /// With no disks.
    pub fn random(self, seed: u64) -> Result<Self> {
        self.with_ends(&Ends {
            start: Some(Wanted::Random),
            goal: Some(Wanted::Random),
            seed,
        })
    }

    /// A tower of the same disks, to be moved between two pegs.
    ///
    /// # Errors
    /// If the board lacks one of them, or they are the same.
    pub fn between(self, from: usize, to: usize) -> Result<Self> {
        check_peg(from.max(to), self.pegs)?;
        if from == to && self.disks > 0 {
            return Err(Self::same_ends());
        }
        Ok(Self {
            start: End::Tower(from),
            goal: End::Tower(to),
            ..self
        })
    }

    /// The same start and goal, under other rules.
    ///
    /// # Errors
    /// If they name a peg that the board lacks.
    pub fn under(self, rules: Rules) -> Result<Self> {
        Ok(Self {
            rules: rules.on(self.pegs)?,
            ..self
        })
    }

    /// The same puzzle from another start.
    pub(super) fn starting_at(self, board: &Board) -> Self {
        let start = End::of(board);
        Self { start, ..self }
    }

    /// With these ends in place of its own. A random start is drawn before a random goal.
    pub(crate) fn with_ends(mut self, ends: &Ends) -> Result<Self> {
        ends.size(Some(self.pegs), Some(self.disks))?;
        if ends.are_random() && self.disks == 0 {
            return Err(Error::too_few(
                "zero disks have only one position",
                "disks",
                1,
            ));
        }
        let fixed = |end: &Option<Wanted>, default: End| {
            end.as_ref()
                .map_or(Some(default), |wanted| wanted.board().map(End::of))
        };
        let (start, goal) = (fixed(&ends.start, self.start), fixed(&ends.goal, self.goal));
        let mut random = SplitMix64(ends.seed);
        self.start = start.unwrap_or_else(|| random.position(self.pegs, self.disks, goal));
        self.goal =
            goal.unwrap_or_else(|| random.position(self.pegs, self.disks, Some(self.start)));
        Ok(self)
    }

    pub(crate) fn same_ends() -> Error {
        let error = refuse!(
            "the start and the goal are the same peg";
            "{} is the first peg and {} the last unless given, so give two that differ",
            option("from"),
            option("to")
        );
        error.about_all(&[option("to"), option("from")])
    }

    /// The board before the first move.
    pub fn start(&self) -> Board {
        self.start.board(self.pegs, self.disks)
    }

    /// The board that solves it.
    pub fn goal(&self) -> Board {
        self.goal.board(self.pegs, self.disks)
    }

    /// The pegs of its start and its goal, if both are towers.
    pub(crate) fn towers(&self) -> Option<(usize, usize)> {
        self.start.tower().zip(self.goal.tower())
    }

    /// Whether it is a tower to be moved to another peg under the classic rules, which
    /// Frame–Stewart solves.
    pub(crate) fn is_classic(&self) -> bool {
        self.rules.is_classic()
            && self
                .towers()
                .is_some_and(|(from, to)| from != to || self.disks == 0)
    }

    /// Whether the fewest moves that are known for it are proved least.
    pub(crate) fn is_proved(&self) -> bool {
        !self.is_classic() || is_proved(self.pegs)
    }
}
