//! A film's frames as pixels, redrawing only what changes from one to the next.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use image::RgbaImage;

use super::raster;
use crate::scene::{Film, Key, Page, Piece, pt};

/// Bytes of drawn pieces that are kept. Past this the cache starts again.
const CACHE_BYTES: usize = 8 << 20;
/// Pixels in the canvases of all workers together, unless one alone has more.
const CANVAS_PIXELS: usize = 32 << 20;

/// A box of whole pixels, with its right and bottom edges outside it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub fn columns(self) -> Range<usize> {
        self.left as usize..self.right as usize
    }

    pub fn rows(self) -> Range<usize> {
        self.top as usize..self.bottom as usize
    }

    fn size(self) -> i64 {
        i64::from(self.right - self.left) * i64::from(self.bottom - self.top)
    }

    fn within(self, other: Self) -> Option<Self> {
        let common = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        (common.left < common.right && common.top < common.bottom).then_some(common)
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}

/// Each stretch of equal values, with its length.
pub(super) fn runs<T: Copy + PartialEq>(mut values: &[T]) -> impl Iterator<Item = (T, usize)> {
    std::iter::from_fn(move || {
        let (&first, mut rest) = values.split_first()?;
        if rest.first() == Some(&first) {
            // Flat colour is skipped several values at a time.
            let flat = [first; 8];
            while let Some((_, after)) = rest.split_first_chunk().filter(|(next, _)| **next == flat) {
                rest = after;
            }
            rest = &rest[rest.iter().take_while(|&&next| next == first).count()..];
        }
        let length = values.len() - rest.len();
        values = rest;
        Some((first, length))
    })
}

/// A piece's drawing as premultiplied pixels, and where its corner lies from its origin.
struct Sprite {
    image: RgbaImage,
    corner: [i32; 2],
}

/// What all workers on one film share.
pub(super) struct Studio<'a> {
    film: &'a dyn Film,
    scale: f32,
    backdrop: RgbaImage,
    /// The sprites by key, and their bytes in all.
    cache: Mutex<(HashMap<Key, Arc<Sprite>>, usize)>,
}

impl<'a> Studio<'a> {
    pub fn new(film: &'a dyn Film, page: &Page) -> Self {
        let backdrop = raster::page(film.backdrop(), page);
        Self { film, scale: page.scale as f32, backdrop, cache: Mutex::default() }
    }

    /// How many compositors should work at once.
    pub fn workers(&self) -> usize {
        let room = CANVAS_PIXELS / (self.backdrop.len() / 4);
        rayon::current_num_threads().min(room).min(self.film.frames()).clamp(1, 8)
    }

    pub fn compositor(&self) -> Compositor<'_> {
        Compositor { studio: self, canvas: self.backdrop.clone(), placed: Vec::new() }
    }

    fn sprite(&self, key: Key) -> Arc<Sprite> {
        let lock = || self.cache.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(sprite) = lock().0.get(&key) {
            return sprite.clone();
        }
        let sprite = Arc::new(self.draw(key));
        let (sprites, bytes) = &mut *lock();
        if *bytes > CACHE_BYTES {
            sprites.clear();
            *bytes = 0;
        }
        *bytes += sprite.image.len() + size_of::<Sprite>();
        sprites.insert(key, sprite.clone());
        sprite
    }

    fn draw(&self, key: Key) -> Sprite {
        let scene = self.film.drawing(key);
        let Some(ink) = scene.ink() else { return Sprite { image: RgbaImage::new(0, 0), corner: [0, 0] } };
        // Anti-aliasing can reach a pixel beyond the outline of a thin line.
        let [left, top] = [ink.left, ink.top].map(|edge| (edge * self.scale - 0.5).floor());
        let [right, bottom] = [ink.right, ink.bottom].map(|edge| (edge * self.scale + 0.5).ceil());
        let mut image = RgbaImage::new((right - left) as u32, (bottom - top) as u32);
        raster::paint(&mut image, &scene, self.scale, pt(-left, -top));
        Sprite { image, corner: [left as i32, top as i32] }
    }
}

struct Placed {
    piece: Piece,
    sprite: Arc<Sprite>,
    area: Area,
}

/// One canvas that can be turned to any frame. Its pixels depend on that frame alone.
pub(super) struct Compositor<'a> {
    studio: &'a Studio<'a>,
    pub canvas: RgbaImage,
    placed: Vec<Placed>,
}

impl Compositor<'_> {
    pub fn whole(&self) -> Area {
        Area { left: 0, top: 0, right: self.canvas.width() as i32, bottom: self.canvas.height() as i32 }
    }

    /// One row of an area of the canvas, as opaque pixels.
    pub fn row(&self, y: usize, columns: Range<usize>) -> &[[u8; 4]] {
        &self.canvas.as_chunks().0[y * self.canvas.width() as usize..][columns]
    }

    /// Turns to a frame, and returns areas outside which nothing has changed.
    pub fn show(&mut self, frame: usize) -> Vec<Area> {
        let pieces = self.studio.film.pieces(frame);
        let mut stale: Vec<Area> =
            self.placed.drain(pieces.len().min(self.placed.len())..).map(|old| old.area).collect();
        for (i, piece) in pieces.into_iter().enumerate() {
            if self.placed.get(i).is_some_and(|old| old.piece == piece) {
                continue;
            }
            let new = self.locate(piece);
            stale.push(new.area);
            match self.placed.get_mut(i) {
                Some(old) => stale.push(std::mem::replace(old, new).area),
                None => self.placed.push(new),
            }
        }
        let whole = self.whole();
        let areas = merge(stale.into_iter().filter_map(|area| area.within(whole)));
        for &area in &areas {
            self.redraw(area);
        }
        areas
    }

    fn locate(&self, piece: Piece) -> Placed {
        let sprite = self.studio.sprite(piece.key);
        let at = piece.at * self.studio.scale;
        let (left, top) = (at.x.round() as i32 + sprite.corner[0], at.y.round() as i32 + sprite.corner[1]);
        let (right, bottom) = (left + sprite.image.width() as i32, top + sprite.image.height() as i32);
        Placed { piece, sprite, area: Area { left, top, right, bottom } }
    }

    fn redraw(&mut self, area: Area) {
        let width = self.canvas.width() as usize;
        let canvas = self.canvas.as_chunks_mut::<4>().0;
        let backdrop = self.studio.backdrop.as_chunks::<4>().0;
        for y in area.rows() {
            canvas[y * width..][area.columns()].copy_from_slice(&backdrop[y * width..][area.columns()]);
        }
        for Placed { sprite, area: place, .. } in &self.placed {
            let Some(common) = place.within(area) else { continue };
            let source = sprite.image.as_chunks::<4>().0;
            for y in common.top..common.bottom {
                let start = (y - place.top) as usize * sprite.image.width() as usize
                    + (common.left - place.left) as usize;
                blend(&mut canvas[y as usize * width..][common.columns()], &source[start..]);
            }
        }
    }
}

/// Lays premultiplied pixels over others, two channels to a multiplication so that it vectorises.
fn blend(under: &mut [[u8; 4]], over: &[[u8; 4]]) {
    const LANES: u32 = 0x00ff_00ff;
    for (under, over) in under.iter_mut().zip(over) {
        let (below, above) = (u32::from_le_bytes(*under), u32::from_le_bytes(*over));
        let shown = 255 - (above >> 24);
        let dim = |lanes: u32| {
            let product = (lanes & LANES) * shown + 0x0080_0080;
            (product + (product >> 8 & LANES)) >> 8 & LANES
        };
        *under = above.wrapping_add(dim(below) | dim(below >> 8) << 8).to_le_bytes();
    }
}

/// Joins areas wherever one box costs no more than two.
fn merge(areas: impl Iterator<Item = Area>) -> Vec<Area> {
    let mut merged: Vec<Area> = Vec::new();
    for mut area in areas {
        while let Some(i) =
            merged.iter().position(|other| other.union(area).size() <= other.size() + area.size())
        {
            area = area.union(merged.swap_remove(i));
        }
        merged.push(area);
    }
    merged
}
