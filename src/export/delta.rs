//! A GIF frame as the least that turns the last frame into it.

use std::borrow::Cow;
use std::ops::Range;

use gif::{DisposalMethod, Frame};

use super::area::Area;
use super::compositor::Compositor;
use super::lzw::{IndexRuns, Lzw};
use super::palette::{ColorTable, TRANSPARENT};
use super::patches::Patches;
use super::runs::{Run, find, spans};

/// Pixels side by side that have one index, at least one of which has changed. Writing such a
/// stretch whole packs better than making its unchanged pixels transparent.
struct Change {
    y: i32,
    start: i32,
    end: i32,
    index: u8,
}

pub(super) struct Worker<'a> {
    compositor: Compositor<'a>,
    patches: Patches<'a>,
    /// What a viewer shows so far, as rows of indices.
    screen: Vec<Vec<Run<u8>>>,
    /// In reading order, with the box around the pixels that have changed.
    changes: Vec<Change>,
    changed: Option<Area>,
    pixels: IndexRuns,
    lzw: Lzw,
}

impl<'a> Worker<'a> {
    pub fn new(compositor: Compositor<'a>, palette: &'a ColorTable) -> Self {
        Self {
            screen: Vec::new(),
            compositor,
            patches: Patches::new(palette),
            changes: Vec::new(),
            changed: None,
            pixels: IndexRuns::default(),
            lzw: Lzw::new(),
        }
    }

    /// Frames without their delays. Each depends only on itself and the frame before it.
    pub fn encode(&mut self, frames: Range<usize>) -> Vec<Frame<'static>> {
        if frames.start > 0 {
            self.turn_to(frames.start - 1);
        }
        frames
            .map(|frame| {
                self.turn_to(frame);
                self.delta()
            })
            .collect()
    }

    /// Brings the screen to a frame, noting what changes.
    fn turn_to(&mut self, frame: usize) {
        let mut areas = self.compositor.show(frame);
        if self.screen.is_empty() {
            let whole = self.compositor.whole();
            let (end, value) = (whole.right, TRANSPARENT);
            self.screen = vec![vec![Run { end, value }]; whole.rows().len()];
            areas = vec![whole];
        }
        self.changes.clear();
        self.changed = None;
        areas.sort_by_key(|area| area.top);
        for &area in &areas {
            let patch = self.patches.of(&mut self.compositor, area);
            for (row, y) in (area.top..area.bottom).enumerate() {
                let shown = &mut self.screen[y as usize];
                let changed = compare(shown, [area.left, y], patch.row(row), &mut self.changes);
                self.changed = self.changed.into_iter().chain(changed).reduce(Area::union);
            }
        }
        if areas.windows(2).any(|pair| pair[1].top < pair[0].bottom) {
            self.changes.sort_by_key(|change| (change.y, change.start));
        }
    }

    /// The frame that makes the changes last noted.
    fn delta(&mut self) -> Frame<'static> {
        // A frame in which nothing moves still takes its time, as one transparent pixel.
        let area = self.changed.unwrap_or(Area {
            left: 0,
            top: 0,
            right: 1,
            bottom: 1,
        });
        let (columns, rows, size) = (area.columns(), area.rows(), area.size() as u32);
        let within = |change: &Change| change.start.max(area.left)..change.end.min(area.right);
        let changed: usize = self.changes.iter().map(|change| within(change).len()).sum();
        self.pixels.clear();
        // Where most of the box has changed, writing all of it is shorter.
        if changed * 3 > area.size() * 2 {
            for row in &self.screen[rows.clone()] {
                let inside = &row[find(row, area.left)..=find(row, area.right - 1)];
                for (span, index) in spans(inside, columns.start) {
                    self.pixels
                        .push(index, (span.end.min(columns.end) - span.start) as u32);
                }
            }
        } else {
            let mut done = 0;
            for change in &self.changes {
                let stretch = within(change);
                let offset =
                    (change.y - area.top) * columns.len() as i32 + stretch.start - area.left;
                self.pixels.push(TRANSPARENT, offset as u32 - done);
                self.pixels.push(change.index, stretch.len() as u32);
                done = offset as u32 + stretch.len() as u32;
            }
            self.pixels.push(TRANSPARENT, size - done);
        }
        Frame {
            left: area.left as u16,
            top: area.top as u16,
            width: columns.len() as u16,
            height: rows.len() as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            buffer: Cow::Owned(self.lzw.encode(&self.pixels)),
            ..Frame::default()
        }
    }
}

/// Puts runs into a row of the screen, from a place on. It adds to `changes`, and gives the box
/// around the pixels that have changed.
fn compare(
    shown: &mut Vec<Run<u8>>,
    [start, y]: [i32; 2],
    line: &[Run<u8>],
    changes: &mut Vec<Change>,
) -> Option<Area> {
    let first = find(shown, start);
    let (mut old, mut x) = (first, start);
    let (mut left, mut right) = (i32::MAX, 0);
    for &Run { end, value: index } in line {
        let under_start = shown[old];
        while shown[old].end < end {
            old += 1;
        }
        let under_end = shown[old];
        if under_start.value != index || under_start.end < end {
            changes.push(Change {
                y,
                start: x,
                end,
                index,
            });
            left = left.min(if under_start.value == index {
                under_start.end
            } else {
                x
            });
            right = if under_end.value == index {
                shown[old - 1].end
            } else {
                end
            };
        }
        old += usize::from(under_end.end == end);
        x = end;
    }
    (left < right).then(|| {
        replace(shown, first..old, start, line);
        Area {
            left,
            top: y,
            right,
            bottom: y + 1,
        }
    })
}

/// Puts runs that begin at column `start` into a row, in the place of the `old` ones that end
/// within them. Runs that meet with one index become one, or a row would grow with every frame.
fn replace(row: &mut Vec<Run<u8>>, mut old: Range<usize>, start: i32, new: &[Run<u8>]) {
    let old_start = old.start.checked_sub(1).map_or(0, |before| row[before].end);
    let before = match old_start < start {
        true => Some(row[old.start].value),
        false => old.start.checked_sub(1).map(|before| {
            old.start = before;
            row[before].value
        }),
    };
    let before = before.filter(|&value| value != new[0].value);
    let joins_next = row.get(old.end).map(|next| next.value) == new.last().map(|last| last.value);
    let new = &new[..new.len() - usize::from(joins_next)];
    let (first, length) = (old.start + usize::from(before.is_some()), row.len());
    let after = first + new.len();
    row.resize(length.max(after + length - old.end), Run::default());
    row.copy_within(old.end..length, after);
    row.truncate(after + length - old.end);
    if let Some(value) = before {
        row[old.start] = Run { end: start, value };
    }
    row[first..after].copy_from_slice(new);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(frame: &Frame) -> Vec<u8> {
        let mut encoder =
            gif::Encoder::new(Vec::new(), frame.width, frame.height, &[0; 768]).unwrap();
        encoder.write_lzw_pre_encoded_frame(frame).unwrap();
        encoder.into_inner().unwrap()
    }

    #[test]
    fn our_lzw_decodes_rightly_and_packs_as_well_as_the_gif_crates() {
        let (mut random, mut lzw) = (fastrand::Rng::with_seed(89), Lzw::new());
        for _ in 0..300 {
            let (width, height) = (random.u16(1..400), random.u16(1..300));
            let (colors, longest) = (255 >> random.u8(..8), 1usize << random.u8(..14));
            let mut pixels = Vec::new();
            while pixels.len() < usize::from(width) * usize::from(height) {
                let index = if random.bool() {
                    0
                } else {
                    random.u8(..=colors)
                };
                pixels.extend(std::iter::repeat_n(index, random.usize(1..=longest)));
            }
            pixels.truncate(usize::from(width) * usize::from(height));
            let mut runs = IndexRuns::default();
            pixels
                .chunks(random.usize(1..5000))
                .flat_map(|chunk| chunk.chunk_by(|a, b| a == b))
                .for_each(|run| runs.push(run[0], run.len() as u32));
            let ours = Frame {
                width,
                height,
                buffer: lzw.encode(&runs).into(),
                ..Frame::default()
            };
            let mut theirs = Frame {
                buffer: pixels.clone().into(),
                ..ours.clone()
            };
            theirs.make_lzw_pre_encoded();
            // Two sound encoders may choose different codes.
            assert!(
                ours.buffer.len() <= theirs.buffer.len() * 102 / 100,
                "{width} × {height}"
            );
            for bytes in [&ours, &theirs].map(file) {
                let mut decoder = gif::DecodeOptions::new()
                    .read_info(bytes.as_slice())
                    .unwrap();
                assert!(decoder.read_next_frame().unwrap().unwrap().buffer == pixels);
            }
        }
    }
}
