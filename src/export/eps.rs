//! A still as Encapsulated PostScript. Text is outlines, so none of it reaches the interpreter.

use std::io::Write;

use super::decimal;
use crate::error::Result;
use crate::scene::{BezPath, Cmyk, Color, ColorSpace, Ink, Item, Page, PathEl, SOLID, Scene};

pub(crate) fn write(scene: &Scene, page: &Page, out: &mut dyn Write) -> Result<()> {
    let (width, height) = (decimal(page.width), decimal(page.height));
    writeln!(out, "%!PS-Adobe-3.0 EPSF-3.0\n%%Creator: hanoifig")?;
    writeln!(out, "%%BoundingBox: 0 0 {} {}", width.ceil(), height.ceil())?;
    writeln!(
        out,
        "%%HiResBoundingBox: 0 0 {width} {height}\n%%LanguageLevel: 2\n%%Pages: 1"
    )?;
    if page.color_space == ColorSpace::Cmyk {
        declare_plates(scene.colors().chain([page.background]), out)?;
    }
    writeln!(out, "%%EndComments")?;
    let set_color = |color| set_color(color, page.color_space);
    writeln!(out, "%%Page: 1 1\nsave 4 dict begin")?;
    writeln!(
        out,
        "/m /moveto load def /l /lineto load def /c /curveto load def /z /closepath load def"
    )?;
    writeln!(out, "0 {height} translate 1 -1 scale 1 setlinejoin")?;
    if !page.transparent {
        trace(&page.outline(), out)?;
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
                    let dashes: String = stroke
                        .dash_lengths()
                        .into_iter()
                        .map(|d| format!("{} ", decimal(d)))
                        .collect();
                    let (color, width, cap) = (
                        set_color(stroke.color),
                        decimal(stroke.width),
                        u8::from(dashes.is_empty()),
                    );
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

/// The comments from which a layout program learns which plates the picture needs.
fn declare_plates(colors: impl Iterator<Item = Color>, out: &mut dyn Write) -> Result<()> {
    let (mut most, mut spots) = ([0; 4], Vec::new());
    for color in colors {
        match color.ink {
            Ink::Process(inks) => most = std::array::from_fn(|i| inks.0[i].max(most[i])),
            Ink::Spot(spot, _) if !spots.contains(&spot) => spots.push(spot),
            Ink::Spot(..) => {}
        }
    }
    let used = ["Cyan", "Magenta", "Yellow", "Black"]
        .into_iter()
        .zip(most)
        .filter(|&(_, amount)| amount > 0);
    let used: String = used.map(|(name, _)| format!(" {name}")).collect();
    writeln!(out, "%%DocumentProcessColors:{used}")?;
    for (i, spot) in spots.iter().enumerate() {
        writeln!(
            out,
            "{} {}",
            if i == 0 {
                "%%DocumentCustomColors:"
            } else {
                "%%+"
            },
            string(&spot.name)
        )?;
    }
    for (i, spot) in spots.iter().enumerate() {
        let comment = if i == 0 { "%%CMYKCustomColor:" } else { "%%+" };
        writeln!(
            out,
            "{comment} {} {}",
            amounts(spot.process),
            string(&spot.name)
        )?;
    }
    Ok(())
}

/// A PostScript string, in which no byte has a meaning.
fn string(text: &str) -> String {
    let escaped = |byte: u8| {
        if byte.is_ascii_alphanumeric() || b" -_.+".contains(&byte) {
            char::from(byte).into()
        } else {
            format!("\\{byte:03o}")
        }
    };
    format!("({})", text.bytes().map(escaped).collect::<String>())
}

fn amounts(inks: Cmyk) -> String {
    inks.shares()
        .map(|share| decimal(share.into()).to_string())
        .join(" ")
}

fn set_color(color: Color, space: ColorSpace) -> String {
    let [r, g, b] = color
        .rgb
        .0
        .map(|channel| decimal(f64::from(channel) / 255.0));
    match (space, color.ink) {
        // Greys are set as greys, so that a press prints them with black ink alone.
        (ColorSpace::Rgb, _) if color.rgb.is_grey() => format!("{r} setgray"),
        (ColorSpace::Rgb, _) => format!("{r} {g} {b} setrgbcolor"),
        (ColorSpace::Cmyk, Ink::Process(inks)) => format!("{} setcmykcolor", amounts(inks)),
        (ColorSpace::Cmyk, Ink::Spot(spot, amount)) => {
            let (name, [c, m, y, k]) = (
                string(&spot.name),
                spot.process.shares().map(f64::from).map(decimal),
            );
            let as_process =
                format!("{{dup {c} mul exch dup {m} mul exch dup {y} mul exch {k} mul}}");
            let tint = decimal(f64::from(amount) / f64::from(SOLID));
            format!(
                "[/Separation {name} cvn /DeviceCMYK {as_process}] setcolorspace {tint} setcolor"
            )
        }
    }
}

fn trace(path: &BezPath, out: &mut dyn Write) -> Result<()> {
    let pair = |point: kurbo::Point| format!("{} {}", decimal(point.x), decimal(point.y));
    writeln!(out, "newpath")?;
    for segment in path.elements() {
        match *segment {
            PathEl::MoveTo(a) => writeln!(out, "{} m", pair(a)),
            PathEl::LineTo(a) => writeln!(out, "{} l", pair(a)),
            PathEl::QuadTo(..) => unreachable!("no figure or glyph has a quadratic curve"),
            PathEl::CurveTo(a, b, c) => writeln!(out, "{} {} {} c", pair(a), pair(b), pair(c)),
            PathEl::ClosePath => writeln!(out, "z"),
        }?;
    }
    Ok(())
}
