//! A film as a GIF, streamed: one palette, no dither, and only what changed in each frame.

use std::borrow::Cow;
use std::io::Write;
use std::ops::Range;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use rayon::prelude::*;

use super::Tick;
use super::compositor::{Area, Compositor, Studio};
use super::lzw::Lzw;
use super::palette::{Matcher, Palette, TRANSPARENT};
use crate::error::{Error, Result, refuse};
use crate::scene::{Film, Page};

/// Pixels in the frames that a worker encodes before they are written out.
const BATCH_PIXELS: usize = 128 << 20;

/// Writes a GIF that plays `plays` times, or for ever.
pub(crate) fn write(
    film: &dyn Film,
    page: &Page,
    plays: Option<u16>,
    out: &mut dyn Write,
    tick: Tick,
) -> Result<()> {
    let studio = Studio::new(film, page);
    let mut first = studio.compositor();
    let palette = Palette::of(film, &mut first);
    let others = std::iter::repeat_with(|| studio.compositor());
    let mut workers: Vec<_> = [first]
        .into_iter()
        .chain(others)
        .take(studio.workers())
        .map(|canvas| Worker::new(canvas, &palette))
        .collect();

    let [width, height] = page.pixels;
    let mut encoder = Encoder::new(out, width as u16, height as u16, &palette.table()).map_err(failure)?;
    // The loop field counts repeats, and the encoder leaves it out when there are none.
    encoder.set_repeat(plays.map_or(Repeat::Infinite, |plays| Repeat::Finite(plays - 1))).map_err(failure)?;

    let frames = film.frames();
    let share = (BATCH_PIXELS / (width * height) as usize).clamp(4, 256).min(frames.div_ceil(workers.len()));
    for batch in (0..frames).step_by(share * workers.len()) {
        let part =
            |worker: usize| (batch + worker * share).min(frames)..(batch + (worker + 1) * share).min(frames);
        let parts: Vec<_> =
            workers.par_iter_mut().enumerate().map(|(i, worker)| worker.encode(part(i))).collect();
        for (index, mut frame) in (batch..).zip(parts.into_iter().flatten()) {
            frame.delay = delay(film, index)?;
            encoder.write_lzw_pre_encoded_frame(&frame).map_err(failure)?;
            tick(1);
        }
    }
    encoder.into_inner().map_err(failure)?;
    Ok(())
}

/// Hundredths of a second. Rounding the running total keeps the whole length right.
fn delay(film: &dyn Film, frame: usize) -> Result<u16> {
    let ticks = |frame| (film.time(frame).as_micros() + 5_000) / 10_000;
    let delay = ticks(frame + 1) - ticks(frame);
    u16::try_from(delay).map_err(|_| {
        refuse!("a picture would stay for {} s: a GIF's limit is 655 s", delay / 100; "lower --hold or --duration")
    })
}

fn failure(error: EncodingError) -> Error {
    match error {
        EncodingError::Io(cause) => cause.into(),
        other => Error::new(other.to_string()),
    }
}

/// Changed pixels side by side in one row. The first and the last have changed; some between may not.
struct Span {
    y: usize,
    columns: Range<usize>,
    /// Where its indices start in [`Worker::changes`].
    start: usize,
}

struct Worker<'a> {
    compositor: Compositor<'a>,
    matcher: Matcher<'a>,
    /// What a viewer shows so far, as indices.
    screen: Vec<u8>,
    started: bool,
    spans: Vec<Span>,
    /// The spans' indices, transparent where nothing changed.
    changes: Vec<u8>,
    lzw: Lzw,
}

impl<'a> Worker<'a> {
    fn new(compositor: Compositor<'a>, palette: &'a Palette) -> Self {
        Self {
            screen: vec![TRANSPARENT; compositor.canvas.len() / 4],
            compositor,
            matcher: Matcher::new(palette),
            started: false,
            spans: Vec::new(),
            changes: Vec::new(),
            lzw: Lzw::new(),
        }
    }

    fn encode(&mut self, frames: Range<usize>) -> Vec<Frame<'static>> {
        if frames.start > 0 && !frames.is_empty() {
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
        if !std::mem::replace(&mut self.started, true) {
            areas = vec![self.compositor.whole()];
        }
        self.spans.clear();
        self.changes.clear();
        // Row by row and left to right, so that spans come in order and never overlap.
        areas.sort_by_key(|area| area.left);
        let rows = areas.iter().map(|area| area.rows()).reduce(|a, b| a.start.min(b.start)..a.end.max(b.end));
        for y in rows.unwrap_or(0..0) {
            let mut done = 0;
            for area in areas.iter().filter(|area| area.rows().contains(&y)) {
                let columns = area.columns().start.max(done)..area.columns().end.max(done);
                done = columns.end;
                self.compare(y, columns);
            }
        }
    }

    fn compare(&mut self, y: usize, columns: Range<usize>) {
        let width = self.compositor.canvas.width() as usize;
        let screen = &mut self.screen[y * width..][columns.clone()];
        let start = self.changes.len();
        let (mut last_pixel, mut index) = ([0; 4], TRANSPARENT);
        self.changes.extend(self.compositor.row(y, columns.clone()).iter().zip(screen).map(
            |(&pixel, shown)| {
                if pixel != last_pixel {
                    (last_pixel, index) = (pixel, self.matcher.index(pixel));
                }
                if std::mem::replace(shown, index) == index { TRANSPARENT } else { index }
            },
        ));
        let row = &self.changes[start..];
        let changed = |&index: &u8| index != TRANSPARENT;
        if let (Some(first), Some(last)) = (row.iter().position(changed), row.iter().rposition(changed)) {
            self.spans.push(Span {
                y,
                columns: columns.start + first..columns.start + last + 1,
                start: start + first,
            });
        }
    }

    /// The frame that makes the changes last noted.
    fn delta(&mut self) -> Frame<'static> {
        let spans = &self.spans;
        // A frame in which nothing moves still takes its time, as one transparent pixel.
        let area = Area {
            left: spans.iter().map(|span| span.columns.start).min().unwrap_or(0) as i32,
            right: spans.iter().map(|span| span.columns.end).max().unwrap_or(1) as i32,
            top: spans.first().map_or(0, |span| span.y) as i32,
            bottom: spans.last().map_or(1, |span| span.y + 1) as i32,
        };
        let (width, height) = (area.columns().len(), area.rows().len());
        self.lzw.begin(self.changes.iter().copied().max().unwrap_or(TRANSPARENT));
        let mut done = 0;
        for span in spans {
            let offset = (span.y - area.rows().start) * width + span.columns.start - area.columns().start;
            self.lzw.push_zeros(offset - done);
            self.lzw.push(&self.changes[span.start..][..span.columns.len()]);
            done = offset + span.columns.len();
        }
        self.lzw.push_zeros(width * height - done);
        Frame {
            left: area.left as u16,
            top: area.top as u16,
            width: width as u16,
            height: height as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            buffer: Cow::Owned(self.lzw.finish()),
            ..Frame::default()
        }
    }
}
