//! Moves against disks, on a log scale.

use num_bigint::BigUint;

use super::axis::Scale;
use super::plot::{Plot, Series, pegs_stroke, renamed, series_stroke};
use super::{curves_over_disks, thinned};
use crate::digits::log10;
use crate::error::Result;
use crate::figure::{Drawing, Figure, Layout, Nameable, Sheet};
use crate::hanoi::{PegNames, Puzzle, RuleKind, Rules, Solver, Tower, best_count};
use crate::limits;
use crate::scene::Stroke;
use crate::selection::Selection;
use crate::style::{Part, Rate, say};

/// Moves against disks, on a log scale.
#[derive(Debug, Clone)]
#[must_use]
pub struct GrowthChart {
    pub(crate) pegs: Selection,
    pub(crate) disks: Selection,
    pub(crate) rate: Rate,
    /// If there are any, each gets a curve in place of the numbers of pegs.
    pub(crate) towers: Vec<Tower>,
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

    /// A curve for each set of rules, for a tower from the first of so many pegs to the last.
    ///
    /// # Errors
    /// Past 12 pegs, or if the rules name a peg that is not among them.
    pub fn rules(self, pegs: usize, rules: impl IntoIterator<Item = Rules>) -> Result<Self> {
        let tower =
            |rules| Ok(Tower { puzzle: Puzzle::new(pegs, 1)?.under(rules)?, names: PegNames::letters(pegs) });
        Ok(Self { towers: rules.into_iter().map(tower).collect::<Result<_>>()?, ..self })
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
        let plotted = thinned(&disks);
        let (curves, terms) = if self.towers.is_empty() {
            by_pegs(sheet, &pegs, &plotted)
        } else {
            by_towers(sheet, &self.towers, &plotted)?
        };
        draw(sheet, &curves, terms, &plotted, self.rate)
    }
}

impl Default for GrowthChart {
    fn default() -> Self {
        Self { pegs: (3..=4).into(), disks: (1..=64).into(), rate: Rate::ONE, towers: Vec::new() }
    }
}

struct Curve {
    name: String,
    stroke: Stroke,
    /// For each number of disks that is plotted.
    counts: Vec<BigUint>,
    /// Its pegs, if it is named by them under the classic rules.
    classic_pegs: Option<usize>,
}

impl Curve {
    fn last(&self) -> &BigUint {
        &self.counts[self.counts.len() - 1]
    }
}

/// The curves, and what a caption owes them.
type Curves = (Vec<Curve>, String);

fn by_pegs(sheet: &Sheet, pegs: &[usize], disks: &[usize]) -> Curves {
    let curve = |&pegs: &usize| Curve {
        name: sheet.words.pegs(pegs),
        stroke: pegs_stroke(sheet, pegs),
        counts: disks.iter().map(|&disks| best_count(pegs, disks)).collect(),
        classic_pegs: Some(pegs),
    };
    (pegs.iter().map(curve).collect(), sheet.words.unproved(pegs.iter().copied()).unwrap_or_default())
}

fn by_towers(sheet: &Sheet, towers: &[Tower], disks: &[usize]) -> Result<Curves> {
    limits::CHART_SERIES.check(towers.len())?;
    towers.iter().try_for_each(|tower| tower.check(disks[disks.len() - 1]))?;
    let (mut solver, mut curves) = (Solver::default(), Vec::new());
    for (i, (tower, name)) in towers.iter().zip(sheet.words.tower_names(towers)).enumerate() {
        // Rules take the lines that come after those of three and four pegs.
        let stroke = match tower.puzzle.rules.0 {
            _ if !Tower::differ_in_rules(towers) => pegs_stroke(sheet, tower.puzzle.pegs),
            RuleKind::Classic => series_stroke(sheet, usize::from(tower.puzzle.pegs > 3)),
            RuleKind::Adjacent => series_stroke(sheet, 2),
            RuleKind::Cyclic => series_stroke(sheet, 3),
            RuleKind::Listed(_) => series_stroke(sheet, 4 + i),
        };
        curves.push(Curve { name, stroke, counts: tower.counts(disks, &mut solver)?, classic_pegs: None });
    }
    Ok((curves, sheet.words.tower_terms(towers)))
}

/// `disks` rise, from 1 or more.
fn draw(sheet: &Sheet, curves: &[Curve], terms: String, disks: &[usize], rate: Rate) -> Result<Drawing> {
    let words = &sheet.words;
    let (first, last) = (disks[0], disks[disks.len() - 1]);
    let timed = curves.len() <= 4;
    let series = curves.iter().map(|curve| {
        let points: Vec<_> =
            disks.iter().zip(&curve.counts).map(|(&n, count)| (n as f64, log10(count))).collect();
        let mut notes = vec![words.moves(curve.last().clone())];
        notes.extend(timed.then(|| words.time(curve.last(), rate)));
        let dots = points[if points.len() <= 16 { 0 } else { points.len() - 1 }..].to_vec();
        Series { points, stroke: curve.stroke, dots, name: curve.name.clone(), notes }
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

    let results = curves.iter().map(|curve| match (curve.classic_pegs, words.moves(curve.last().clone())) {
        (Some(_), moves) => say!(words, "moves-on", moves = moves, pegs = curve.name),
        (None, moves) => say!(words, "with-detail", text = moves, detail = curve.name),
    });
    let mut caption = vec![
        say!(words, "growth-caption", first = words.number(first), last = words.number(last)),
        say!(words, "growth-end", disks = words.disks(last), results = words.clauses(results)),
    ];
    // A time is a note, and its rate is in the heading.
    if timed && !(sheet.shows(Part::Notes) && sheet.shows(Part::Headings)) {
        let times = curves.iter().map(|curve| match (curve.classic_pegs, words.time(curve.last(), rate)) {
            (Some(_), time) => say!(words, "time-on", time = time, pegs = curve.name),
            (None, time) => say!(words, "with-detail", text = time, detail = curve.name),
        });
        caption.push(say!(words, "growth-times", rate = words.rate(rate), results = words.clauses(times)));
    }
    caption.push(terms);
    let shapes = [
        (curves.iter().any(|curve| curve.classic_pegs == Some(3)), say!(words, "growth-straight")),
        (curves.iter().any(|curve| curve.classic_pegs > Some(3)), say!(words, "growth-bends")),
    ];
    let shapes = shapes.into_iter().filter(|shape| shape.0 && last - first > 4).map(|shape| shape.1);
    let alt = words.sentences([say!(words, "line-chart")].into_iter().chain(caption.clone()).chain(shapes));
    Ok(Drawing::still(plot.draw(sheet)?.scene, words.sentences(caption), alt))
}
