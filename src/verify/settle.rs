//! Settles which puzzle a list is for, and plays the list on it.

use super::pegs::complete;
use super::{Judge, size};
use crate::error::{Arg, Result, refuse};
use crate::hanoi::{End, Ends, PegNames, Puzzle, Record, Rules, Run, Solver};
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
    known: Known,
}

/// A move's stated disk and its two pegs.
pub(super) type Listed = (Option<usize>, usize, usize);

/// What is known of a list's puzzle before its moves are looked at.
struct Known {
    /// The peg of each of the list's names.
    places: Vec<usize>,
    pegs: usize,
    disks: Option<usize>,
    from: Option<usize>,
    to: Option<usize>,
    ends: Ends,
    rules: Rules,
}

impl Known {
    fn moves<'a>(&'a self, listing: &'a Listing) -> impl Iterator<Item = Listed> + Clone + 'a {
        listing.moves().map(|(disk, from, to)| (disk, self.places[from], self.places[to]))
    }

    /// With a position for one end, the other is what it would be for the solver.
    fn infers_ends(&self) -> bool {
        !self.ends.are_given()
    }

    /// The puzzle of some moves, with the goal on the last peg if that is not known, and how far they get.
    fn pose(
        &self,
        disks: Option<usize>,
        moves: impl Iterator<Item = Listed> + Clone,
    ) -> Result<(Puzzle, Record)> {
        let first = if self.infers_ends() { moves.clone().next() } else { None };
        let from = self.from.or(first.map(|(_, from, _)| from)).unwrap_or(0);
        let disks = disks.unwrap_or_else(|| size::disks(self.pegs, from, moves.clone()));
        let towers = Puzzle {
            start: End::Tower(from),
            goal: End::Tower(self.to.unwrap_or(self.pegs - 1)),
            ..Puzzle::new(self.pegs, disks)?
        };
        let puzzle = towers.under(self.rules)?.with_ends(&self.ends)?;
        let mut record = Record::new(&puzzle);
        moves.for_each(|(disk, from, to)| record.push(disk, from, to));
        Ok((puzzle, record))
    }
}

/// The peg to which legal moves have taken a whole tower, if they have.
pub(super) fn tower_moved(puzzle: &Puzzle, record: &Record) -> Option<usize> {
    let peg = record.board_at(record.len()).tower();
    peg.filter(|_| record.fault().is_none() && peg != puzzle.start.tower())
}

impl Played {
    pub(super) fn record(&self) -> &Record {
        self.run.record().expect("the run of a list has its record")
    }

    /// Whether the list would be a solution with each of its moves changed.
    pub(super) fn solves_with(&self, change: fn(Listed) -> Listed) -> bool {
        let known = &self.known;
        known.pose(known.disks, known.moves(&self.listing).map(change)).is_ok_and(|(puzzle, record)| {
            if self.inferred.to {
                tower_moved(&puzzle, &record).is_some()
            } else {
                record.fault().is_none() && record.board_at(record.len()) == puzzle.goal()
            }
        })
    }

    /// The height of the tower that the list moves, if it is a whole solution for one.
    pub(super) fn own_size(&self) -> Option<usize> {
        let (puzzle, record) = self.known.pose(None, self.known.moves(&self.listing)).ok()?;
        tower_moved(&puzzle, &record).and(puzzle.start.tower()).map(|_| puzzle.disks)
    }
}

pub(super) fn play(mut listing: Listing, given: &Judge, solver: &mut Solver) -> Result<Played> {
    let is_given = |name: &String| given.names.as_ref().is_some_and(|names| names.find(name).is_ok());
    if let Some(exact) = listing.exact_names.take_if(|exact| exact.iter().all(is_given)) {
        listing.names = exact;
    }
    let (own, names) = name_pegs(&listing, given)?;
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
    let (given_pegs, disks) = given.size()?;
    let known = Known {
        places: listing.names.iter().map(|name| own.find(name)).collect::<Result<_>>()?,
        pegs,
        disks,
        from: find(&given.from, Arg::From)?,
        to: find(&given.to, Arg::To)?,
        ends: given.ends.clone(),
        rules,
    };
    let (mut puzzle, record) = known.pose(disks, known.moves(&listing))?;
    if let (true, Some(from)) = (known.infers_ends(), puzzle.start.tower()) {
        let to = known.to.unwrap_or_else(|| likeliest_goal(puzzle, from, &record, solver));
        puzzle = puzzle.between(from, to)?;
    }
    let inferred = Inferred {
        pegs: given_pegs.is_none(),
        disks: disks.is_none(),
        from: known.infers_ends() && given.from.is_none(),
        to: known.infers_ends() && given.to.is_none(),
    };
    Ok(Played { run: Run::recorded(puzzle, names, record), listing, inferred, known })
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
    // Three letters far apart, such as A, B and H for a helper, are initials and no series.
    let are_initials = used.len() == 3 && listing.len() > 3 && complete(&used, None).len() > 4;
    let own = PegNames::new(complete(&used, wanted.or(are_initials.then_some(3))))?;
    Ok((own.clone(), given.names.clone().unwrap_or(own)))
}
