//! A still as SVG, with text as outlines so that it looks the same everywhere.

use std::collections::{HashMap, HashSet};
use std::fmt::Write as _;
use std::io::Write;
use std::sync::Arc;

use super::decimal;
use crate::error::Result;
use crate::markup;
use crate::scene::{Face, Glyph, GlyphRun, Item, Page, Path, Point, Scene, Segment, Shape, Text};

/// Glyphs are defined once, at this size, and scaled where they are used.
const GLYPH_SIZE: f32 = 10.0;

pub(crate) fn write(scene: &Scene, page: &Page, out: &mut dyn Write) -> Result<()> {
    let (width, height) = (decimal(page.width), decimal(page.height));
    let [outer_width, outer_height] = if page.sized_in_pixels {
        page.pixels.map(|pixels| pixels.to_string())
    } else {
        [page.width, page.height].map(|points| format!("{}mm", decimal(points * 25.4 / 72.0)))
    };
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{outer_width}" height="{outer_height}" viewBox="0 0 {width} {height}" role="img" xml:lang="{}" stroke-linejoin="round">"#,
        page.language
    )?;
    writeln!(out, "<desc>{}</desc>", markup::xml(&page.alt))?;
    if !page.transparent {
        writeln!(out, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, page.background)?;
    }
    let names = define_glyphs(scene, out)?;
    for item in &scene.items {
        match item {
            Item::Shape(shape) => write_shape(shape, out)?,
            Item::Text(text) => write_text(text, &names, out)?,
        }
    }
    Ok(writeln!(out, "</svg>")?)
}

/// What makes one outline differ from another: the font, the glyph, and the bits of its size and slant.
type GlyphKey = (*const Face, u32, [u32; 2]);

fn key(text: &Text, run: &GlyphRun, id: u32) -> GlyphKey {
    (Arc::as_ptr(&run.face), id, [run.size / text.style.size, run.slant].map(f32::to_bits))
}

/// Writes each outline once, and returns the names of those that are not blank.
fn define_glyphs(scene: &Scene, out: &mut dyn Write) -> Result<HashMap<GlyphKey, String>> {
    let (mut names, mut written) = (HashMap::new(), HashSet::new());
    writeln!(out, "<defs>")?;
    for (text, run) in scene.texts().flat_map(|text| text.runs.iter().map(move |run| (text, run))) {
        for &Glyph { id, .. } in &run.glyphs {
            if run.face.outline(id).0.is_empty() || names.contains_key(&key(text, run, id)) {
                continue;
            }
            let data = path_data(&run.glyph(id, GLYPH_SIZE / text.style.size));
            // Named after its outline, so that figures pasted into one web page can't mix glyphs up.
            let hash = data
                .bytes()
                .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
            let name = format!("g{id}-{hash:x}");
            if written.insert(name.clone()) {
                writeln!(out, r#"<path id="{name}" d="{data}"/>"#)?;
            }
            names.insert(key(text, run, id), name);
        }
    }
    writeln!(out, "</defs>")?;
    Ok(names)
}

fn write_text(text: &Text, names: &HashMap<GlyphKey, String>, out: &mut dyn Write) -> Result<()> {
    let zoom = text.style.size / GLYPH_SIZE;
    let (x, y, color) = (decimal(text.origin.x), decimal(text.origin.y), text.style.color);
    write!(out, r#"<g aria-label="{}" fill="{color}" "#, markup::xml(&text.string))?;
    write!(out, r#"transform="translate({x} {y}) scale({zoom})">"#)?;
    for run in &text.runs {
        for (id, at) in run.places(Point::default()) {
            let Some(name) = names.get(&key(text, run, id)) else { continue };
            write!(
                out,
                r##"<use xlink:href="#{name}" x="{}" y="{}"/>"##,
                decimal(at.x / zoom),
                decimal(at.y / zoom)
            )?;
        }
    }
    Ok(writeln!(out, "</g>")?)
}

fn write_shape(shape: &Shape, out: &mut dyn Write) -> Result<()> {
    let fill = shape.fill.map_or("none".into(), |color| color.to_string());
    write!(out, r#"<path d="{}" fill="{fill}""#, path_data(&shape.path))?;
    if let Some(stroke) = shape.stroke {
        write!(out, r#" stroke="{}" stroke-width="{}""#, stroke.color, decimal(stroke.width))?;
        let dashes: Vec<_> =
            stroke.dash_lengths().into_iter().map(|length| decimal(length).to_string()).collect();
        if dashes.is_empty() {
            write!(out, r#" stroke-linecap="round""#)?;
        } else {
            write!(out, r#" stroke-dasharray="{}""#, dashes.join(" "))?;
        }
    }
    Ok(writeln!(out, "/>")?)
}

fn path_data(path: &Path) -> String {
    let mut data = String::new();
    for segment in &path.0 {
        let (letter, points): (char, &[Point]) = match segment {
            Segment::Move(a) => ('M', &[*a]),
            Segment::Line(a) => ('L', &[*a]),
            Segment::Cubic(a, b, c) => ('C', &[*a, *b, *c]),
            Segment::Close => ('Z', &[]),
        };
        data.push(letter);
        for (i, point) in points.iter().enumerate() {
            let space = if i == 0 { "" } else { " " };
            write!(data, "{space}{} {}", decimal(point.x), decimal(point.y))
                .expect("a string takes any text");
        }
    }
    data
}
