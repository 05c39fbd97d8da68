//! Pictures as runs of one colour. Ours are mostly flat, so a row has few, and work on it is short.

use std::ops::Range;

/// Red, green and blue, premultiplied by the alpha that follows them.
pub(super) type Pixel = [u8; 4];

/// Pixels with one value, from the end of the run before.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Run<T = Pixel> {
    /// The column after its last.
    pub end: i32,
    pub value: T,
}

/// Each run's columns and value, in a row that begins at column `start`.
pub(super) fn spans<T: Copy>(
    row: &[Run<T>],
    mut start: usize,
) -> impl Iterator<Item = (Range<usize>, T)> {
    row.iter().map(move |run| {
        let end = run.end as usize;
        (std::mem::replace(&mut start, end)..end, run.value)
    })
}

/// Writes a row that begins at column 0 as samples, `N` to a pixel.
pub(super) fn expand<const N: usize>(
    row: &[Run],
    samples: &mut [u8],
    mut convert: impl FnMut(Pixel) -> [u8; N],
) {
    for (columns, pixel) in spans(row, 0) {
        samples.as_chunks_mut().0[columns].fill(convert(pixel));
    }
}

/// The place in a row of the run that holds a column.
pub(super) fn find<T>(row: &[Run<T>], column: i32) -> usize {
    row.partition_point(|run| run.end <= column)
}

#[derive(Clone, Default)]
pub(super) struct RunImage<T = Pixel> {
    runs: Vec<Run<T>>,
    /// The place in `runs` after each row's last.
    row_ends: Vec<usize>,
}

impl<T: Copy + Default> RunImage<T> {
    pub fn clear(&mut self) {
        self.runs.clear();
        self.row_ends.clear();
    }

    /// `write` gets room for `most` runs, and says how many the row has.
    pub fn push_row(&mut self, most: usize, write: impl FnOnce(&mut [Run<T>]) -> usize) {
        let start = self.runs.len();
        self.runs.resize(start + most, Run::default());
        let end = start + write(&mut self.runs[start..]);
        self.runs.truncate(end);
        self.row_ends.push(end);
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        size_of::<Run<T>>() * self.runs.capacity() + size_of::<usize>() * self.row_ends.capacity()
    }

    pub fn row(&self, y: usize) -> &[Run<T>] {
        let start = y.checked_sub(1).map_or(0, |above| self.row_ends[above]);
        &self.runs[start..self.row_ends[y]]
    }
}

impl RunImage {
    pub fn of(pixels: &[Pixel], width: u32) -> Self {
        let mut this = Self::default();
        for row in pixels.chunks(width.max(1) as usize) {
            let mut end = 0;
            this.runs.extend(stretches(row).map(|(value, length)| {
                end += length as i32;
                Run { end, value }
            }));
            this.row_ends.push(this.runs.len());
        }
        this
    }

    /// Adds the rows of another below its own.
    pub fn append(mut self, below: Self) -> Self {
        let before = self.runs.len();
        self.runs.extend(below.runs);
        self.row_ends
            .extend(below.row_ends.iter().map(|end| before + end));
        self
    }

    pub fn width(&self) -> i32 {
        self.runs.last().map_or(0, |run| run.end)
    }

    pub fn height(&self) -> i32 {
        self.row_ends.len() as i32
    }

    /// The colour of each run.
    pub fn values(&self) -> impl Iterator<Item = Pixel> {
        self.runs.iter().map(|run| run.value)
    }

    pub fn is_grey(&self) -> bool {
        let is_grey = |[red, green, blue, _]: Pixel| red == green && green == blue;
        self.values().all(is_grey)
    }

    /// Every pixel, row by row, as `N` samples.
    pub fn samples<const N: usize>(&self, convert: impl Fn(Pixel) -> [u8; N]) -> Vec<u8> {
        let row_bytes = self.width() as usize * N;
        let mut samples = vec![0; row_bytes * self.row_ends.len()];
        for (y, row) in samples.chunks_mut(row_bytes).enumerate() {
            expand(self.row(y), row, &convert);
        }
        samples
    }
}

/// Each stretch of equal pixels, with its length.
fn stretches(mut pixels: &[Pixel]) -> impl Iterator<Item = (Pixel, usize)> {
    std::iter::from_fn(move || {
        let (&first, mut rest) = pixels.split_first()?;
        if rest.first() == Some(&first) {
            // Flat colour is skipped several pixels at a time.
            let flat = [first; 8];
            while let Some((_, after)) = rest.split_first_chunk().filter(|(next, _)| **next == flat)
            {
                rest = after;
            }
            rest = &rest[rest.iter().take_while(|&&next| next == first).count()..];
        }
        let length = pixels.len() - rest.len();
        pixels = rest;
        Some((first, length))
    })
}

/// Writes to `out` a row that begins at column `start`, with a row that begins at `left` laid over
/// it. The two must have a column in common.
pub(super) fn overlay(under: &[Run], start: i32, over: &[Run], left: i32, out: &mut Vec<Run>) {
    let (from, right) = (left.max(start), under[under.len() - 1].end);
    out.clear();
    let mut below = 0;
    while under[below].end <= from {
        out.push(under[below]);
        below += 1;
    }
    if out.last().map_or(start, |run| run.end) < from {
        out.push(Run {
            end: from,
            ..under[below]
        });
    }
    let above = if left < start {
        find(over, start - left)
    } else {
        0
    };
    for upper in &over[above..] {
        let end = right.min(upper.end + left);
        while under[below].end < end {
            out.push(Run {
                value: blend(under[below].value, upper.value),
                ..under[below]
            });
            below += 1;
        }
        let value = blend(under[below].value, upper.value);
        out.push(Run { end, value });
        if end == right {
            return;
        }
        if under[below].end == end {
            below += 1;
        }
    }
    out.extend_from_slice(&under[below..]);
}

/// One pixel over another, two channels to a multiplication.
pub(super) fn blend(under: Pixel, over: Pixel) -> Pixel {
    const LANES: u32 = 0x00ff_00ff;
    let (below, above) = (u32::from_le_bytes(under), u32::from_le_bytes(over));
    let shown = 255 - (above >> 24);
    let dim = |lanes: u32| {
        let product = (lanes & LANES) * shown + 0x0080_0080;
        (product + (product >> 8 & LANES)) >> 8 & LANES
    };
    above
        .wrapping_add(dim(below) | dim(below >> 8) << 8)
        .to_le_bytes()
}

/// A pixel with its alpha divided out.
pub(super) fn straight([r, g, b, alpha]: Pixel) -> [u8; 4] {
    let whole = |channel: u8| {
        let rounded = u32::from(channel) * 255 + u32::from(alpha) / 2;
        rounded.checked_div(u32::from(alpha)).unwrap_or(0).min(255) as u8
    };
    [whole(r), whole(g), whole(b), alpha]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_overlay_of_runs_is_the_blend_of_their_pixels() {
        let mut random = fastrand::Rng::with_seed(5);
        for _ in 0..2_000 {
            let [under, over] = [(); 2].map(|()| {
                let choices = [[0; 4], [9, 9, 90, 128], [200, 0, 0, 255]];
                let width = random.u32(1..20);
                let pixels = Vec::from_iter((0..width).map(|_| choices[random.usize(..3)]));
                (RunImage::of(&pixels, width), pixels)
            });
            let left = random.i32(1 - over.0.width()..under.0.width());
            let mut row = Vec::new();
            overlay(under.0.row(0), 0, over.0.row(0), left, &mut row);
            let mut merged = vec![0; under.1.len() * 4];
            expand(&row, &mut merged, |pixel| pixel);
            let blended = (-left..).zip(under.1).flat_map(|(x, pixel)| {
                let upper = usize::try_from(x).ok().and_then(|x| over.1.get(x));
                upper.map_or(pixel, |&upper| blend(pixel, upper))
            });
            assert_eq!(merged, Vec::from_iter(blended));
        }
    }
}
