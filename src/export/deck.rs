//! A film as one web page of slides. Each piece is drawn once, and a slide is a list of places.

use std::collections::hash_map::{Entry, HashMap};
use std::io::Write;

use serde_json::json;

use super::svg::{LOOKS, SvgWriter};
use super::{Tick, decimal};
use crate::error::Result;
use crate::limits;
use crate::markup::{script, xml};
use crate::scene::{Film, Page};

pub(crate) fn write(film: &dyn Film, page: &Page, out: &mut dyn Write, tick: Tick) -> Result<()> {
    let (mut writer, mut backdrop, mut drawings) =
        (SvgWriter::new(page, true), Vec::new(), Vec::new());
    writer.backdrop(film.backdrop(), page, &mut backdrop)?;
    let (mut names, mut slides) = (HashMap::new(), String::new());
    for frame in 0..film.frames() {
        let mut pieces = Vec::new();
        for (key, at) in film.pieces(frame) {
            let name = match names.entry(key) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let name = writer.piece(film, &**new.key(), page, &mut drawings)?;
                    new.insert(name)
                }
            };
            let at = page.snap(at);
            pieces.extend(
                name.as_ref()
                    .map(|name| json!([name, decimal(at.x), decimal(at.y)])),
            );
        }
        let told = page.narration(film, frame);
        let slide = json!({"sentence": told.sentence, "alt": told.alt, "pieces": pieces});
        slides += if frame > 0 { ",\n" } else { "" };
        slides += &script(&slide.to_string());
        limits::DECK_BYTES.check(drawings.len() + slides.len())?;
        tick(1)?;
    }

    let [width, height] = [page.width, page.height].map(decimal);
    let [back, forward, full_screen] = page.buttons.each_ref().map(|text| xml(text));
    let [backdrop, drawings] = [&backdrop, &drawings].map(|bytes| String::from_utf8_lossy(bytes));
    Ok(write!(
        out,
        include_str!("../../assets/deck/deck.html"),
        language = page.language,
        title = xml(&page.title),
        colors = colors(page),
        style = include_str!("../../assets/deck/deck.css"),
        script = include_str!("../../assets/deck/deck.js"),
        width = width,
        height = height,
        backdrop = backdrop,
        drawings = drawings,
        slides = slides,
        back = back,
        forward = forward,
        full_screen = full_screen,
    )?)
}

/// The style of the page around the picture.
fn colors(page: &Page) -> String {
    let (paper, scheme) = match &page.dark {
        Some(dark) => (
            format!("light-dark({}, {})", page.background, dark.background),
            "light dark",
        ),
        None if page.background.is_dark() => (page.background.to_string(), "dark"),
        None => (page.background.to_string(), "light"),
    };
    let paper = if page.transparent {
        "transparent"
    } else {
        &paper
    };
    format!(":root {{ color-scheme: {scheme}; --paper: {paper}; }}\n{LOOKS}")
}
