//! The two recursions that move a tower: Frame–Stewart, and that for any rules on three pegs.

use std::ops::Deref;

use super::{Move, Rules, exponent, split_range};

/// One call of the recursion: move a tower of consecutive disks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Call {
    /// The tower's smallest disk.
    pub first: usize,
    pub disks: usize,
    pub from: usize,
    pub to: usize,
    /// A bit for each other peg that the call may use.
    pub spare: u16,
}

impl Call {
    /// A call that may use all `pegs` pegs.
    pub fn among(pegs: usize, first: usize, disks: usize, from: usize, to: usize) -> Self {
        Self {
            first,
            disks,
            from,
            to,
            spare: ((1 << pegs) - 1) & !(1 << from | 1 << to),
        }
    }

    /// The tower's largest disk.
    pub fn last(&self) -> usize {
        self.first + self.disks - 1
    }

    /// How many pegs the call may use.
    pub fn pegs(&self) -> usize {
        // A call on no disks may start and end on one peg.
        (self.spare | 1 << self.from | 1 << self.to).count_ones() as usize
    }

    /// The pegs that it may use beside its two ends, from left to right.
    pub fn spares(&self) -> impl Iterator<Item = usize> + use<> {
        let spare = self.spare;
        (0..u16::BITS as usize).filter(move |peg| spare >> peg & 1 == 1)
    }

    /// Parks some disks on the leftmost spare peg, moves the rest without that peg, and puts the
    /// first on top.
    pub(super) fn direct(&self, parked: usize) -> [Self; 3] {
        let leftmost = self.spare.trailing_zeros() as usize;
        let others = self.spare & !(1 << leftmost);
        let park = Self {
            disks: parked,
            to: leftmost,
            spare: others | 1 << self.to,
            ..*self
        };
        let rest = Self {
            first: self.first + parked,
            disks: self.disks - parked,
            spare: others,
            ..*self
        };
        let finish = Self {
            disks: parked,
            from: leftmost,
            spare: others | 1 << self.from,
            ..*self
        };
        [park, rest, finish]
    }

    /// The largest disk goes by way of the third peg, and the others keep out of its way.
    pub(super) fn detour(&self) -> [Self; 5] {
        let (first, disks, from, to) = (self.first, self.disks, self.from, self.to);
        let via = 3 - from - to;
        let [out, on] =
            [(from, via), (via, to)].map(|(from, to)| Self::among(3, self.last(), 1, from, to));
        let [there, back] =
            [(from, to), (to, from)].map(|(from, to)| Self::among(3, first, disks - 1, from, to));
        [there, out, back, on, there]
    }

    pub(crate) fn only_move(&self) -> Move {
        Move {
            disk: self.first,
            from: self.from,
            to: self.to,
        }
    }
}

/// What a call does, in order. A single move has no parts.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Parts {
    calls: [Call; 5],
    count: usize,
}

impl Parts {
    fn of<const COUNT: usize>(call: &Call, parts: [Call; COUNT]) -> Self {
        let mut calls = [*call; 5];
        calls[..COUNT].copy_from_slice(&parts);
        Self {
            calls,
            count: COUNT,
        }
    }
}

impl Deref for Parts {
    type Target = [Call];
    fn deref(&self) -> &[Call] {
        &self.calls[..self.count]
    }
}

/// The moves for a tower from each of three pegs to each other, if there is a way.
pub(super) type Lengths<N> = [[Option<N>; 3]; 3];

#[derive(Debug, Clone)]
pub(super) enum Strategy {
    /// Indexed by pegs, then disks: the moves that a call takes and the disks that it parks.
    FrameStewart(Vec<Vec<(u128, usize)>>),
    /// The lengths are indexed by disks. One that overflows a `u128` counts as impossible.
    ThreePegs(Rules, Vec<Lengths<u128>>),
}

impl Strategy {
    /// It always parks the smallest best number of disks.
    pub fn frame_stewart(pegs: usize, disks: usize) -> Self {
        let plan = |pegs: usize| {
            let mut moves = 0;
            let most = if pegs < 3 { 1 } else { disks };
            let steps = (1..=most).map(|n| {
                moves += 1u128 << exponent(pegs, n);
                (moves, split_range(pegs, n).map_or(0, |best| *best.start()))
            });
            std::iter::once((0, 0)).chain(steps).collect()
        };
        Self::FrameStewart((0..=pegs.max(2)).map(plan).collect())
    }

    pub fn three_pegs(rules: Rules, disks: usize) -> Self {
        let sum = |towers: &[&u128], moves: u8| {
            towers
                .iter()
                .try_fold(moves.into(), |sum: u128, &&tower| sum.checked_add(tower))
        };
        Self::ThreePegs(
            rules,
            three_peg_lengths(rules, 0, sum).take(disks + 1).collect(),
        )
    }

    /// The moves that a call takes, if it can be done.
    pub fn length(&self, call: &Call) -> Option<u128> {
        match self {
            Self::FrameStewart(plans) => Some(plans[call.pegs()][call.disks].0),
            Self::ThreePegs(_, lengths) => lengths[call.disks][call.from][call.to],
        }
    }

    /// Whether a call is one move, or none.
    pub fn is_leaf(&self, call: &Call) -> bool {
        match self {
            Self::ThreePegs(rules, _) if call.disks == 1 => rules.allows(3, call.from, call.to),
            _ => call.disks < 2,
        }
    }

    pub fn parts(&self, call: &Call) -> Parts {
        if self.is_leaf(call) {
            return Parts::of(call, []);
        }
        let Call {
            disks, from, to, ..
        } = *call;
        let parked = match self {
            Self::FrameStewart(plans) => plans[call.pegs()][disks].1,
            Self::ThreePegs(rules, _) if rules.allows(3, from, to) => disks - 1,
            Self::ThreePegs(..) if disks == 1 => {
                return Parts::of(call, [call.detour()[1], call.detour()[3]]);
            }
            Self::ThreePegs(..) => return Parts::of(call, call.detour()),
        };
        Parts::of(call, call.direct(parked))
    }
}

/// The lengths for 0, 1, 2, … disks. `sum` adds the moves of some smaller towers and of the largest
/// disk.
pub(super) fn three_peg_lengths<N: Clone>(
    rules: Rules,
    zero: N,
    sum: impl Fn(&[&N], u8) -> Option<N>,
) -> impl Iterator<Item = Lengths<N>> {
    let none = std::array::from_fn(|_| std::array::from_fn(|_| Some(zero.clone())));
    std::iter::successors(Some(none), move |smaller: &Lengths<N>| {
        let allows = |from, to| rules.allows(3, from, to);
        let length = |from: usize, to: usize| {
            if from == to {
                return Some(zero.clone());
            }
            let via = 3 - from - to;
            let tower = |from: usize, to: usize| smaller[from][to].as_ref();
            if allows(from, to) {
                sum(&[tower(from, via)?, tower(via, to)?], 1)
            } else if allows(from, via) && allows(via, to) {
                sum(&[tower(from, to)?, tower(to, from)?, tower(from, to)?], 2)
            } else {
                None
            }
        };
        Some(std::array::from_fn(|from| {
            std::array::from_fn(|to| length(from, to))
        }))
    })
}
