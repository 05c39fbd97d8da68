//! The canvas that a picture is exported on.

use super::Color;

/// A width or height as a user gives it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Length {
    Points(f64),
    Pixels(u32),
}

#[derive(Debug, Clone)]
pub(crate) struct Page {
    /// The physical size, in points.
    pub width: f32,
    pub height: f32,
    /// The size of a raster. Nothing has checked it against the limits until one is asked for.
    pub pixels: [u32; 2],
    /// Pixels in a point.
    pub scale: f64,
    /// Whether the user asked for pixels and not for a physical size.
    pub sized_in_pixels: bool,
    pub background: Color,
    /// Whether the background is left unpainted.
    pub transparent: bool,
    /// The picture in words, for formats that can carry them, and the tag of their language.
    pub alt: String,
    pub language: &'static str,
}
