//! Scenes as the pages of a PDF, with subset fonts and text that can be searched.

use std::io::Write;
use std::sync::Arc;

use krilla::color::separation::{self, SeparationColorant, SeparationSpace};
use krilla::color::{self, cmyk, luma, rgb};
use krilla::geom::{self, PathBuilder, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{self, Fill, FillRule, LineCap, LineJoin, Paint, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use krilla::{Document, SerializeSettings};

use crate::error::{Arg, Error, Result, refuse};
use crate::scene::{
    Cmyk, Color, ColorSpace, Face, GlyphRun, Ink, Item, Page, Path, Rect, SOLID, Scene, Segment, Shape,
    Stroke, Text, WEIGHT_AXIS,
};

pub(crate) fn write(scenes: impl Iterator<Item = Scene>, page: &Page, out: &mut dyn Write) -> Result<()> {
    let mut document = Document::new_with(SerializeSettings { enable_tagging: false, ..Default::default() });
    document.set_metadata(
        Metadata::new()
            .creator("hanoifig".into())
            .description(page.alt.clone())
            .language(page.language.clone()),
    );
    let settings =
        PageSettings::from_wh(page.width, page.height).ok_or_else(|| Error::new("the page has no size"))?;
    let (space, mut fonts) = (page.color_space, Vec::new());
    for scene in scenes {
        let mut sheet = document.start_page_with(settings.clone());
        let mut surface = sheet.surface();
        if !page.transparent {
            let path = Path::rounded(Rect::new(0.0, 0.0, page.width, page.height), 0.0);
            draw_shape(&mut surface, &Shape::filled(path, page.background), space);
        }
        for item in &scene.items {
            match item {
                Item::Shape(shape) => draw_shape(&mut surface, shape, space),
                Item::Text(text) => {
                    for run in &text.runs {
                        if run.face.may_be_embedded() {
                            draw_run(&mut surface, text, run, font_for(&run.face, &mut fonts)?, space);
                        } else {
                            draw_shape(
                                &mut surface,
                                &Shape::filled(run.outline(text.origin), text.style.color),
                                space,
                            );
                        }
                    }
                }
            }
        }
    }
    Ok(out.write_all(&document.finish().map_err(|_| unusable_font())?)?)
}

fn unusable_font() -> Error {
    refuse!("the font cannot be embedded in a PDF"; "try another {}, or write an svg or eps", Arg::Font)
}

fn font_for(face: &Arc<Face>, known: &mut Vec<(Arc<Face>, Font)>) -> Result<Font> {
    if let Some((_, font)) = known.iter().find(|(other, _)| Arc::ptr_eq(other, face)) {
        return Ok(font.clone());
    }
    let weight = face.weight.map(|weight| (Tag::new(WEIGHT_AXIS), weight));
    let font = Font::new_variable(face.bytes.clone().into(), face.index, weight.as_slice())
        .ok_or_else(unusable_font)?;
    known.push((face.clone(), font.clone()));
    Ok(font)
}

fn draw_run(surface: &mut Surface, text: &Text, run: &GlyphRun, font: Font, space: ColorSpace) {
    let glyphs: Vec<_> = run
        .glyphs
        .iter()
        .map(|g| {
            KrillaGlyph::new(
                GlyphId::new(g.id),
                g.advance,
                g.offset.x,
                -g.offset.y,
                0.0,
                g.bytes.clone(),
                None,
            )
        })
        .collect();
    surface.set_fill(Some(fill_of(text.style.color, space)));
    surface.set_stroke(None);
    let start = text.origin + run.start;
    let is_slanted = run.slant != 0.0;
    if is_slanted {
        surface.push_transform(&Transform::from_row(1.0, 0.0, -run.slant, 1.0, run.slant * start.y, 0.0));
    }
    surface.draw_glyphs(geom::Point::from_xy(start.x, start.y), &glyphs, font, &text.string, run.size, false);
    if is_slanted {
        surface.pop();
    }
}

fn draw_shape(surface: &mut Surface, shape: &Shape, space: ColorSpace) {
    let mut builder = PathBuilder::new();
    for segment in &shape.path.0 {
        match *segment {
            Segment::Move(a) => builder.move_to(a.x, a.y),
            Segment::Line(a) => builder.line_to(a.x, a.y),
            Segment::Cubic(a, b, c) => builder.cubic_to(a.x, a.y, b.x, b.y, c.x, c.y),
            Segment::Close => builder.close(),
        }
    }
    if let Some(path) = builder.finish() {
        surface.set_fill(shape.fill.map(|color| fill_of(color, space)));
        surface.set_stroke(shape.stroke.map(|stroke| stroke_of(stroke, space)));
        surface.draw_path(&path);
    }
}

fn paint_of(color: Color, space: ColorSpace) -> Paint {
    let byte = |share: f32| (share * 255.0).round() as u8;
    let process = |inks: Cmyk| {
        let [c, m, y, k] = inks.shares().map(byte);
        cmyk::Color::new(c, m, y, k)
    };
    let [r, g, b] = color.rgb.0;
    match (space, color.ink) {
        // Greys are set as greys, so that a press prints them with black ink alone.
        (ColorSpace::Rgb, _) if color.rgb.is_grey() => luma::Color::new(r).into(),
        (ColorSpace::Rgb, _) => rgb::Color::new(r, g, b).into(),
        (ColorSpace::Cmyk, Ink::Process(inks)) => process(inks).into(),
        (ColorSpace::Cmyk, Ink::Spot(spot, amount)) => {
            let plate = SeparationSpace::new(
                SeparationColorant::Custom(spot.name.clone()),
                process(spot.process).into(),
            );
            color::Color::from(separation::Color::new(byte(f32::from(amount) / f32::from(SOLID)), plate))
                .into()
        }
    }
}

fn fill_of(color: Color, space: ColorSpace) -> Fill {
    Fill { paint: paint_of(color, space), rule: FillRule::NonZero, ..Default::default() }
}

fn stroke_of(stroke: Stroke, space: ColorSpace) -> paint::Stroke {
    let dash = (!stroke.dash.is_empty()).then(|| StrokeDash { array: stroke.dash_lengths(), offset: 0.0 });
    paint::Stroke {
        paint: paint_of(stroke.color, space),
        width: stroke.width,
        line_cap: if dash.is_some() { LineCap::Butt } else { LineCap::Round },
        line_join: LineJoin::Round,
        dash,
        ..Default::default()
    }
}
