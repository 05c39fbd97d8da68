//! Settles which puzzle a list is for, and plays the list on it.

use super::Judge;
use super::pegs::complete;
use crate::error::{Arg, Result, refuse};
use crate::hanoi::{End, PegNames, Puzzle, Record, Rules, Run, Solver};
use crate::notation::Listing;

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

pub(super) fn play(listing: Listing, given: &Judge, solver: &mut Solver) -> Result<Played> {
    let (own, names) = name_pegs(&listing, given)?;
    let places = listing.names.iter().map(|name| own.find(name)).collect::<Result<Vec<_>>>()?;
    let moves = || listing.moves().map(|(disk, from, to)| (disk, places[from], places[to]));
    let find = |name: &Option<String>, option| {
        name.as_ref()
            .map(|name| names.find(name).or_else(|_| own.find(name)).map_err(|e| e.about(option)))
            .transpose()
    };
    let pegs = names.all().len();
    let rules = given.rules.as_ref().map_or(Ok(Rules::CLASSIC), |rules| {
        // Rules may have the names that are shown, the list's own, or the usual letters.
        rules
            .among(&names)
            .or_else(|error| rules.among(&own).or(rules.among(&PegNames::letters(pegs))).map_err(|_| error))
    })?;
    // With a position for one end, the other is what it would be for the solver.
    let infers = !given.ends.are_given();
    let first = moves().next().map(|first| first.1);
    let from = find(&given.from, Arg::From)?.or(if infers { first } else { None }).unwrap_or(0);
    let (given_pegs, given_disks) = given.size()?;
    let disks = given_disks.or(listing.moves().filter_map(|made| made.0).max()).unwrap_or_else(|| {
        // The tower is as tall as the most disks that are ever away from its peg.
        let away = moves().scan(0i64, |away, (_, source, target)| {
            *away += i64::from(source == from) - i64::from(target == from);
            Some(*away)
        });
        away.max().unwrap_or(0).max(1) as usize
    });
    let to = find(&given.to, Arg::To)?;
    let towers = Puzzle {
        start: End::Tower(from),
        goal: End::Tower(to.unwrap_or(pegs - 1)),
        ..Puzzle::new(pegs, disks)?
    };
    let mut puzzle = towers.under(rules)?.with_ends(&given.ends)?;
    let mut record = Record::new(&puzzle);
    moves().for_each(|(disk, source, target)| record.push(disk, source, target));
    if infers {
        puzzle = puzzle.between(from, to.unwrap_or_else(|| likeliest_goal(puzzle, from, &record, solver)))?;
    }
    let inferred = Inferred {
        pegs: given_pegs.is_none(),
        disks: given_disks.is_none(),
        from: infers && given.from.is_none(),
        to: infers && given.to.is_none(),
    };
    Ok(Played { run: Run::recorded(puzzle, names, record), listing, inferred })
}

/// The peg on which the tower ends, or else the goal that the list follows longest.
fn likeliest_goal(puzzle: Puzzle, from: usize, record: &Record, solver: &mut Solver) -> usize {
    let end = record.board_at(record.len());
    if let Some(peg) = end.tower()
        && peg != from
    {
        return peg;
    }
    let followed = |&to: &usize| {
        let has_largest = puzzle.disks > 0 && end.peg_of(puzzle.disks) == Some(to);
        (solver.first_waste(Puzzle { goal: End::Tower(to), ..puzzle }, record), has_largest)
    };
    (0..puzzle.pegs).filter(|&peg| peg != from).max_by_key(followed).unwrap_or(from)
}

/// The pegs in order, by the list's own names and by the names to show.
fn name_pegs(listing: &Listing, given: &Judge) -> Result<(PegNames, PegNames)> {
    let mut used = listing.names.clone();
    let wanted = given.size()?.0;
    if let Some(wanted) = wanted.filter(|&wanted| wanted < used.len()) {
        used.sort();
        let error = refuse!("the list uses {} pegs ({}), not {wanted}", used.len(), used.join(", "); "raise {}, or leave it and {} out", Arg::Pegs, Arg::PegNames);
        return Err(error.about(Arg::Pegs));
    }
    if let Some(names) = given.names.as_ref().filter(|names| used.iter().all(|name| names.find(name).is_ok()))
    {
        return Ok((names.clone(), names.clone()));
    }
    // A way between two positions need not touch the first peg, which the series would start from.
    if let (true, Some(pegs)) = (given.ends.are_given(), wanted) {
        let series = [PegNames::letters(pegs), PegNames::new((1..=pegs).map(|peg| peg.to_string()))?];
        if let Some(own) = series.into_iter().find(|series| used.iter().all(|name| series.find(name).is_ok()))
        {
            return Ok((own.clone(), given.names.clone().unwrap_or(own)));
        }
    }
    // A list that stops early may not have reached its goal's peg yet.
    if given.names.is_none() && used.len() < 3 {
        let known = PegNames::new(complete(&used, wanted))?;
        used.extend(given.to.iter().filter(|name| known.find(name).is_err()).cloned());
    }
    let own = PegNames::new(complete(&used, wanted))?;
    Ok((own.clone(), given.names.clone().unwrap_or(own)))
}
