//! The memory of a whole page of pixels.

use std::ops::{Deref, DerefMut};

use memmap2::MmapMut;

const HUGE_PAGE: usize = 2 << 20;

/// Bytes that start as zero. Touching a picture's memory 4 KiB at a time would take longer than
/// painting it, so Linux is asked for huge pages.
pub(super) struct Memory {
    map: MmapMut,
    length: usize,
}

pub(super) type Canvas = image::ImageBuffer<image::Rgba<u8>, Memory>;

pub(super) fn blank(width: u32, height: u32) -> Canvas {
    let length = width as usize * height as usize * 4;
    let map = MmapMut::map_anon(length.next_multiple_of(HUGE_PAGE)).expect("there is memory for a page");
    // A kernel that has none gives ordinary pages.
    #[cfg(target_os = "linux")]
    let _ = map.advise(memmap2::Advice::HugePage);
    Canvas::from_raw(width, height, Memory { map, length }).expect("the memory has the page's size")
}

impl Deref for Memory {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.map[..self.length]
    }
}

impl DerefMut for Memory {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.map[..self.length]
    }
}
