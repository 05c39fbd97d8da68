//! Moves against disks, on a log scale.

use super::axis::Scale;
use super::plot::{Plot, Series, pegs_stroke, renamed};
use super::{curves_over_disks, thinned};
use crate::digits::log10;
use crate::error::Result;
use crate::figure::{Drawing, Figure, Layout, Nameable, Sheet};
use crate::hanoi::best_count;
use crate::selection::Selection;
use crate::style::{Part, Rate, say};

/// Moves against disks, on a log scale.
#[derive(Debug, Clone)]
#[must_use]
pub struct GrowthChart {
    pub(crate) pegs: Selection,
    pub(crate) disks: Selection,
    pub(crate) rate: Rate,
}

impl GrowthChart {
    /// Three pegs against four, for 1 to 64 disks.
    pub fn new() -> Self {
        Self::default()
    }

    /// The numbers of pegs, each of which gets a curve.
    pub fn pegs(self, pegs: impl Into<Selection>) -> Self {
        Self { pegs: pegs.into(), ..self }
    }

    /// The numbers of disks along the x axis.
    pub fn disks(self, disks: impl Into<Selection>) -> Self {
        Self { disks: disks.into(), ..self }
    }

    /// Moves a second, for the time at the end of each curve, in place of one.
    ///
    /// # Errors
    /// Unless it is from a millionth to 10¹⁸.
    pub fn rate(self, per_second: f64) -> Result<Self> {
        Ok(Self { rate: Rate::new(per_second)?, ..self })
    }
}

impl Figure for GrowthChart {}

impl Layout for GrowthChart {
    fn nameable(&self) -> Nameable {
        Nameable::Things
    }

    fn layout(&self, sheet: &Sheet) -> Result<Drawing> {
        let (pegs, disks) = curves_over_disks(&self.pegs, &self.disks)?;
        draw(sheet, &pegs, &disks, self.rate)
    }
}

impl Default for GrowthChart {
    fn default() -> Self {
        Self { pegs: (3..=4).into(), disks: (1..=64).into(), rate: Rate::ONE }
    }
}

/// `disks` rise, from 1 or more.
fn draw(sheet: &Sheet, pegs: &[usize], disks: &[usize], rate: Rate) -> Result<Drawing> {
    let words = &sheet.words;
    let (first, last) = (disks[0], disks[disks.len() - 1]);
    let timed = pegs.len() <= 4;
    let series = pegs.iter().map(|&pegs| {
        let points: Vec<_> =
            thinned(disks).into_iter().map(|n| (n as f64, log10(&best_count(pegs, n)))).collect();
        let moves = best_count(pegs, last);
        let mut notes = vec![words.moves(moves.clone())];
        notes.extend(timed.then(|| words.time(&moves, rate)));
        let dots = points[if points.len() <= 16 { 0 } else { points.len() - 1 }..].to_vec();
        Series { points, stroke: pegs_stroke(sheet, pegs), dots, name: words.pegs(pegs), notes }
    });
    let heading = if timed && sheet.shows(Part::Notes) {
        say!(words, "moves-log-timed", rate = words.rate(rate))
    } else {
        say!(words, "moves-log")
    };
    let plot = Plot {
        heading,
        x_title: say!(words, "disks-title"),
        scale: Scale::Tens,
        series: renamed(sheet, series)?,
    };

    let results = pegs.iter().map(|&pegs| {
        say!(words, "moves-on", moves = words.moves(best_count(pegs, last)), pegs = words.pegs(pegs))
    });
    let mut caption = vec![
        say!(words, "growth-caption", first = words.number(first), last = words.number(last)),
        say!(words, "growth-end", disks = words.disks(last), results = words.clauses(results)),
    ];
    // A time is a note, and its rate is in the heading.
    if timed && !(sheet.shows(Part::Notes) && sheet.shows(Part::Headings)) {
        let time = |&pegs: &usize| {
            say!(words, "time-on", time = words.time(&best_count(pegs, last), rate), pegs = words.pegs(pegs))
        };
        caption.push(say!(
            words,
            "growth-times",
            rate = words.rate(rate),
            results = words.clauses(pegs.iter().map(time))
        ));
    }
    caption.extend(words.unproved(pegs.iter().copied()));
    let shapes = [
        (pegs.contains(&3), say!(words, "growth-straight")),
        (pegs.iter().any(|&pegs| pegs > 3), say!(words, "growth-bends")),
    ];
    let shapes = shapes.into_iter().filter(|shape| shape.0 && last - first > 4).map(|shape| shape.1);
    let alt = words.sentences([say!(words, "line-chart")].into_iter().chain(caption.clone()).chain(shapes));
    Ok(Drawing::still(plot.draw(sheet)?.scene, words.sentences(caption), alt))
}
