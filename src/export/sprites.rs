//! A film's backdrop and pieces as pixels, each drawn once.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use rayon::prelude::*;

use super::area::Area;
use super::raster;
use super::runs::RunImage;
use crate::error::lock;
use crate::scene::{Film, Page, PieceKey, SharedKey, pt};

/// Bytes of drawn pieces that are kept. Past this the cache starts again.
const CACHE_BYTES: usize = 8 << 20;
/// Limits the workers on a large picture, since each may have to paint a piece that fills it.
const CANVAS_PIXELS: usize = 32 << 20;

/// A piece's drawing as pixels, and where its corner lies from its origin.
pub(super) struct Sprite {
    /// No other has it.
    pub id: usize,
    pub image: RunImage,
    pub corner: [i32; 2],
}

/// The pixels of a film's backdrop and of its recent pieces, which all workers share.
pub(super) struct SpriteCache<'a> {
    pub film: &'a dyn Film,
    pub scale: f64,
    pub backdrop: RunImage,
    /// The sprites by key, and their bytes in all.
    cache: Mutex<(HashMap<SharedKey, Arc<Sprite>>, usize)>,
    drawn: AtomicUsize,
}

impl<'a> SpriteCache<'a> {
    pub fn new(film: &'a dyn Film, page: &Page) -> Self {
        let backdrop = raster::page(film.backdrop(), page);
        Self {
            film,
            scale: page.scale,
            backdrop,
            cache: Mutex::default(),
            drawn: AtomicUsize::new(0),
        }
    }

    /// Draws the pieces that several of these frames have, once each. Threads that went through
    /// the frames side by side would all draw them.
    pub fn prepare(&self, frames: &[usize]) {
        let mut uses: HashMap<SharedKey, usize> = HashMap::new();
        for (key, _) in frames.iter().flat_map(|&frame| self.film.pieces(frame)) {
            *uses.entry(key).or_default() += 1;
        }
        let shared = Vec::from_iter(uses.into_iter().filter(|&(_, uses)| uses > 1));
        shared
            .par_iter()
            .with_max_len(1)
            .for_each(|(key, _)| drop(self.sprite(&**key)));
    }

    pub fn whole(&self) -> Area {
        Area {
            left: 0,
            top: 0,
            right: self.backdrop.width(),
            bottom: self.backdrop.height(),
        }
    }

    /// How many compositors should work at once.
    pub fn workers(&self) -> usize {
        let room = CANVAS_PIXELS / self.whole().size();
        rayon::current_num_threads()
            .min(room)
            .min(self.film.frames())
            .clamp(1, 8)
    }

    pub fn sprite(&self, key: &dyn PieceKey) -> Arc<Sprite> {
        if let Some(sprite) = lock(&self.cache).0.get(key) {
            return sprite.clone();
        }
        let sprite = Arc::new(self.draw(key));
        let (drawn, bytes) = &mut *lock(&self.cache);
        if *bytes > CACHE_BYTES {
            drawn.clear();
            *bytes = 0;
        }
        *bytes += sprite.image.bytes() + size_of::<Sprite>();
        drawn.insert(key.shared(), sprite.clone());
        sprite
    }

    fn draw(&self, key: &dyn PieceKey) -> Sprite {
        let id = self.drawn.fetch_add(1, Ordering::Relaxed);
        let scene = self.film.drawing(key);
        let Some(ink) = scene.ink() else {
            return Sprite {
                id,
                image: RunImage::default(),
                corner: [0, 0],
            };
        };
        // Anti-aliasing can reach a pixel beyond the outline of a thin line.
        let [left, top] = [ink.x0, ink.y0].map(|edge| (edge * self.scale - 0.5).floor());
        let [right, bottom] = [ink.x1, ink.y1].map(|edge| (edge * self.scale + 0.5).ceil());
        let size = [right - left, bottom - top].map(|side| side as u32);
        Sprite {
            id,
            image: raster::alone(&scene, size, self.scale, pt(-left, -top)),
            corner: [left as i32, top as i32],
        }
    }
}
