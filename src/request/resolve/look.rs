//! The look that the settings describe.

use crate::error::Result;
use crate::figure::{Labels, Look};
use crate::request::{Inputs, Key, Settings};
use crate::scene::OwnFonts;
use crate::style::Palette;

pub(in crate::request) fn look(settings: &Settings, inputs: &Inputs) -> Result<Look> {
    let usual = Look::new();
    let font = settings.font().map(|path| inputs.font(&path).map_err(|error| error.about(Key::Font)));
    let words = settings.words().map(|path| inputs.words(&path).map_err(|error| error.about(Key::Words)));
    Ok(Look {
        theme: settings.theme().unwrap_or(usual.theme),
        palette: Palette { accent: settings.accent(), ..usual.palette },
        color_space: settings.color_space(),
        lines: usual.lines,
        language: settings.lang().unwrap_or(usual.language),
        words: words.transpose()?,
        typeface: settings.typeface().unwrap_or(usual.typeface),
        fonts: OwnFonts { regular: font.transpose()?, ..usual.fonts },
        labels: Labels {
            hidden: settings.hide().concat().into(),
            letters: settings.letters(),
            headings: settings.headings().into(),
        },
        font_size: settings.font_size().unwrap_or(usual.font_size),
        shadows: settings.shadows(),
        width: settings.width(),
        height: settings.height(),
        dpi: settings.dpi().unwrap_or(usual.dpi),
        title: settings.title(),
        alt: settings.alt(),
        transparent: settings.transparent(),
    })
}
