//! The canvas that a picture is exported on.

use std::sync::Arc;

use super::{BezPath, Body, Color, ColorSpace, Film, Narration, PathExt, Rect, RectExt, Vec2, pt};
use crate::error::{Result, refuse};
use crate::limits;

/// A width or a height.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Length {
    /// A size on paper, at 72 points to the inch: from 18 points to 5,080 mm.
    Points(f64),
    /// From 64 to 20,000.
    Pixels(u32),
}

impl Length {
    const FEWEST_PIXELS: u32 = 64;
    const FEWEST_POINTS: f64 = 18.0;
    /// The longest side of a PDF page.
    pub(crate) const MOST_POINTS: f64 = 14_400.0;

    /// A size on paper.
    pub const fn millimetres(millimetres: f64) -> Self {
        Self::Points(millimetres * 72.0 / 25.4)
    }

    /// A size on paper.
    pub const fn inches(inches: f64) -> Self {
        Self::Points(inches * 72.0)
    }

    /// Refuses a length that nothing can be drawn in, or that no format holds.
    pub(crate) fn check(self) -> Result<()> {
        match self {
            Self::Pixels(pixels) if pixels < Self::FEWEST_PIXELS => Err(refuse!(
                "{pixels} pixels are too few to draw in";
                "use {} or more, or a size on paper such as 60mm", Self::FEWEST_PIXELS
            )),
            Self::Pixels(pixels) => limits::RASTER_SIDE.check(pixels),
            Self::Points(Self::FEWEST_POINTS..=Self::MOST_POINTS) => Ok(()),
            Self::Points(points) => Err(refuse!(
                "{} mm is too {} to draw",
                format!("{:.1}", points * 25.4 / 72.0),
                if points > Self::MOST_POINTS { "large" } else { "small" };
                "use a size such as 150mm; the limit is 5080mm"
            )),
        }
    }
}

/// How an SVG holds its text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum SvgText {
    /// As shapes, which look the same everywhere.
    #[default]
    Outlines,
    /// As text that a drawing program can edit. It needs the fonts to be installed there.
    Text,
}

/// What a picture is written as. A PNG records it.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Purpose {
    Figure,
    /// With its number, so that a user's copy of it under another number is the user's.
    Frame(usize),
    Feedback,
    Difference,
}

/// A picture as it is shown to a reader whose page is dark. A film's pieces have the same keys and
/// places in both looks.
pub(crate) struct DarkLook {
    pub body: Body,
    pub background: Color,
}

#[derive(Clone)]
pub(crate) struct Page {
    /// The physical size, in points.
    pub width: f64,
    pub height: f64,
    /// The size of a raster. Nothing has checked it against the limits until one is asked for.
    pub pixels: [u32; 2],
    /// Pixels in a point.
    pub scale: f64,
    /// Whether the user asked for pixels and not for a physical size.
    pub sized_in_pixels: bool,
    pub background: Color,
    pub color_space: ColorSpace,
    /// Whether the background is left unpainted.
    pub transparent: bool,
    /// The picture in words, for formats that can carry them, and the tag of their language.
    pub alt: String,
    pub language: String,
    /// What a viewer calls the document: its own title, or else the start of its caption.
    pub title: String,
    /// What a deck's buttons say: back, forward and full screen.
    pub buttons: [String; 3],
    /// For the formats that can follow the reader's page, if the theme does.
    pub dark: Option<Arc<DarkLook>>,
    pub svg_text: SvgText,
    pub purpose: Purpose,
}

impl Page {
    /// The page of one frame.
    pub fn of_frame(&self, film: &dyn Film, frame: usize) -> Self {
        let dark = |dark: &DarkLook| DarkLook {
            body: dark.body.frame(frame),
            ..*dark
        };
        Self {
            alt: self.narration(film, frame).alt,
            dark: self.dark.as_deref().map(dark).map(Arc::new),
            ..self.clone()
        }
    }

    /// A frame's own words, or else the film's.
    pub fn narration(&self, film: &dyn Film, frame: usize) -> Narration {
        film.narration(frame).unwrap_or_else(|| Narration {
            sentence: self.title.clone(),
            alt: self.alt.clone(),
        })
    }

    /// The nearest corner of a pixel.
    pub fn snap(&self, at: Vec2) -> Vec2 {
        let pixel = (at * self.scale).round();
        pt(pixel.x / self.scale, pixel.y / self.scale)
    }

    pub fn outline(&self) -> BezPath {
        BezPath::rounded(Rect::sized(0.0, 0.0, self.width, self.height), 0.0)
    }

    /// The same page, for a format that has one look.
    pub fn light(&self) -> Self {
        Self {
            dark: None,
            ..self.clone()
        }
    }

    /// For a format that cannot leave its background unpainted.
    pub fn opaque(&self) -> Self {
        Self {
            transparent: false,
            ..self.clone()
        }
    }

    /// The same page, with so many pixels in a point.
    pub fn at_scale(&self, scale: f64) -> Self {
        let pixels = [self.width, self.height].map(|side| (side * scale).round().max(1.0) as u32);
        Self {
            pixels,
            scale,
            ..self.clone()
        }
    }
}

pub(crate) fn in_millimetres(points: f64) -> f64 {
    points * 25.4 / 72.0
}
