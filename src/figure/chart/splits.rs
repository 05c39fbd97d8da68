//! The total against the number of disks parked first, with every minimum ringed.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::axis::Scale;
use super::plot::{Plot, Plotted, Series, pegs_stroke, renamed};
use super::thinned;
use super::values::Values;
use crate::error::{Error, Result, option};
use crate::figure::Figure;
use crate::hanoi::{best_count, check_all_counted, is_proved, split_range, with_split};
use crate::layout::{Drawing, Layout, Nameable, Sheet};
use crate::limits;
use crate::number_format::log10;
use crate::number_set::NumberSet;
use crate::scene::{Align, BezPath, Block, PathExt, Scene, Vec2, pt};
use crate::selection::Selection;
use crate::style::{Part, Words, say};

/// In points: the radius of a minimum's ring, and the width that each dot needs.
const RING: f64 = 4.2;
const DOT_ROOM: f64 = 9.0;
/// In powers of ten. Totals that span less, and stay lower, get a linear axis.
const LINEAR_SPAN: f64 = 0.8;
const LINEAR_TOP: f64 = 7.0;

struct SplitCurve {
    pegs: usize,
    disks: usize,
    best: RangeInclusive<usize>,
    totals: Vec<(usize, BigUint)>,
}

impl SplitCurve {
    fn new(pegs: usize, disks: usize) -> Option<Self> {
        let best = split_range(pegs, disks)?;
        let mut splits = thinned(&Vec::from_iter(if pegs == 3 {
            best.clone()
        } else {
            1..=disks - 1
        }));
        splits.extend([*best.start(), *best.end()]);
        splits.sort_unstable();
        splits.dedup();
        Some(Self {
            pegs,
            disks,
            best,
            totals: splits
                .into_iter()
                .map(|k| (k, with_split(pegs, disks, k)))
                .collect(),
        })
    }

    /// The totals at its two ends, unless it is one point.
    fn alt(&self, words: &Words) -> Option<String> {
        let [(first, at_first), .., (last, at_last)] = &self.totals[..] else {
            return None;
        };
        Some(say!(
            words,
            "splits-alt",
            pegs = words.pegs(self.pegs),
            first = first,
            first_total = words.compact(at_first.clone()),
            last = last,
            last_total = words.compact(at_last.clone())
        ))
    }

    fn verdict(&self, words: &Words) -> String {
        let splits = words.numbers(&NumberSet::range(
            *self.best.start() as u128,
            *self.best.end() as u128,
        ));
        let (disks, pegs) = (words.disks(self.disks), words.pegs(self.pegs));
        let moves = words.moves(best_count(self.pegs, self.disks));
        if is_proved(self.pegs) {
            say!(
                words,
                "splits-least",
                disks = disks,
                pegs = pegs,
                moves = moves,
                k = splits
            )
        } else {
            say!(
                words,
                "splits-best-known",
                disks = disks,
                pegs = pegs,
                moves = moves,
                k = splits
            )
        }
    }
}

/// Total moves against the number of disks parked first.
///
/// ```
/// use hanoifig::{Figure, Look, SplitsChart};
///
/// let picture = SplitsChart::new().disks([10]).draw(&Look::new())?;
/// assert!(picture.caption().contains("49 moves"));
/// # Ok::<(), hanoifig::Error>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct SplitsChart {
    pub(crate) pegs: Selection,
    pub(crate) disks: Selection,
}

impl SplitsChart {
    /// Ten disks on four pegs.
    pub fn new() -> Self {
        Self::default()
    }

    /// The numbers of pegs. Each pairing of pegs and disks gets a curve.
    pub fn pegs(mut self, pegs: impl Into<Selection>) -> Self {
        self.pegs = pegs.into();
        self
    }

    /// The numbers of disks, from 2 up.
    pub fn disks(mut self, disks: impl Into<Selection>) -> Self {
        self.disks = disks.into();
        self
    }
}

impl Figure for SplitsChart {}

impl Layout for SplitsChart {
    fn nameable(&self) -> Nameable {
        Nameable::Things
    }

    fn layout(&self, sheet: &Sheet) -> Result<Drawing> {
        let pegs = self.pegs.numbers(option("pegs"))?;
        let disks = self.disks.numbers(option("disks"))?;
        check_all_counted(pegs, disks)?;
        limits::CHART_SERIES.check(pegs.count() * disks.count())?;
        if disks.first() < 2 {
            return Err(Error::too_few(
                "fewer than two disks cannot be split",
                "disks",
                2,
            ));
        }
        let mut curves = Vec::new();
        for pegs in pegs.to_vec() {
            let curve = |disks| SplitCurve::new(pegs, disks);
            curves.extend(disks.to_vec().into_iter().filter_map(curve));
        }
        draw(sheet, &curves)
    }
}

impl Default for SplitsChart {
    fn default() -> Self {
        Self {
            pegs: [4].into(),
            disks: [10].into(),
        }
    }
}

fn plot(sheet: &Sheet, curves: &[SplitCurve]) -> Result<Plot> {
    let words = &sheet.words;
    let logs = || {
        curves
            .iter()
            .flat_map(|curve| &curve.totals)
            .map(|(_, total)| log10(total))
    };
    let highest = logs().fold(0.0, f64::max);
    let linear = highest - logs().fold(f64::MAX, f64::min) < LINEAR_SPAN && highest < LINEAR_TOP;
    let value = |(k, total): &(usize, BigUint)| match linear {
        true => (*k as f64, 10f64.powf(log10(total)).round()),
        false => (*k as f64, log10(total)),
    };
    let series = curves.iter().map(|curve| {
        let points: Vec<_> = curve.totals.iter().map(value).collect();
        let dots = if points.len() as f64 * DOT_ROOM < sheet.width {
            points.clone()
        } else {
            Vec::new()
        };
        // Curves on the same pegs are told apart by their disks, which then can't be a mere note.
        let (pegs, disks) = (words.pegs(curve.pegs), words.disks(curve.disks));
        let name = match curves {
            [_] => String::new(),
            all if all.iter().all(|other| other.disks == curve.disks) => pegs,
            _ => format!("{pegs}\n{disks}"),
        };
        Series {
            points,
            stroke: pegs_stroke(sheet, curve.pegs),
            dots,
            name,
            notes: Vec::new(),
        }
    });
    let series = renamed(sheet, series)?;
    Ok(Plot {
        heading: if linear {
            say!(words, "moves-title")
        } else {
            say!(words, "moves-log")
        },
        x_title: say!(words, "split-axis"),
        scale: if linear { Scale::Linear } else { Scale::Tens },
        series,
    })
}

fn draw(sheet: &Sheet, curves: &[SplitCurve]) -> Result<Drawing> {
    let (words, plot) = (&sheet.words, plot(sheet, curves)?);
    let indent = RING * 2.0 + sheet.em * 0.6;
    let verdicts: Vec<_> = curves.iter().map(|curve| curve.verdict(words)).collect();
    let key = verdicts
        .iter()
        .map(|text| sheet.wrap_part(Part::Notes, text, sheet.small(), sheet.width - indent))
        .fold(Block::default(), Block::then);
    let mut plotted = plot.draw(&sheet.less(key.room(sheet.em * 0.7)))?;
    let ring = sheet.normal(sheet.scheme.accent);
    for (curve, series) in curves.iter().zip(&plot.series) {
        let places: Vec<_> = series.points.iter().map(|&at| plotted.place(at)).collect();
        for ((k, _), &place) in curve.totals.iter().zip(&places) {
            if curve.best.contains(k) {
                plotted.scene.stroke(BezPath::circle(place, RING), ring);
            }
        }
        if curves.len() == 1 {
            write_totals(sheet, &mut plotted, curve, &places);
        }
    }
    if sheet.shows(Part::Notes) {
        let mut legend = Scene::new(indent + key.width(), key.height());
        legend.stroke(
            BezPath::circle(pt(RING + 0.5, sheet.small().leading() / 2.0), RING),
            ring,
        );
        legend.block(&key, pt(indent, 0.0), Align::Left);
        plotted.scene.append(legend, sheet.em * 0.7);
    }

    let mut caption = vec![say!(words, "splits-caption")];
    caption.extend(verdicts.iter().map(|text| words.statement(text)));
    let caption = words.sentences(caption);
    let mut alt = vec![say!(words, "line-chart"), caption.clone()];
    alt.extend(curves.iter().filter_map(|curve| curve.alt(words)));
    Ok(Drawing::still(plotted.scene, caption, words.sentences(alt)))
}

/// Writes totals above their points, minima first.
fn write_totals(sheet: &Sheet, plotted: &mut Plotted, curve: &SplitCurve, places: &[Vec2]) {
    let mut order: Vec<_> = curve.totals.iter().zip(places).collect();
    // Among crowded points, a reader could not tell whose total is whose.
    let roomy = places
        .windows(2)
        .all(|pair| pair[1].x - pair[0].x >= sheet.em * 2.5);
    order.retain(|((k, _), _)| k == curve.best.start() || roomy);
    order.sort_by_key(|((k, _), _)| !curve.best.contains(k));
    let mut values = Values::new(sheet, plotted, vec![places.into()], places, RING);
    for ((k, total), &place) in order {
        let style = if curve.best.contains(k) {
            sheet.small().bold()
        } else {
            sheet.quiet()
        };
        let text = sheet.shape(&sheet.words.compact(total.clone()), style);
        let across = text.width / 2.0 + RING;
        let up = text.cap_height() / 2.0 + RING + 2.5;
        // Straight above is best, and otherwise as near to that as is free.
        let nudges = [0.0, 0.5, -0.5, 1.0, -1.0];
        let above = |lift: f64| nudges.map(|aside| pt(across * aside, -up * (1.0 + lift)));
        let beside = [0.6, 0.3]
            .into_iter()
            .flat_map(|rise| [1.2, -1.2].map(|aside| pt(across * aside, -up * rise)));
        let spots = above(0.0)
            .into_iter()
            .chain(beside)
            .chain([0.3, 0.6, 0.9].into_iter().flat_map(above));
        values.write(plotted, text, spots.map(|spot| place + spot), None);
    }
}
