//! Several runs in one file. They are told apart by their headings and their lengths, or else by being
//! nothing but whole solutions.

use std::collections::BTreeSet;
use std::ops::Range;

use super::listing::{Listing, Row};
use crate::error::{Arg, Result, refuse};
use crate::hanoi::{Board, best_count};
use crate::limits;

/// How many runs a message lists.
const LISTED: usize = 6;

/// Whether a tower of some height takes just so many moves on these pegs, or on three.
pub(super) fn is_whole(moves: usize, pegs: usize) -> bool {
    let reached = |pegs| (1..).map(|disks| best_count(pegs, disks)).find(|best| *best >= moves.into());
    (moves + 1).is_power_of_two()
        || (4..=limits::BOARD_PEGS.most as usize).contains(&pegs) && reached(pegs) == Some(moves.into())
}

/// `gaps` has, for each move, how much text or space stands before it.
fn runs(listing: &Listing, gaps: &[u8]) -> Vec<Range<usize>> {
    let (rows, pegs) = (&listing.rows, listing.names.len());
    let is_rare = |&least: &u8| gaps[1..].iter().filter(|&&gap| gap >= least).count() * 2 < rows.len();
    let widths: BTreeSet<_> = gaps[1..].iter().copied().filter(|&gap| gap > 0).collect();
    let split = |least: u8| -> Vec<_> {
        let starts: Vec<_> =
            (0..rows.len()).filter(|&row| row == 0 || gaps[row] >= least).chain([rows.len()]).collect();
        starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
    };
    let are_runs = |runs: &Vec<Range<usize>>| {
        let (first, whole) = (&runs[0], runs.iter().take_while(|run| is_whole(run.len(), pegs)).count());
        let are_copies = first.len() > 2 && runs.iter().all(|run| rows[run.clone()] == rows[first.clone()]);
        let start_alike = first.len() > 2 && runs.iter().all(|run| rows[run.start][1] == rows[0][1]);
        // On more pegs so many lengths are whole that the sum of two often is. But no tower goes on after a pause with its first move.
        let restart = pegs > 3 && start_alike && runs.iter().all(|run| rows[run.start][0] == 1);
        are_copies
            || (!is_whole(rows.len(), pegs) || restart)
                && (whole == runs.len() || whole + 1 == runs.len() && start_alike)
    };
    widths
        .into_iter()
        .rev()
        .take_while(is_rare)
        .map(split)
        .filter(are_runs)
        .last()
        .or_else(|| solutions(listing))
        .unwrap_or_else(|| split(u8::MAX))
}

/// How many of some moves on three pegs are the longest whole solution that they start with.
fn first_solution(rows: &[Row]) -> Option<usize> {
    let mut board = Board::new(3, limits::BOARD_DISKS.most as usize, rows[0][1].into()).ok()?;
    let heights = rows
        .iter()
        .map_while(|&[_, from, to]| board.play(from.into(), to.into()).ok().map(|_| board.height(to.into())));
    heights
        .zip(1usize..)
        .filter(|&(height, moves)| height < 64 && moves + 1 == 1 << height)
        .last()
        .map(|(_, moves)| moves)
}

/// Solutions from one peg with nothing between them. A lone move is one only in a row of growing towers.
fn solutions(listing: &Listing) -> Option<Vec<Range<usize>>> {
    let (rows, mut runs, mut start) = (&listing.rows, Vec::<Range<usize>>::new(), 0);
    while start < rows.len() && listing.names.len() == 3 && rows[start][1] == rows[0][1] {
        let length = first_solution(&rows[start..])?;
        if runs.last().is_some_and(|last| length == 1 || last.len() == 1 && length != 3) {
            return None;
        }
        runs.push(start..start + length);
        start += length;
    }
    (start == rows.len()).then_some(runs)
}

/// Keeps the only run, or the one that was asked for, from 1.
pub(super) fn choose(listing: &mut Listing, gaps: &[u8], nth: Option<usize>) -> Result<()> {
    let runs = runs(listing, gaps);
    if let Some(run) = runs.get(nth.unwrap_or(1) - 1).filter(|_| nth.is_some() || runs.len() == 1) {
        listing.keep(run.clone());
        return Ok(());
    }
    let told = |(run, number): (&Range<usize>, usize)| {
        let unit = if run.len() == 1 { "move" } else { "moves" };
        format!("({number}) {} {unit} from line {}", run.len(), listing.line_of(run.start + 1))
    };
    let mut listed: Vec<_> = runs.iter().zip(1..).take(LISTED).map(told).collect();
    listed.extend((runs.len() > LISTED).then(|| "and more".into()));
    Err(match runs.len() {
        1 => refuse!("the file holds only one run"; "leave {} out", Arg::Nth),
        count => {
            refuse!("the file holds {count} runs: {}", listed.join(", "); "choose one, as with {}", Arg::Nth.of(count))
        }
    })
}
