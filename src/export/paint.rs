//! A scene's fills, strokes and shadows as paths in pixels, which can paint any strip of its rows.

use image::GrayImage;
use imageproc::filter::separable_filter_equal;
use kurbo::{Affine, CubicBez, PathEl, Point};
use tiny_skia::{
    FillRule, LineCap, LineJoin, Mask, Paint, Path, PathBuilder, PathSegment, PixmapMut,
    StrokeDash, Transform,
};

use super::line_mask::LongLine;
use super::runs::Pixel;
use super::trace;
use crate::scene::{BezPath, Color, Item, Scene, Shape, Stroke, Vec2};

/// How dark a shadow is at most, out of 255.
const SHADOW_OPACITY: u16 = 110;
/// A fill of more segments than this is thinned for each strip.
const LONG_PATH: usize = 1024;
/// A solid line of more segments than this is faster to draw as a `LongLine`.
const LONG_LINE: usize = 32;
/// In pixels, how far a quadratic curve may stray from the cubic that it stands for.
const CURVE_TOLERANCE: f64 = 0.02;

pub(super) enum Layer {
    Path(Path, Tool),
    Line(LongLine),
}

pub(super) enum Tool {
    Fill(Color),
    Stroke(Color, tiny_skia::Stroke),
    /// With its spread in pixels.
    Shadow(f32),
}

/// What a scene paints, from the bottom up, with its origin at pixel `origin`.
pub(super) fn layers(scene: &Scene, scale: f64, origin: Vec2) -> Vec<Layer> {
    let mut layers = Vec::new();
    let place = |point: Point| origin + point.to_vec2() * scale;
    let traced = |path: &BezPath, tool| {
        let mut builder = PathBuilder::with_capacity(path.elements().len(), path.elements().len());
        if matches!(tool, Tool::Fill(_)) {
            without_cubics(path, CURVE_TOLERANCE / scale, |element| {
                trace!(builder, [element], place);
            });
        } else {
            trace!(builder, path.iter(), place);
        }
        builder.finish().map(|path| Layer::Path(path, tool))
    };
    for item in &scene.items {
        let Shape {
            path,
            fill,
            stroke,
            shadow,
        } = match item {
            Item::Shape(shape) => shape,
            Item::Text(text) => {
                layers.extend(traced(&text.outline(), Tool::Fill(text.style.color)));
                continue;
            }
        };
        layers
            .extend(shadow.and_then(|spread| traced(path, Tool::Shadow((spread * scale) as f32))));
        layers.extend(fill.and_then(|color| traced(path, Tool::Fill(color))));
        layers.extend(stroke.and_then(|stroke| {
            if path.elements().len() <= LONG_LINE || !stroke.dash.is_empty() {
                return traced(path, Tool::Stroke(stroke.color, pen(stroke, scale)));
            }
            let to_pixels = Affine::scale(scale).then_translate(origin);
            let placed = path.iter().map(|element| to_pixels * element);
            let width = (stroke.raster_width * scale) as f32;
            Some(Layer::Line(LongLine::new(placed, width, stroke.color.rgb)))
        }));
    }
    layers
}

/// Gives a path with quadratic curves for its cubics. tiny-skia cuts a filled cubic at a strip's
/// edge with cosines, whose last bits differ between platforms.
fn without_cubics(path: &BezPath, tolerance: f64, mut each: impl FnMut(PathEl)) {
    let mut end = Point::ZERO;
    for element in path.iter() {
        if let PathEl::CurveTo(a, b, c) = element {
            for (_, _, quad) in CubicBez::new(end, a, b, c).to_quads(tolerance) {
                each(PathEl::QuadTo(quad.p1, quad.p2));
            }
        } else {
            each(element);
        }
        end = element.end_point().unwrap_or(end);
    }
}

fn pen(stroke: Stroke, scale: f64) -> tiny_skia::Stroke {
    let lengths = stroke.dash_lengths().into_iter();
    let dash = StrokeDash::new(lengths.map(|length| (length * scale) as f32).collect(), 0.0);
    tiny_skia::Stroke {
        width: (stroke.raster_width * scale) as f32,
        line_cap: if dash.is_some() {
            LineCap::Butt
        } else {
            LineCap::Round
        },
        line_join: LineJoin::Round,
        dash,
        ..Default::default()
    }
}

/// Paints over premultiplied pixels, which are the picture's rows from `first_row` on.
pub(super) fn paint(layers: &[Layer], strip: &mut [Pixel], width: u32, first_row: u32) {
    let height = strip.len() as u32 / width.max(1);
    let Some(mut pixmap) = PixmapMut::from_bytes(strip.as_flattened_mut(), width, height) else {
        return;
    };
    let (top, bottom) = (first_row as f32, (first_row + height) as f32);
    let shift = Transform::from_translate(0.0, -top);
    for layer in layers {
        let (path, tool) = match layer {
            Layer::Path(path, tool) => (path, tool),
            Layer::Line(line) => {
                let pixels = pixmap.data_mut().as_chunks_mut().0;
                line.paint(pixels, width as usize, first_row as i32);
                continue;
            }
        };
        let reach = match tool {
            Tool::Fill(_) => 1.0,
            Tool::Stroke(_, pen) => pen.width + 1.0,
            Tool::Shadow(spread) => 2.0 * spread + 2.0,
        };
        if path.bounds().bottom() + reach < top || path.bounds().top() - reach > bottom {
            continue;
        }
        match tool {
            Tool::Fill(color) => {
                let thinned = (path.len() > LONG_PATH).then(|| thinned(path, top, bottom));
                let path = thinned.as_ref().and_then(Option::as_ref).unwrap_or(path);
                pixmap.fill_path(path, &paint_of(*color), FillRule::Winding, shift, None);
            }
            Tool::Stroke(color, pen) => {
                pixmap.stroke_path(path, &paint_of(*color), pen, shift, None);
            }
            Tool::Shadow(spread) => shadow(&mut pixmap, top, path, *spread),
        }
    }
}

/// A path that fills the same between two heights. Its lines that stay above or below them are
/// joined into one.
fn thinned(path: &Path, top: f32, bottom: f32) -> Option<Path> {
    let side = |point: tiny_skia::Point| i8::from(point.y > bottom) - i8::from(point.y < top);
    let (mut builder, mut skipped, mut last_side) = (PathBuilder::new(), None, 0);
    for segment in path.segments() {
        match segment {
            PathSegment::LineTo(end) if last_side != 0 && side(end) == last_side => {
                skipped = Some(end);
                continue;
            }
            _ => (),
        }
        if let Some(end) = skipped.take() {
            builder.line_to(end.x, end.y);
        }
        match segment {
            PathSegment::MoveTo(a) => builder.move_to(a.x, a.y),
            PathSegment::LineTo(a) => builder.line_to(a.x, a.y),
            PathSegment::QuadTo(a, b) => builder.quad_to(a.x, a.y, b.x, b.y),
            PathSegment::CubicTo(a, b, c) => builder.cubic_to(a.x, a.y, b.x, b.y, c.x, c.y),
            PathSegment::Close => builder.close(),
        }
        last_side = builder.last_point().map_or(0, side);
    }
    if let Some(end) = skipped {
        builder.line_to(end.x, end.y);
    }
    builder.finish()
}

/// Darkens the pixels under a blurred copy of a path, dropped a little.
fn shadow(pixmap: &mut PixmapMut, first_row: f32, path: &Path, spread: f32) {
    // A blur costs its radius for every pixel, so a wide one is made small and enlarged.
    let shrink = (spread / 12.0).max(1.0);
    let bounds = path.bounds();

    let size = [bounds.width(), bounds.height()]
        .map(|side| ((side + 2.0 * spread) / shrink).ceil() as u32 + 1);
    let Some(mut mask) = Mask::new(size[0], size[1]) else {
        return;
    };
    let (left, top) = (
        (bounds.left() - spread).floor(),
        (bounds.top() - spread).floor(),
    );
    let into_mask =
        Transform::from_translate(-left, spread * 0.3 - top).post_scale(1.0 / shrink, 1.0 / shrink);
    mask.fill_path(path, FillRule::Winding, true, into_mask);
    let Some(mask) = GrayImage::from_raw(size[0], size[1], mask.take()) else {
        return;
    };
    let blurred = separable_filter_equal(&mask, &bell((spread * 0.3 / shrink).max(0.3)));
    let black = blurred
        .iter()
        .flat_map(|&cover| [0, 0, 0, (u16::from(cover) * SHADOW_OPACITY / 255) as u8]);
    let black: Vec<u8> = black.collect();
    let Some(black) = tiny_skia::PixmapRef::from_bytes(&black, size[0], size[1]) else {
        return;
    };
    let smooth = tiny_skia::PixmapPaint {
        quality: tiny_skia::FilterQuality::Bilinear,
        ..Default::default()
    };
    let onto_page = Transform::from_scale(shrink, shrink).post_translate(left, top - first_row);
    pixmap.draw_pixmap(0, 0, black, &smooth, onto_page, None);
}

/// The weights of a Gaussian blur. They need no exponential, whose last bits differ between
/// platforms.
fn bell(sigma: f32) -> Vec<f32> {
    let reach = (2.0 * sigma).ceil() as i16;
    let weight = |offset: i16| {
        let deviations = f32::from(offset) / sigma;
        (0..6).fold(1.0 - deviations * deviations / 128.0, |power, _| {
            power * power
        })
    };
    let total: f32 = (-reach..=reach).map(weight).sum();
    (-reach..=reach)
        .map(|offset| weight(offset) / total)
        .collect()
}

fn paint_of(color: Color) -> Paint<'static> {
    let mut paint = Paint::default();
    let [r, g, b] = color.rgb.0;
    paint.set_color_rgba8(r, g, b, 255);
    paint
}
