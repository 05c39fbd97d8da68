//! The number of disks that a list is for, where nothing says it.

use num_bigint::BigUint;

use super::settle::Listed;
use crate::hanoi::{Board, best_count};
use crate::limits;

const MOST: usize = limits::BOARD_DISKS.most as usize;

/// The largest disk that is stated, if the moves state them all, and not all as one.
pub(super) fn disks(pegs: usize, start: usize, moves: impl Iterator<Item = Listed> + Clone) -> usize {
    let stated = moves.clone().map(|(disk, ..)| disk);
    match (stated.clone().min().flatten(), stated.max().flatten()) {
        (Some(smallest), Some(largest)) if smallest < largest => largest,
        (_, largest) => largest.unwrap_or(1).max(unstated(pegs, start, moves)),
    }
}

/// The most disks that are ever away from the start. After a fault that count means little, so it then
/// goes no higher than the size whose solution is nearest in length.
fn unstated(pegs: usize, start: usize, moves: impl Iterator<Item = Listed>) -> usize {
    let mut board = Board::new(pegs, MOST, start).ok();
    let (mut away, mut most, mut most_while_legal, mut length) = (0i64, 0, 0, 0usize);
    for (_, from, to) in moves {
        board.take_if(|board| board.play(from, to).is_err());
        away += i64::from(from == start) - i64::from(to == start);
        most = most.max(away);
        if board.is_some() {
            most_while_legal = most;
        }
        length += 1;
    }
    if most == most_while_legal || pegs < 3 {
        return most_while_legal as usize;
    }
    let length = BigUint::from(length);
    let distance = |&disks: &usize| match best_count(pegs, disks) {
        best if best > length => best - &length,
        best => &length - best,
    };
    (most_while_legal as usize..=MOST.min(most as usize)).rev().min_by_key(distance).unwrap_or(MOST)
}
