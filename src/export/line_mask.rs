//! Lines of many segments, drawn as a mask of sample points. A general stroker sorts the
//! edges of their outline, in time that grows with the square of their number where they cross.

use std::ops::Range;

use kurbo::{PathEl, Point};

use super::area::Area;
use super::runs::{Pixel, blend};
use crate::scene::Rgb;

/// Samples down a pixel, and across it: a byte of the mask.
const ROWS: usize = 4;
const COLUMNS: usize = 8;
/// In pixels, how far a flattened curve may stray, and the thinnest line that the samples catch.
const TOLERANCE: f64 = 0.05;
const THINNEST: f32 = 1.0 / ROWS as f32;

/// A solid line with round ends and corners, in pixels.
pub(super) struct LongLine {
    /// Each from its upper end.
    segments: Vec<[[f32; 2]; 2]>,
    radius: f32,
    color: Rgb,
    /// The pixels that it may touch.
    reach: Area,
}

impl LongLine {
    pub fn new(path: impl Iterator<Item = PathEl>, width: f32, color: Rgb) -> Self {
        let (mut segments, mut start, mut end) = (Vec::new(), Point::ZERO, Point::ZERO);
        kurbo::flatten(path, TOLERANCE, |element| {
            let from = std::mem::replace(&mut end, element.end_point().unwrap_or(start));
            if let PathEl::MoveTo(point) = element {
                start = point;
            } else {
                let ends = if from.y <= end.y {
                    [from, end]
                } else {
                    [end, from]
                };
                segments.push(ends.map(|point| [point.x as f32, point.y as f32]));
            }
        });
        let radius = width.max(THINNEST) / 2.0;
        let along = |axis: usize| segments.as_flattened().iter().map(move |end| end[axis]);
        let least = |axis| (along(axis).fold(f32::MAX, f32::min) - radius).floor() as i32;
        let most = |axis| (along(axis).fold(f32::MIN, f32::max) + radius).ceil() as i32;
        let reach = Area {
            left: least(0),
            top: least(1),
            right: most(0),
            bottom: most(1),
        };
        Self {
            segments,
            radius,
            color,
            reach,
        }
    }

    /// Paints over pixels that are the picture's rows from `first_row` on.
    pub fn paint(&self, strip: &mut [Pixel], width: usize, first_row: i32) {
        let whole = Area {
            left: 0,
            top: first_row,
            right: width as i32,
            bottom: first_row + (strip.len() / width) as i32,
        };
        let Some(area) = self.reach.within(whole) else {
            return;
        };
        let (mask, words) = (self.mask(area), area.columns().len().div_ceil(8));
        let rows = strip
            .chunks_mut(width)
            .skip((area.top - first_row) as usize);
        for (pixels, samples) in rows.zip(mask.chunks(words * ROWS)) {
            for (word, pixels) in pixels[area.columns()].chunks_mut(8).enumerate() {
                let samples: [_; ROWS] = std::array::from_fn(|row| samples[row * words + word]);
                if samples != [0; ROWS] {
                    self.cover(pixels, samples);
                }
            }
        }
    }

    /// A bit for each of an area's samples, row by row, that is set if the line covers it.
    fn mask(&self, area: Area) -> Vec<u64> {
        let (left, top, width) = (area.left as f32, area.top as f32, area.columns().len());
        let (words, rows) = (width.div_ceil(8), area.rows().len() * ROWS);
        let mut mask = vec![0u64; words * rows];
        // The first sample at or after a coordinate.
        let sample = |at: f32, per_pixel: usize| (at * per_pixel as f32 + 0.5) as i32;
        let row = |y: f32| sample(y - top, ROWS).clamp(0, rows as i32) as usize;
        let column = |x: f32| sample(x - left, COLUMNS).clamp(0, (width * COLUMNS) as i32) as usize;
        for &[a, b] in &self.segments {
            let crossed = row(a[1] - self.radius)..row(b[1] + self.radius);
            if crossed.is_empty() {
                continue;
            }
            let capsule = Capsule::new(a, b, self.radius);
            for row in crossed {
                let y = top + (row as f32 + 0.5) / ROWS as f32;
                let columns = column(capsule.edge(y, -1.0))..column(capsule.edge(y, 1.0));
                set_bits(&mut mask[row * words..], columns);
            }
        }
        mask
    }

    /// Paints up to eight pixels, each as strongly as it has samples set.
    fn cover(&self, pixels: &mut [Pixel], samples: [u64; ROWS]) {
        /// As many as tiny-skia has. More would look no smoother, and would make a PNG larger.
        const SHADES: usize = 16;
        let [red, green, blue] = self.color.0;
        for (byte, pixel) in pixels.iter_mut().enumerate() {
            let set = u32::from_le_bytes(samples.map(|row| row.to_le_bytes()[byte])).count_ones();
            let shade = set as usize * SHADES / (ROWS * COLUMNS);
            let share = |channel: u8| ((usize::from(channel) * shade + SHADES / 2) / SHADES) as u8;
            *pixel = blend(*pixel, [red, green, blue, 255].map(share));
        }
    }
}

/// The points within a radius of a segment that goes down from `a` to `b`.
struct Capsule {
    a: [f32; 2],
    b: [f32; 2],
    radius: f32,
    /// From the segment to the capsule's right side.
    normal: [f32; 2],
    /// Across for each unit down.
    slope: f32,
}

impl Capsule {
    fn new(a: [f32; 2], b: [f32; 2], radius: f32) -> Self {
        let (across, down) = (b[0] - a[0], b[1] - a[1]);
        let length = (across * across + down * down).sqrt().max(1e-6);
        Self {
            a,
            b,
            radius,
            normal: [down, -across].map(|part| part * radius / length),
            slope: across / down,
        }
    }

    /// The x of its outline at a height, on the left (−1) or on the right (1).
    fn edge(&self, y: f32, side: f32) -> f32 {
        let on_circle = |[x, centre]: [f32; 2]| {
            let square = self.radius * self.radius - (y - centre) * (y - centre);
            x + side * square.max(0.0).sqrt()
        };
        let on_segment = y - side * self.normal[1];
        if on_segment < self.a[1] {
            on_circle(self.a)
        } else if on_segment >= self.b[1] {
            on_circle(self.b)
        } else {
            self.a[0] + (on_segment - self.a[1]) * self.slope + side * self.normal[0]
        }
    }
}

fn set_bits(words: &mut [u64], mut bits: Range<usize>) {
    while !bits.is_empty() {
        let count = bits.len().min(64 - bits.start % 64);
        words[bits.start / 64] |= u64::MAX >> (64 - count) << (bits.start % 64);
        bits.start += count;
    }
}

#[cfg(test)]
mod tests {
    use kurbo::{Line, ParamCurveNearest};

    use super::*;

    #[test]
    fn a_pixel_is_as_dark_as_its_share_within_the_line() {
        let mut random = fastrand::Rng::with_seed(3);
        for _ in 0..200 {
            // Whole coordinates make some segments level, upright or of no length.
            let [a, b, c] = [(); 3].map(|()| [(); 2].map(|()| f64::from(random.i8(-2..12))));
            let [a, b, c] = [a, b, c].map(|[x, y]| Point::new(x + 0.3, y + 0.2));
            let width = 0.5 + 4.0 * random.f32();
            let path = [PathEl::MoveTo(a), PathEl::LineTo(b), PathEl::LineTo(c)];
            let mut pixels = [[0; 4]; 11 * 7];
            LongLine::new(path.into_iter(), width, Rgb([0; 3])).paint(&mut pixels, 11, 2);
            for (place, pixel) in pixels.iter().enumerate() {
                let is_within = |sample: &usize| {
                    let x = (place % 11) as f64 + ((sample % 8) as f64 + 0.5) / 8.0;
                    let y = (place / 11 + 2) as f64 + ((sample / 8) as f64 + 0.5) / 4.0;
                    let square = |line: &Line| line.nearest((x, y).into(), 1e-9).distance_sq;
                    let lines = [Line::new(a, b), Line::new(b, c)];
                    lines
                        .iter()
                        .any(|line| square(line).sqrt() < f64::from(width) / 2.0)
                };
                let expected = (0..32).filter(is_within).count() * 255 / 32;
                assert!(
                    expected.abs_diff(pixel[3].into()) <= 17,
                    "{a} {b} {c} {width}"
                );
            }
        }
    }
}
