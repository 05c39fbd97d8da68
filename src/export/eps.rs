//! A still as Encapsulated PostScript. Text is outlines, so none of it reaches the interpreter.

use std::io::Write;

use super::decimal;
use crate::error::Result;
use crate::scene::{Color, Item, Page, Path, Point, Rect, Scene, Segment};

pub(crate) fn write(scene: &Scene, page: &Page, out: &mut dyn Write) -> Result<()> {
    let (width, height) = (decimal(page.width), decimal(page.height));
    writeln!(out, "%!PS-Adobe-3.0 EPSF-3.0\n%%Creator: hanoifig")?;
    writeln!(out, "%%BoundingBox: 0 0 {} {}", width.ceil(), height.ceil())?;
    writeln!(out, "%%HiResBoundingBox: 0 0 {width} {height}\n%%LanguageLevel: 2\n%%Pages: 1\n%%EndComments")?;
    writeln!(out, "%%Page: 1 1\nsave 4 dict begin")?;
    writeln!(out, "/m /moveto load def /l /lineto load def /c /curveto load def /z /closepath load def")?;
    writeln!(out, "0 {height} translate 1 -1 scale 1 setlinejoin")?;
    if !page.transparent {
        trace(&Path::rounded(Rect::new(0.0, 0.0, page.width, page.height), 0.0), out)?;
        writeln!(out, "{} fill", set_color(page.background))?;
    }
    for item in &scene.items {
        match item {
            Item::Text(text) => {
                trace(&text.outline(), out)?;
                writeln!(out, "{} fill", set_color(text.style.color))?;
            }
            Item::Shape(shape) => {
                trace(&shape.path, out)?;
                if let Some(color) = shape.fill {
                    writeln!(out, "gsave {} fill grestore", set_color(color))?;
                }
                if let Some(stroke) = shape.stroke {
                    let dashes: String =
                        stroke.dash_lengths().into_iter().map(|d| format!("{} ", decimal(d))).collect();
                    let (color, width, cap) =
                        (set_color(stroke.color), decimal(stroke.width), u8::from(dashes.is_empty()));
                    writeln!(
                        out,
                        "{color} {width} setlinewidth {cap} setlinecap [{dashes}] 0 setdash stroke"
                    )?;
                }
            }
        }
    }
    Ok(writeln!(out, "end restore showpage\n%%EOF")?)
}

/// Greys are set as greys, so that a press prints them with black ink alone.
fn set_color(color: Color) -> String {
    let [r, g, b] = color.0.map(|channel| decimal(f32::from(channel) / 255.0));
    if color.is_grey() { format!("{r} setgray") } else { format!("{r} {g} {b} setrgbcolor") }
}

fn trace(path: &Path, out: &mut dyn Write) -> Result<()> {
    let pair = |point: Point| format!("{} {}", decimal(point.x), decimal(point.y));
    writeln!(out, "newpath")?;
    for segment in &path.0 {
        match *segment {
            Segment::Move(a) => writeln!(out, "{} m", pair(a)),
            Segment::Line(a) => writeln!(out, "{} l", pair(a)),
            Segment::Cubic(a, b, c) => writeln!(out, "{} {} {} c", pair(a), pair(b), pair(c)),
            Segment::Close => writeln!(out, "z"),
        }?;
    }
    Ok(())
}
