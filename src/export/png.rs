//! Stills and frames as PNG, with their resolution recorded.

use std::io::Write;

use image::RgbaImage;
use png::{BitDepth, ColorType, DeflateCompression, Encoder, EncodingError, Filter, PixelDimensions, Unit};
use rayon::prelude::*;

use super::compositor::Studio;
use super::{Tick, raster};
use crate::error::{Error, Result};
use crate::scene::{Color, Film, Page, Scene};

pub(crate) fn still(scene: &Scene, page: &Page, out: &mut dyn Write) -> Result<()> {
    encode(&raster::page(scene, page), page, 6, out)
}

/// Hands each frame's number and bytes to `save`, from several threads and in no fixed order.
pub(crate) fn frames(
    film: &dyn Film,
    page: &Page,
    save: &(dyn Fn(usize, &[u8]) -> Result<()> + Sync),
    tick: Tick,
) -> Result<()> {
    let studio = Studio::new(film, page);
    let share = film.frames().div_ceil(studio.workers());
    (0..studio.workers()).into_par_iter().try_for_each(|worker| {
        let mut compositor = studio.compositor();
        let mut bytes = Vec::new();
        for frame in (worker * share..film.frames()).take(share) {
            compositor.show(frame);
            bytes.clear();
            encode(&compositor.canvas, page, 2, &mut bytes)?;
            save(frame, &bytes)?;
            tick(1);
        }
        Ok(())
    })
}

/// Writes premultiplied pixels, in one channel where all are grey.
fn encode(image: &RgbaImage, page: &Page, effort: u8, out: &mut dyn Write) -> Result<()> {
    let pixels = image.as_chunks::<4>().0;
    let grey = pixels.iter().all(|&[r, g, b, _]| Color([r, g, b]).is_grey());
    let color_type = match (grey, page.transparent) {
        (true, false) => ColorType::Grayscale,
        (true, true) => ColorType::GrayscaleAlpha,
        (false, false) => ColorType::Rgb,
        (false, true) => ColorType::Rgba,
    };
    let mut encoder = Encoder::new(out, image.width(), image.height());
    encoder.set_color(color_type);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_deflate_compression(DeflateCompression::Level(effort));
    encoder.set_filter(Filter::Up);
    let per_metre = (page.scale * 72.0 / 0.0254).round() as u32;
    encoder.set_pixel_dims(Some(PixelDimensions { xppu: per_metre, yppu: per_metre, unit: Unit::Meter }));
    let mut writer = encoder.write_header().map_err(failure)?;
    let mut stream = writer.stream_writer_with_size(1 << 16).map_err(failure)?;
    let mut row = vec![0; image.width() as usize * color_type.samples()];
    for pixels in pixels.chunks(image.width() as usize) {
        match color_type {
            ColorType::Grayscale => convert(&mut row, pixels, |[v, ..]| [v]),
            ColorType::GrayscaleAlpha => convert(&mut row, pixels, |[v, _, _, a]| [unmultiply(v, a), a]),
            ColorType::Rgb => convert(&mut row, pixels, |[r, g, b, _]| [r, g, b]),
            _ => convert(&mut row, pixels, |[r, g, b, a]| {
                [unmultiply(r, a), unmultiply(g, a), unmultiply(b, a), a]
            }),
        }
        stream.write_all(&row)?;
    }
    stream.finish().map_err(failure)?;
    writer.finish().map_err(failure)
}

fn convert<const N: usize>(row: &mut [u8], pixels: &[[u8; 4]], each: impl Fn([u8; 4]) -> [u8; N]) {
    for (target, &pixel) in row.as_chunks_mut().0.iter_mut().zip(pixels) {
        *target = each(pixel);
    }
}

fn unmultiply(channel: u8, alpha: u8) -> u8 {
    (u32::from(channel) * 255 + u32::from(alpha) / 2).checked_div(u32::from(alpha)).unwrap_or(0).min(255)
        as u8
}

fn failure(error: EncodingError) -> Error {
    match error {
        EncodingError::IoError(cause) => cause.into(),
        other => Error::new(other.to_string()),
    }
}
