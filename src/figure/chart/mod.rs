//! Charts. Plotters draws their axes, grids and curves into a scene.

mod axis;
mod backend;
mod differences;
mod growth;
mod koch;
mod plot;
mod splits;
mod values;

pub use differences::DifferencesChart;
pub use growth::{ChartScale, GrowthChart};
pub use koch::KochChart;
pub use splits::SplitsChart;

use crate::error::{Error, Result, option};
use crate::hanoi::check_all_counted;
use crate::limits;
use crate::selection::Selection;

/// The pegs of each curve, and the disks along the x axis, which rise from 1 or more.
fn curves_over_disks(pegs: &Selection, disks: &Selection) -> Result<(Vec<usize>, Vec<usize>)> {
    let pegs = pegs.numbers(option("pegs"))?;
    let disks = disks.numbers(option("disks"))?;
    check_all_counted(pegs, disks)?;
    limits::CHART_SERIES.check(pegs.count())?;
    if disks.last() == 0 {
        return Err(Error::too_few(
            "zero disks take zero moves, which a log scale cannot show",
            "disks",
            1,
        ));
    }
    Ok((
        pegs.to_vec(),
        disks
            .to_vec()
            .into_iter()
            .filter(|&disks| disks > 0)
            .collect(),
    ))
}

/// More points than a curve can show.
const MOST_POINTS: usize = 1200;

/// Evenly chosen values, with the first and the last, when there are too many to plot.
fn thinned(values: &[usize]) -> Vec<usize> {
    let count = values.len().min(MOST_POINTS);
    (0..count)
        .map(|i| values[i * (values.len() - 1) / (count - 1).max(1)])
        .collect()
}
