//! Scenes as the pages of a PDF, with subset fonts and text that can be searched. Each page is
//! tagged as one figure with its alt text, as PDF/UA-1 asks.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io::Write;
use std::sync::Arc;

use krilla::color::separation::{self, SeparationColorant, SeparationSpace};
use krilla::color::{self, cmyk, luma, rgb};
use krilla::configure::{Accessibility, ConfigurationBuilder, PdfVersion};
use krilla::geom::{self, PathBuilder, Transform};
use krilla::graphic::Graphic;
use krilla::metadata::Metadata;
use krilla::outline::Outline;
use krilla::page::PageSettings;
use krilla::paint::{self, Fill, FillRule, LineCap, LineJoin, Paint, StrokeDash};
use krilla::surface::Surface;
use krilla::tagging::{self, ContentTag, TagGroup, TagTree};
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use krilla::{Document, SerializeSettings};

use super::{Tick, trace};
use crate::error::{Error, Result, option, refuse};
use crate::scene::{
    Cmyk, Color, ColorSpace, Face, Film, GlyphRun, Ink, Item, Page, SOLID, Scene, Shape, Stroke,
    Text, Vec2, WEIGHT_AXIS, is_blank,
};

/// Compressing a page leaves about 300 KB of memory in fragments, so a longer film is not
/// compressed.
const MOST_COMPRESSED: usize = 500;

type EmbeddedFonts = Vec<(Arc<Face>, Font)>;

pub(crate) fn still(scene: &Scene, page: &Page, out: &mut dyn Write) -> Result<()> {
    let mut fonts = EmbeddedFonts::new();
    write(page, std::slice::from_ref(&page.alt), out, |_, surface| {
        draw(surface, scene, page.color_space, &mut fonts)
    })
}

/// A page for each frame. Each piece is in the file once, and the pages only place it.
pub(crate) fn film(film: &dyn Film, page: &Page, out: &mut dyn Write, tick: Tick) -> Result<()> {
    let (mut fonts, mut graphics) = (EmbeddedFonts::new(), HashMap::new());
    let alts: Vec<_> = (0..film.frames())
        .map(|frame| page.narration(film, frame).alt)
        .collect();
    write(page, &alts, out, |frame, surface| {
        let pieces = film
            .pieces(frame)
            .into_iter()
            .map(|(key, at)| (Some(key), at));
        for (key, at) in [(None, Vec2::ZERO)].into_iter().chain(pieces) {
            let graphic = match graphics.entry(key) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let scene = new
                        .key()
                        .as_deref()
                        .map_or_else(|| film.backdrop().clone(), |key| film.drawing(key));
                    let mut stream = surface.stream_builder();
                    draw(&mut stream.surface(), &scene, page.color_space, &mut fonts)?;
                    new.insert(scene.ink().map(|_| Graphic::new(stream.finish(), false)))
                }
            };
            if let Some(graphic) = graphic {
                surface.push_transform(&Transform::from_translate(at.x as f32, at.y as f32));
                surface.draw_graphic(graphic.clone());
                surface.pop();
            }
        }
        tick(1)?;
        Ok(())
    })
}

/// There is a page for each alt text.
fn write(
    page: &Page,
    alts: &[String],
    out: &mut dyn Write,
    mut fill: impl FnMut(usize, &mut Surface) -> Result<()>,
) -> Result<()> {
    let mut document = new_document(page, alts.len());
    let settings = PageSettings::from_wh(page.width as f32, page.height as f32)
        .ok_or_else(|| Error::new("the page has no size"))?;
    let mut tags = TagTree::new().with_lang(Some(page.language.clone()));
    for (index, alt) in alts.iter().enumerate() {
        let mut sheet = document.start_page_with(settings.clone());
        let mut surface = sheet.surface();
        let content = surface.start_tagged(ContentTag::Other);
        if !page.transparent {
            draw_shape(
                &mut surface,
                &Shape::filled(page.outline(), page.background),
                page.color_space,
            );
        }
        // The library panics if a page is dropped with a tag still open.
        let filled = fill(index, &mut surface);
        surface.end_tagged();
        filled?;
        let alt = if is_blank(alt) { &page.title } else { alt };
        let figure = tagging::Tag::Figure(Some(alt.clone()));
        tags.push(TagGroup::with_children(figure, vec![content.into()]));
    }
    document.set_tag_tree(tags);
    Ok(out.write_all(&document.finish().map_err(|_| unusable_font())?)?)
}

fn new_document(page: &Page, pages: usize) -> Document {
    // pdfTeX warns of any version above this.
    let configuration = ConfigurationBuilder::new()
        .with_version(PdfVersion::Pdf15)
        .with_accessibility_validator(Accessibility::UA1)
        .finish()
        .expect("the standard allows the version");
    let mut document = Document::new_with(SerializeSettings {
        enable_tagging: true,
        compress_content_streams: pages <= MOST_COMPRESSED,
        configuration,
        ..Default::default()
    });
    let metadata = Metadata::new()
        .creator("hanoifig".into())
        .title(page.title.clone());
    document.set_metadata(
        metadata
            .description(page.alt.clone())
            .language(page.language.clone()),
    );
    document.set_outline(Outline::new());
    document
}

fn draw(
    surface: &mut Surface,
    scene: &Scene,
    space: ColorSpace,
    fonts: &mut EmbeddedFonts,
) -> Result<()> {
    for item in &scene.items {
        match item {
            Item::Shape(shape) => draw_shape(surface, shape, space),
            Item::Text(text) => {
                for run in &text.runs {
                    if run.face.may_be_embedded() {
                        draw_run(surface, text, run, font_for(&run.face, fonts)?, space);
                    } else {
                        let outline = Shape::filled(run.outline(text.origin), text.style.color);
                        draw_shape(surface, &outline, space);
                    }
                }
            }
        }
    }
    Ok(())
}

fn unusable_font() -> Error {
    refuse!(
        "the font cannot be embedded in a PDF";
        "try another {}, or write an svg or eps", option("font")
    )
}

fn font_for(face: &Arc<Face>, known: &mut EmbeddedFonts) -> Result<Font> {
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
            let [advance, x, y] = [g.advance, g.offset.x, -g.offset.y].map(|length| length as f32);
            KrillaGlyph::new(
                GlyphId::new(g.id),
                advance,
                x,
                y,
                0.0,
                g.bytes.clone(),
                None,
            )
        })
        .collect();
    surface.set_fill(Some(fill_of(text.style.color, space)));
    surface.set_stroke(None);
    let start = text.origin + run.start;
    let [x, y, slant, size] = [start.x, start.y, run.slant, run.size].map(|number| number as f32);
    let is_slanted = slant != 0.0;
    if is_slanted {
        surface.push_transform(&Transform::from_row(1.0, 0.0, -slant, 1.0, slant * y, 0.0));
    }
    surface.draw_glyphs(
        geom::Point::from_xy(x, y),
        &glyphs,
        font,
        &text.string,
        size,
        false,
    );
    if is_slanted {
        surface.pop();
    }
}

fn draw_shape(surface: &mut Surface, shape: &Shape, space: ColorSpace) {
    let mut builder = PathBuilder::new();
    trace!(builder, &shape.path, |point: kurbo::Point| point);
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
            color::Color::from(separation::Color::new(
                byte(f32::from(amount) / f32::from(SOLID)),
                plate,
            ))
            .into()
        }
    }
}

fn fill_of(color: Color, space: ColorSpace) -> Fill {
    Fill {
        paint: paint_of(color, space),
        rule: FillRule::NonZero,
        ..Default::default()
    }
}

fn stroke_of(stroke: Stroke, space: ColorSpace) -> paint::Stroke {
    let array: Vec<_> = stroke
        .dash_lengths()
        .into_iter()
        .map(|length| length as f32)
        .collect();
    let dash = (!stroke.dash.is_empty()).then_some(StrokeDash { array, offset: 0.0 });
    paint::Stroke {
        paint: paint_of(stroke.color, space),
        width: stroke.width as f32,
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
