//! Stills and frames as PNG, with their resolution recorded.

use std::io::Write;

use png::{BitDepth, ColorType, DeflateCompression, Encoder, EncodingError, Filter, PixelDimensions, Unit};
use rayon::prelude::*;

use super::compositor::Studio;
use super::{Tick, raster};
use crate::error::{Error, Result};
use crate::scene::{Film, Page, Scene};

pub(crate) fn still(scene: &Scene, page: &Page, out: &mut dyn Write) -> Result<()> {
    let mut bytes = raster::page(scene, page).into_raw();
    let color_type = color_type(raster::is_grey(&bytes), page);
    let samples = match color_type {
        ColorType::Grayscale => raster::narrowed(&mut bytes, |[v, ..]| [v]),
        ColorType::GrayscaleAlpha => {
            raster::narrowed(&mut bytes, |pixel| [raster::straight(pixel)[0], pixel[3]])
        }
        ColorType::Rgb => raster::narrowed(&mut bytes, |[r, g, b, _]| [r, g, b]),
        _ => raster::narrowed(&mut bytes, raster::straight),
    };
    encode(samples, color_type, page, 5, out)
}

/// Hands each frame's number and bytes to `save`, from several threads and in no fixed order.
pub(crate) fn frames(
    film: &dyn Film,
    page: &Page,
    save: &(dyn Fn(usize, &[u8]) -> Result<()> + Sync),
    tick: Tick,
) -> Result<()> {
    let studio = Studio::new(film, page);
    let color_type = color_type(film.colors().iter().all(|color| color.rgb.is_grey()), page);
    let samples = color_type.samples();
    let share = film.frames().div_ceil(studio.workers());
    (0..studio.workers()).into_par_iter().try_for_each(|worker| {
        let mut compositor = studio.compositor();
        let (mut picture, mut file) = (vec![0; compositor.whole().size() * samples], Vec::new());
        for (i, frame) in (worker * share..film.frames()).take(share).enumerate() {
            compositor.update(frame, i == 0, |offset, row| {
                convert(&mut picture[offset * samples..], row, color_type)
            });
            file.clear();
            encode(&picture, color_type, page, 2, &mut file)?;
            save(frame, &file)?;
            tick(1);
        }
        Ok(())
    })
}

fn color_type(grey: bool, page: &Page) -> ColorType {
    match (grey, page.transparent) {
        (true, false) => ColorType::Grayscale,
        (true, true) => ColorType::GrayscaleAlpha,
        (false, false) => ColorType::Rgb,
        (false, true) => ColorType::Rgba,
    }
}

fn encode(picture: &[u8], color_type: ColorType, page: &Page, effort: u8, out: &mut dyn Write) -> Result<()> {
    let mut encoder = Encoder::new(out, page.pixels[0], page.pixels[1]);
    encoder.set_color(color_type);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_deflate_compression(DeflateCompression::Level(effort));
    encoder.set_filter(Filter::Up);
    let per_metre = (page.scale * 72.0 / 0.0254).round() as u32;
    encoder.set_pixel_dims(Some(PixelDimensions { xppu: per_metre, yppu: per_metre, unit: Unit::Meter }));
    let mut writer = encoder.write_header().map_err(failure)?;
    writer.write_image_data(picture).map_err(failure)?;
    writer.finish().map_err(failure)
}

/// Writes premultiplied pixels to the start of `row`, as a PNG has them.
fn convert(row: &mut [u8], pixels: &[[u8; 4]], color_type: ColorType) {
    fn each<const N: usize>(row: &mut [u8], pixels: &[[u8; 4]], to: impl Fn([u8; 4]) -> [u8; N]) {
        row.as_chunks_mut().0.iter_mut().zip(pixels).for_each(|(target, &pixel)| *target = to(pixel));
    }
    match color_type {
        ColorType::Grayscale => each(row, pixels, |[v, ..]| [v]),
        ColorType::GrayscaleAlpha => each(row, pixels, |pixel| [raster::straight(pixel)[0], pixel[3]]),
        ColorType::Rgb => each(row, pixels, |[r, g, b, _]| [r, g, b]),
        _ => each(row, pixels, raster::straight),
    }
}

fn failure(error: EncodingError) -> Error {
    match error {
        EncodingError::IoError(cause) => cause.into(),
        other => Error::new(other.to_string()),
    }
}
