//! What was guessed about single lines. A guess may let a list pass, but must not be what fails it.

use std::ops::Range;

use super::listing::Listing;
use super::runs::is_whole;

/// A line's number and its text.
pub(super) type Place = (u64, String);

#[derive(Default)]
pub(super) struct Guesses {
    /// A first move that may be a heading.
    pub caption: Option<Place>,
    /// How many lines were taken for statements, and the one of them that is nearest to the first move.
    pub statements: usize,
    pub statement: Option<Place>,
    /// Each line of one number: how many moves came before it, the number, and its place.
    pub counts: Vec<(usize, usize, Place)>,
}

impl Guesses {
    /// The moves, but for a first one that a count shows to be a heading. Any other count among them must
    /// be that of all the moves or of those on one side of it, or else it is in doubt.
    pub fn counted(&self, moves: usize) -> Result<Range<usize>, Place> {
        let (counts, mut first) = (&self.counts, 0);
        for (i, (before, count, place)) in
            counts.iter().enumerate().filter(|(_, count)| (1..moves).contains(&count.0))
        {
            let earlier = counts[..i].iter().rfind(|other| other.0 < *before).map_or(0, |other| other.0);
            let later = counts[i..].iter().find(|other| other.0 > *before).map_or(moves, |other| other.0);
            let (counts_later, counts_earlier) = (*count == later - before, *count == before - earlier);
            if counts_later && (i, *before) == (0, 1) {
                first = 1;
            } else if !(counts_later || counts_earlier || *count == moves) || *count < 2 && later - before < 3
            {
                return Err(place.clone());
            }
        }
        Ok(first..moves)
    }

    /// A line that is all that stands between the list and the length of a solution.
    pub fn decisive(&self, listing: &Listing) -> Option<Place> {
        let (moves, statements) = (listing.len(), self.statements);
        let whole = |moves| is_whole(moves, listing.names.len());
        let is_long = !whole(moves) && whole(moves - 1);
        let is_short = !whole(moves) && (whole(moves + 1) && statements < 3 || whole(moves + statements));
        let are_base_cases = moves > 1 && statements == moves + 1;
        self.caption
            .clone()
            .filter(|_| is_long)
            .or(self.statement.clone().filter(|_| is_short || are_base_cases))
    }
}
