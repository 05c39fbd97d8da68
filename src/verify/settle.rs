//! Settles which puzzle a list is for, and plays the list on it.

use super::Judge;
use crate::error::{Arg, Result, refuse};
use crate::hanoi::{Board, PegNames, Puzzle, Record, Run, Searches};
use crate::notation::{Listing, complete};

/// Which parts of a puzzle were taken from a move list, because the [`Judge`] was not told them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Inferred {
    /// The number of pegs.
    pub pegs: bool,
    /// The number of disks.
    pub disks: bool,
    /// The start peg.
    pub from: bool,
    /// The goal peg.
    pub to: bool,
}

impl Inferred {
    /// As a report lists them.
    pub(super) fn keys(self) -> Vec<&'static str> {
        let all = [("pegs", self.pegs), ("disks", self.disks), ("from", self.from), ("to", self.to)];
        all.into_iter().filter(|&(_, inferred)| inferred).map(|(key, _)| key).collect()
    }
}

pub(crate) struct Played {
    pub run: Run,
    pub listing: Listing,
    pub inferred: Inferred,
}

pub(super) fn play(listing: Listing, given: &Judge, searches: &mut Searches) -> Result<Played> {
    let (own, names) = name_pegs(&listing, given)?;
    let places = listing.names.iter().map(|name| own.find(name)).collect::<Result<Vec<_>>>()?;
    let moves = || listing.moves().map(|(disk, from, to)| (disk, places[from], places[to]));
    let find = |name: &Option<String>, option| {
        name.as_ref()
            .map(|name| names.find(name).or_else(|_| own.find(name)).map_err(|e| e.about(option)))
            .transpose()
    };
    let pegs = names.all().len();
    let from = find(&given.from, Arg::From)?.or(moves().next().map(|first| first.1)).unwrap_or(0);
    let disks = given.disks.or(listing.largest_disk()).unwrap_or_else(|| {
        // The tower is as tall as the most disks that are ever away from its peg.
        let away = moves().scan(0i64, |away, (_, source, target)| {
            *away += i64::from(source == from) - i64::from(target == from);
            Some(*away)
        });
        away.max().unwrap_or(0).max(1) as usize
    });
    let puzzle = Puzzle::new(pegs, disks)?;
    let mut record = Record::new(Board::new(pegs, disks, from)?);
    moves().for_each(|(disk, source, target)| record.push(disk, source, target));

    let end = record.board_at(record.len());
    let to = find(&given.to, Arg::To)?.or(end.tower().filter(|&peg| peg != from)).unwrap_or_else(|| {
        let followed = |&to: &usize| {
            (
                searches.first_waste(Puzzle { pegs, disks, from, to }, &record),
                disks > 0 && end.peg_of(disks) == Some(to),
            )
        };
        (0..pegs).filter(|&peg| peg != from).max_by_key(followed).unwrap_or(from)
    });
    let run = Run::recorded(puzzle.between(from, to)?, names, record);
    let inferred = Inferred {
        pegs: given.pegs.is_none() && given.names.is_none(),
        disks: given.disks.is_none(),
        from: given.from.is_none(),
        to: given.to.is_none(),
    };
    Ok(Played { run, listing, inferred })
}

/// The pegs in order, by the list's own names and by the names to show.
fn name_pegs(listing: &Listing, given: &Judge) -> Result<(PegNames, PegNames)> {
    let mut used = listing.names.clone();
    let wanted = given.names.as_ref().map(|names| names.all().len()).or(given.pegs);
    if let Some(wanted) = wanted.filter(|&wanted| wanted < used.len()) {
        used.sort();
        let error = refuse!("the list uses {} pegs ({}), not {wanted}", used.len(), used.join(", "); "raise {}, or leave it and {} out", Arg::Pegs, Arg::PegNames);
        return Err(error.about(Arg::Pegs));
    }
    if let Some(names) = given.names.as_ref().filter(|names| used.iter().all(|name| names.find(name).is_ok()))
    {
        return Ok((names.clone(), names.clone()));
    }
    // A list that stops early may not have reached its goal's peg yet.
    if given.names.is_none() && used.len() < 3 {
        let known = PegNames::new(complete(&used, wanted))?;
        used.extend(given.to.iter().filter(|name| known.find(name).is_err()).cloned());
    }
    let own = PegNames::new(complete(&used, wanted))?;
    Ok((own.clone(), given.names.clone().unwrap_or(own)))
}
