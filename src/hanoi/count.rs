//! Exact move counts and best splits, from the closed form of the Frame–Stewart recurrence.
//!
//! Adding a disk adds a power of two moves, and on p pegs 2ᵗ is added C(t + p − 3, p − 3) times in
//! a row. A count is the sum of those stairs.

use std::fmt;
use std::ops::RangeInclusive;

use num_bigint::BigUint;

use crate::error::{Error, Result};
use crate::limits;
use crate::number_set::NumberSet;

/// An exact number of moves, of any size. It displays as bare digits.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(crate) BigUint);

impl Count {
    /// The count as a machine integer, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The Frame–Stewart number of moves: proved least on three and four pegs, best known on more.
///
/// # Errors
/// Past 1,000 pegs or 100,000 disks, or with too few pegs to move the disks.
pub fn count(pegs: usize, disks: usize) -> Result<Count> {
    check_counted(pegs, disks)?;
    Ok(Count(best_count(pegs, disks)))
}

/// Every number of disks that is best to park first, in rising order. Under two disks there is
/// none.
///
/// # Errors
/// As for [`count`].
pub fn best_splits(pegs: usize, disks: usize) -> Result<Vec<usize>> {
    check_counted(pegs, disks)?;
    Ok(split_range(pegs, disks).into_iter().flatten().collect())
}

/// Whether the Frame–Stewart count is proved least. Four pegs were settled by Bousch in 2014.
pub(crate) fn is_proved(pegs: usize) -> bool {
    pegs <= 4
}

/// Refuses a puzzle that has no solution or is past the limits of counting.
pub(crate) fn check_counted(pegs: usize, disks: usize) -> Result<()> {
    limits::COUNTED_PEGS.check(pegs)?;
    limits::COUNTED_DISKS.check(disks)?;
    let why = match (pegs, disks) {
        (0, _) => "a puzzle needs pegs",
        (1, 1..) | (2, 2..) => "two pegs can move one disk and no more, and one peg none",
        _ => return Ok(()),
    };
    Err(Error::too_few(why, "pegs", 3))
}

/// Refuses pegs and disks unless every pairing of them can be counted.
pub(crate) fn check_all_counted(pegs: &NumberSet, disks: &NumberSet) -> Result<()> {
    limits::COUNTED_PEGS.check(pegs.last())?;
    limits::COUNTED_DISKS.check(disks.last())?;
    check_counted(pegs.first() as usize, disks.last() as usize)
}

/// Consecutive disks that each add 2^`exponent` moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Stair {
    pub exponent: usize,
    /// The first disk of the stair.
    pub first: usize,
    /// How many disks of the stair the puzzle has.
    pub taken: usize,
    /// The whole stair's length: an entry of Pascal's triangle.
    pub length: usize,
}

/// The stairs that `disks` disks reach into. The last may be taken only in part.
pub(crate) fn stairs(pegs: usize, disks: usize) -> impl Iterator<Item = Stair> {
    let (mut first, mut length) = (1, 1);
    (0..).map_while(move |exponent| {
        let taken = length.min((disks + 1).checked_sub(first).filter(|&left| left > 0)?);
        let stair = Stair {
            exponent,
            first,
            taken,
            length,
        };
        first += length;
        length = length * (exponent + pegs.max(3) - 2) / (exponent + 1);
        Some(stair)
    })
}

/// The count of a puzzle that [`check_counted`] accepts.
pub(crate) fn best_count(pegs: usize, disks: usize) -> BigUint {
    if pegs <= 3 {
        return (BigUint::from(1u8) << disks) - 1u8;
    }
    // Horner's rule, from the highest power of two down, needs no new number for each stair.
    let stairs: Vec<_> = stairs(pegs, disks).collect();
    stairs
        .iter()
        .rfold(BigUint::ZERO, |sum, stair| (sum << 1) + stair.taken)
}

/// The count when `split` disks are parked at the top level, best or not.
pub(crate) fn with_split(pegs: usize, disks: usize, split: usize) -> BigUint {
    (best_count(pegs, split) << 1) + best_count(pegs - 1, disks - split)
}

/// The t for which disk number `disk` adds 2ᵗ moves.
pub(crate) fn exponent(pegs: usize, disk: usize) -> usize {
    if pegs <= 3 {
        return disk - 1;
    }
    stairs(pegs, disk).count() - 1
}

/// The best splits, which are always consecutive because the total is convex in the split.
pub(crate) fn split_range(pegs: usize, disks: usize) -> Option<RangeInclusive<usize>> {
    if disks < 2 {
        return None;
    }
    if pegs == 3 {
        return Some(disks - 1..=disks - 1);
    }
    // Parking one more disk costs twice its step on p pegs and saves a step on p − 1.
    let change = |k: usize| (exponent(pegs, k + 1) + 1).cmp(&exponent(pegs - 1, disks - k));
    let first_where = |holds: fn(std::cmp::Ordering) -> bool| {
        let (mut low, mut high) = (1, disks - 1);
        while low < high {
            let middle = (low + high) / 2;
            if holds(change(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        low
    };
    Some(first_where(|o| o.is_ge())..=first_where(|o| o.is_gt()))
}

/// The piles in which the solver has the other disks when the largest moves, first parked first.
/// Pegs that it leaves empty are left out.
pub(crate) fn best_tuple(mut pegs: usize, mut disks: usize) -> Vec<usize> {
    let mut piles = Vec::new();
    while let Some(splits) = split_range(pegs, disks) {
        piles.push(*splits.start());
        disks -= splits.start();
        pegs -= 1;
    }
    piles
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_closed_form_obeys_the_recurrence() {
        for pegs in 4..=14 {
            for disks in 2..=70 {
                let totals: Vec<_> = (1..disks).map(|k| with_split(pegs, disks, k)).collect();
                let best = totals.iter().min().unwrap();
                let ties: Vec<_> = (1..disks).filter(|k| &totals[k - 1] == best).collect();
                assert_eq!(&best_count(pegs, disks), best);
                assert_eq!(best_splits(pegs, disks).unwrap(), ties);
            }
        }
    }

    #[test]
    fn a_best_tuple_sums_to_the_count() {
        for pegs in 3..=8 {
            for disks in 1..=40 {
                let piles = best_tuple(pegs, disks);
                let parked: BigUint = piles
                    .iter()
                    .enumerate()
                    .map(|(i, &n)| best_count(pegs - i, n))
                    .sum();
                assert_eq!(piles.iter().sum::<usize>(), disks - 1);
                assert_eq!(parked * 2u8 + 1u8, best_count(pegs, disks));
            }
        }
    }
}
