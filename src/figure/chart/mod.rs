//! Charts. Plotters draws their axes, grids and curves into a scene.

mod axis;
mod backend;
pub(crate) mod differences;
pub(crate) mod growth;
pub(crate) mod koch;
mod plot;
pub(crate) mod splits;

/// More points than a curve can show.
const MOST_POINTS: usize = 1200;

/// Evenly chosen values, with the first and the last, when there are too many to plot.
fn thinned(values: &[usize]) -> Vec<usize> {
    let count = values.len().min(MOST_POINTS);
    (0..count).map(|i| values[i * (values.len() - 1) / (count - 1).max(1)]).collect()
}
