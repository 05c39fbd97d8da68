//! A still as SVG, with text as outlines so that it looks the same everywhere.

use std::fmt::Write as _;
use std::io::Write;
use std::sync::Arc;

use super::decimal;
use crate::error::Result;
use crate::markup;
use crate::scene::{Face, Item, Page, Path, Point, Scene, Segment, Shape};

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
    let glyphs = define_glyphs(scene, out)?;
    for item in &scene.items {
        match item {
            Item::Shape(shape) => write_shape(shape, out)?,
            Item::Text(text) => {
                let zoom = text.style.size / GLYPH_SIZE;
                let (x, y, color) = (decimal(text.origin.x), decimal(text.origin.y), text.style.color);
                write!(out, r#"<g aria-label="{}" fill="{color}" "#, markup::xml(&text.string))?;
                write!(out, r#"transform="translate({x} {y}) scale({zoom})">"#)?;
                for (face, id, at) in text.glyphs() {
                    let Some(glyph) = glyphs.iter().find(|glyph| glyph.is(face, id)) else { continue };
                    let at = (at - text.origin) * (1.0 / zoom);
                    write!(
                        out,
                        r##"<use xlink:href="#{}" x="{}" y="{}"/>"##,
                        glyph.name,
                        decimal(at.x),
                        decimal(at.y)
                    )?;
                }
                writeln!(out, "</g>")?;
            }
        }
    }
    Ok(writeln!(out, "</svg>")?)
}

struct Defined<'a> {
    face: &'a Arc<Face>,
    id: u32,
    name: String,
}

impl Defined<'_> {
    fn is(&self, face: &Arc<Face>, id: u32) -> bool {
        self.id == id && Arc::ptr_eq(self.face, face)
    }
}

fn define_glyphs<'a>(scene: &'a Scene, out: &mut dyn Write) -> Result<Vec<Defined<'a>>> {
    let mut glyphs: Vec<Defined> = Vec::new();
    writeln!(out, "<defs>")?;
    for (face, id, _) in scene.texts().flat_map(|text| text.glyphs()) {
        if face.outline(id).0.is_empty() || glyphs.iter().any(|glyph| glyph.is(face, id)) {
            continue;
        }
        let mut path = Path::clone(&face.outline(id));
        path.map(|point| point * GLYPH_SIZE);
        let data = path_data(&path);
        // Named after its outline, so that figures pasted into one web page can't mix glyphs up.
        let hash = data
            .bytes()
            .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        let name = format!("g{id}-{hash:x}");
        writeln!(out, r#"<path id="{name}" d="{data}"/>"#)?;
        glyphs.push(Defined { face, id, name });
    }
    writeln!(out, "</defs>")?;
    Ok(glyphs)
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
