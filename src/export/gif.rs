//! A film as a GIF, streamed: one palette, no dither, and only what changed in each frame.

use std::io::Write;
use std::ops::Range;
use std::sync::Mutex;

use gif::{Encoder, EncodingError, Extension, Frame, Repeat};

use super::Tick;
use super::compositor::Compositor;
use super::delta::Worker;
use super::palette::ColorTable;
use super::sprites::SpriteCache;
use super::stamp::GIF_APPLICATION;
use crate::error::{Error, Result, lock, option, refuse};
use crate::scene::{Film, Page};

/// Pixels in the frames that a worker encodes before they are written out.
const BATCH_PIXELS: usize = 128 << 20;
/// Frames that a worker takes at once, at least.
const LEAST_SHARE: usize = 4;

/// Writes a GIF that plays `plays` times, or for ever.
pub(crate) fn write(
    film: &dyn Film,
    page: &Page,
    plays: Option<u16>,
    out: &mut dyn Write,
    tick: Tick,
) -> Result<()> {
    let sprites = SpriteCache::new(film, page);
    let palette = ColorTable::short(&sprites);
    let mut workers: Vec<_> = (0..sprites.workers())
        .map(|_| Worker::new(Compositor::new(&sprites), &palette))
        .collect();

    let [width, height] = page.pixels;
    let mut encoder =
        Encoder::new(out, width as u16, height as u16, &palette.table()).map_err(failure)?;
    // The loop field counts repeats, and the encoder leaves it out when there are none.
    encoder
        .set_repeat(plays.map_or(Repeat::Infinite, |plays| Repeat::Finite(plays - 1)))
        .map_err(failure)?;
    encoder
        .write_raw_extension(Extension::Application.into(), &[GIF_APPLICATION])
        .map_err(failure)?;

    let frames = film.frames();
    let batch_frames = (BATCH_PIXELS / (width * height) as usize).clamp(4, 256) * workers.len();
    let mut write = |batch: Vec<(usize, Frame)>| {
        for (index, mut frame) in batch {
            frame.delay = delay(film, index)?;
            encoder
                .write_lzw_pre_encoded_frame(&frame)
                .map_err(failure)?;
            tick(1)?;
        }
        Result::<()>::Ok(())
    };
    // Each batch is written while the next is encoded.
    let mut ready = Vec::new();
    for start in (0..frames).step_by(batch_frames) {
        let left = Mutex::new(start..frames.min(start + batch_frames));
        let (batch, parts) = (Mutex::new(Vec::new()), workers.len() + 1);
        rayon::in_place_scope(|scope| {
            for worker in &mut workers {
                scope.spawn(|_| {
                    while let Some(share) = take(&left, parts) {
                        let encoded = worker.encode(share.clone());
                        lock(&batch).extend(share.zip(encoded));
                    }
                });
            }
            write(ready)
        })?;
        ready = std::mem::take(&mut *lock(&batch));
        ready.sort_by_key(|&(index, _)| index);
    }
    write(ready)?;
    encoder.into_inner().map_err(failure)?;
    Ok(())
}

/// Takes the next `1 / parts` of the frames that are left. A jump to another frame costs time, so
/// shares start long, and they shrink so that the workers finish together.
fn take(left: &Mutex<Range<usize>>, parts: usize) -> Option<Range<usize>> {
    let mut left = lock(left);
    let length = (left.len() / parts).max(LEAST_SHARE).min(left.len());
    left.start += length;
    (length > 0).then(|| left.start - length..left.start)
}

/// Hundredths of a second. Rounding the running total keeps the whole length right.
fn delay(film: &dyn Film, frame: usize) -> Result<u16> {
    let ticks = |frame| (film.time(frame).as_micros() + 5_000) / 10_000;
    let delay = ticks(frame + 1) - ticks(frame);
    u16::try_from(delay).map_err(|_| {
        refuse!(
            "a picture would stay for {} s: a GIF's limit is 655 s", delay / 100;
            "lower {} or {}", option("hold"), option("duration")
        )
    })
}

fn failure(error: EncodingError) -> Error {
    match error {
        EncodingError::Io(cause) => cause.into(),
        other => Error::new(other.to_string()),
    }
}
